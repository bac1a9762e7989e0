#include "ui/panels/source_menu.hpp"

#include <fmt/format.h>

#include "media/stream_url.hpp"
#include "ui/panels/widgets.hpp"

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
        session.sources().open({state.source.kind, state.source.location, size, state.source.camera_name});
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

void SourceMenu::draw(Session& session, bool compact) {
  const SourceSpec& source = session.capture_state().source;
  const std::string name =
      compact ? ""
              : fmt::format("  {}",
                            as_label(source.camera_name.empty() ? source.title() : source.camera_name, 24));
  if (tool_button(fmt::format("{}{} {}###source", icons::kCamera, name, icons::kMore),
                  "Choose what to look at")) {
    cameras_ = list_cameras();
    ImGui::OpenPopup("sources");
  }
  if (!begin_menu("sources", std::min(dp(340), ImGui::GetIO().DisplaySize.x - dp(16)))) return;
  capture_keyboard();  // what is typed here is a path, not hotkeys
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
    const std::string label =
        as_label(camera.name.empty() ? camera.path : camera.name, 36) + "##" + camera.path;
    if (ImGui::MenuItem(label.c_str(), camera.infrared ? "infrared" : nullptr,
                        camera.path == current.location))
      session.sources().open(SourceSpec::camera(camera));
  }
  if (ImGui::MenuItem("Demo", nullptr, current.kind == SourceSpec::Kind::kDemo)) session.sources().open({});
}

void SourceMenu::draw_location_field(Session& session) {
  paragraph("Open a photo, PDF, video or phone's stream, or drop a file on the window.", colours::kMuted);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-dp(74));
  const bool is_masked = may_hold_password(location_.data());
  bool chosen = ImGui::InputTextWithHint(
      "##location", "Path or URL", location_.data(), location_.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | (is_masked ? ImGuiInputTextFlags_Password : 0));
  // A password that was pasted just now has already been drawn for this frame.
  if (!is_masked && may_hold_password(location_.data())) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              colours::kRaised, ImGui::GetStyle().FrameRounding);
  }
  if (ImGui::IsItemEdited()) names_nothing_ = false;
  ImGui::SameLine();
  chosen |= ImGui::Button("Open", {-1, 0});
  if (names_nothing_)
    paragraph("There is no such file. A stream's address starts with http:// or rtsp://", colours::kBad);
  if (!chosen || location_[0] == '\0') return;
  names_nothing_ = !session.sources().open_location(location_.data());
  if (names_nothing_) return;
  location_ = {};  // it may hold a password
  ImGui::CloseCurrentPopup();
}

}  // namespace lens::ui
