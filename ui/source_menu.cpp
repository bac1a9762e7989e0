#include "ui/source_menu.hpp"

#include <fmt/format.h>

#include "ui/widgets.hpp"

namespace lens::ui {
namespace {

// At most `length` bytes and an ellipsis, and nothing that Dear ImGui would take for an id.
std::string as_label(std::string text, std::size_t length) {
  if (text.size() > length) {
    while ((text[length] & 0xC0) == 0x80 && length > 0) --length;  // not inside a UTF-8 character
    text = text.substr(0, length) + "\u2026";
  }
  for (std::size_t at = text.find("##"); at != std::string::npos; at = text.find("##")) text[at + 1] = ' ';
  return text;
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
        session.open({state.source.kind, state.source.location, size});
    }
    ImGui::EndCombo();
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
    ImGui::EndDisabled();
  }
  ImGui::PopItemWidth();
}

}  // namespace

std::string SourceMenu::name_of(const SourceSpec& source) const {
  const auto camera = std::ranges::find(cameras_, source.location, &CameraInfo::path);
  return camera != cameras_.end() ? camera->name : source.title();
}

void SourceMenu::draw(Session& session, bool compact) {
  const std::string name =
      compact ? "" : fmt::format("  {}", as_label(name_of(session.capture_state().source), 24));
  if (tool_button(fmt::format("{}{} {}###source", icons::kCamera, name, icons::kMore),
                  "Choose what to look at")) {
    cameras_ = list_cameras();
    ImGui::OpenPopup("sources");
  }
  if (!begin_menu("sources", std::min(dp(340), ImGui::GetIO().DisplaySize.x - dp(16)))) return;
  ImGui::CaptureKeyboardFromApp();  // what is typed here is a path, not hotkeys
  draw_choices(session);
  draw_camera_settings(session);
  ImGui::Separator();
  draw_location_field(session);
  ImGui::EndPopup();
}

void SourceMenu::draw_choices(Session& session) {
  const SourceSpec current = session.capture_state().source;
  if (cameras_.empty()) paragraph("No camera found", colours::kMuted);
  for (const CameraInfo& camera : cameras_) {
    const std::string label = as_label(camera.name, 36) + "##" + camera.path;
    if (ImGui::MenuItem(label.c_str(), nullptr, camera.path == current.location))
      session.open({SourceSpec::Kind::kCamera, camera.path});
  }
  if (ImGui::MenuItem("Demo", nullptr, current.kind == SourceSpec::Kind::kDemo)) session.open({});
}

void SourceMenu::draw_location_field(Session& session) {
  paragraph("Open a photo, a video or a phone's stream. You can also drop a file on the window.",
            colours::kMuted);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-dp(74));
  bool chosen = ImGui::InputTextWithHint("##location", "Path or URL", location_.data(), location_.size(),
                                         ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::SameLine();
  chosen |= ImGui::Button("Open", {-1, 0});
  if (!chosen || location_[0] == '\0' || !session.open_typed(location_.data())) return;
  location_ = {};  // it may hold a password
  ImGui::CloseCurrentPopup();
}

}  // namespace lens::ui
