#include "ui/panels/source_menu.hpp"

#include <fmt/format.h>

#include "media/screen_source.hpp"
#include "media/stream_url.hpp"
#include "ui/panels/board_menus.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

void draw_file_choices(Session& session) {
  if (menu_item("Choose a file\u2026", keys_of(Action::kOpenFile).c_str()))
    session.perform(Action::kOpenFile);
  const std::vector<std::string> recent = session.settings().recent_files;
  if (ImGui::BeginMenu("Recent files", !recent.empty())) {
    for (const std::string& file : recent) {
      ImGui::PushID(file.c_str());
      if (menu_item(as_label(std::filesystem::path(file).filename().string(), 48)))
        session.sources().open_dropped({file});
      ImGui::PopID();
    }
    ImGui::Separator();
    if (menu_item("Clear the list")) session.settings().recent_files.clear();
    ImGui::EndMenu();
  }
  if (menu_item("Paste a picture, text or link", "Ctrl+V")) paste_puzzle(session);
  if (menu_item("An empty board", keys_of(Action::kEmptyBoard).c_str())) session.perform(Action::kEmptyBoard);
}

void draw_camera_settings(Session& session) {
  const CaptureState state = session.capture_state();
  const auto size_name = [](cv::Size size) { return fmt::format("{} \u00D7 {}", size.width, size.height); };
  const cv::Size current =
      session.view() != nullptr ? session.view()->snapshot.frame.grey.size() : state.source.resolution;
  ImGui::PushItemWidth(dp(190));
  if (!state.controls.resolutions.empty() && ImGui::BeginCombo("Resolution", size_name(current).c_str())) {
    for (const cv::Size size : state.controls.resolutions) {
      if (ImGui::Selectable(size_name(size).c_str(), size == current))
        session.sources().open({state.source.kind, state.source.location, size, state.source.camera_name});
      name_last_widget(size_name(size));
    }
    ImGui::EndCombo();
  } else if (!state.controls.resolutions.empty()) {
    name_last_widget("Resolution");
  }
  for (CameraControl control : state.controls.controls) {
    ImGui::BeginDisabled(!control.enabled);
    bool on = control.value != 0;
    if (control.is_switch && ImGui::Checkbox(control.name.c_str(), &on))
      session.capture().set_control(control.id, static_cast<int>(on));
    if (!control.is_switch &&
        ImGui::SliderInt(control.name.c_str(), &control.value, control.minimum, control.maximum)) {
      session.capture().set_control(control.id, control.value);
    }
    name_last_widget(control.name);
    ImGui::EndDisabled();
  }
  ImGui::PopItemWidth();
}

}  // namespace

void SourceMenu::draw(Session& session, bool compact) {
  const SourceSpec& source = session.capture_state().source;
  const std::string name =
      compact ? ""
              : fmt::format("  {}",
                            as_label(source.camera_name.empty() ? source.title() : source.camera_name, 24));
  if (tool_button(fmt::format("{}{} {}###source", icons::kCamera, name, icons::kMore),
                  "Choose what to look at")) {
    session.sources().list_choices();
    ImGui::OpenPopup("sources");
  }
  if (!begin_menu("sources", std::min(dp(340), ImGui::GetIO().DisplaySize.x - dp(16)))) return;
  capture_keyboard();  // what is typed here is a path, not hotkeys
  draw_choices(session);
  draw_camera_settings(session);
  ImGui::Separator();
  draw_location_field(session);
  ImGui::Separator();
  draw_file_choices(session);
  draw_screen_choices(session);
  ImGui::EndPopup();
}

void SourceMenu::draw_choices(Session& session) {
  const SourceSpec current = session.capture_state().source;
  if (session.sources().cameras().empty()) paragraph("No camera found", palette().muted);
  for (const CameraInfo& camera : session.sources().cameras()) {
    const std::string label =
        as_label(camera.name.empty() ? camera.path : camera.name, 36) + "##" + camera.path;
    if (menu_item(label, camera.infrared ? "infrared" : nullptr, camera.path == current.location))
      session.sources().open(SourceSpec::camera(camera));
  }
  if (menu_item("Demo", nullptr, current.kind == SourceSpec::Kind::kDemo)) session.sources().open({});
}

void SourceMenu::draw_location_field(Session& session) {
  paragraph("Open a photo, PDF, video or phone's stream, or drop a file on the window.", palette().muted);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-dp(74));
  const bool is_masked = may_hold_password(location_.data());
  bool chosen = ImGui::InputTextWithHint(
      "##location", "Path or URL", location_.data(), location_.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | (is_masked ? ImGuiInputTextFlags_Password : 0));
  name_last_widget("location");
  // A password that was pasted just now has already been drawn for this frame.
  if (!is_masked && may_hold_password(location_.data())) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              palette().raised, ImGui::GetStyle().FrameRounding);
  }
  if (ImGui::IsItemEdited()) names_nothing_ = false;
  ImGui::SameLine();
  chosen |= ImGui::Button("Open", {-1, 0});
  name_last_widget("Open");
  if (names_nothing_) {
    paragraph("There is no such file. A stream's address starts with http:// or rtsp://", palette().bad);
    name_last_widget("no such file");
  }
  if (!chosen || location_[0] == '\0') return;
  names_nothing_ = !session.sources().open_location(location_.data());
  if (names_nothing_) return;
  location_ = {};  // it may hold a password
  ImGui::CloseCurrentPopup();
}

void SourceMenu::draw_screen_choices(Session& session) {
  if (!ImGui::BeginMenu("The screen")) return;
  const auto item = [&](const std::string& title, const std::string& target) {
    if (menu_item((as_label(title, 48) + "##" + target)))
      session.sources().open({SourceSpec::Kind::kScreen, ScreenPlace{target}.text()});
  };
  item(is_known_by_its_rim() ? "A monitor or window\u2026" : "All of it", "");
  for (const ScreenChoice& choice : session.sources().screens()) item(choice.title, choice.target);
  const LiveView* view = session.view();
  if (session.capture_state().source.kind == SourceSpec::Kind::kScreen && view != nullptr) {
    ImGui::Separator();
    if (menu_item("Only the region that you have zoomed in on", nullptr, false,
                  session.viewport().zoom() > 1))
      session.sources().narrow_screen_to(session.part_in_view());
  }
  ImGui::EndMenu();
}

}  // namespace lens::ui
