#include "ui/panels/toolbar.hpp"

#include <fmt/format.h>

#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

void action_button(Session& session, Action action, const char* icon, std::string_view label,
                   bool active = false, ImU32 active_colour = colours::kAccent) {
  ImGui::SameLine();
  if (tool_button(
          fmt::format("{}{}{}###{}", icon, label.empty() ? "" : "  ", label, static_cast<int>(action)),
          tooltip_of(action), active, active_colour)) {
    session.perform(action);
  }
}

void draw_overlay_menu(Session& session, bool compact) {
  ImGui::SameLine();
  const LayerSet layers = session.switches().layers;
  if (tool_button(fmt::format("{}{}###overlays", icons::kOverlays, compact ? "" : "  Overlays"),
                  "See how it works", layers.any()))
    ImGui::OpenPopup("overlays");
  const float width = dp(296);
  if (!begin_menu("overlays", width)) return;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {dp(2), dp(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, dp(5));
  for (const LayerInfo& info : kLayers) {
    bool on = layers.has(info.layer);
    if (ImGui::Checkbox(std::string(info.title).c_str(), &on)) session.toggle_layer(info.layer);
    ImGui::SameLine(width - dp(26));
    ImGui::TextDisabled("%c", info.key);
  }
  ImGui::PopStyleVar(2);
  ImGui::EndPopup();
}

}  // namespace

void Toolbar::draw(Session& session, const cv::Rect2f& area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(8), dp(8)});
  begin_fixed_window("toolbar", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  const bool compact = area.width < dp(980);
  const auto label = [&](std::string_view text) { return compact ? std::string_view() : text; };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {dp(compact ? 1 : 4), dp(10)});

  source_menu_.draw(session, compact);
  const CaptureState state = session.capture_state();
  if (!state.source.is_still()) {
    action_button(session, Action::kFreeze, state.paused ? icons::kPlay : icons::kPause,
                  label(state.paused ? "Resume" : "Freeze"), state.paused);
  }
  if (state.source.is_playable()) {
    action_button(session, Action::kStep, icons::kStep, {});
    action_button(session, Action::kLoop, icons::kLoop, {}, state.looping);
  }
  action_button(session, Action::kSnapshot, icons::kSnapshot, label("Snapshot"));
  const Recorder* recorder = session.recorder();
  const std::string record =
      recorder != nullptr ? clock_text(now_seconds() - recorder->start_time()) : std::string(label("Record"));
  action_button(session, Action::kRecord, icons::kRecord, record, recorder != nullptr, colours::kBad);
  draw_overlay_menu(session, compact);

  const float right_group =
      4 * (dp(16) + 2 * ImGui::GetStyle().FramePadding.x + ImGui::GetStyle().ItemSpacing.x);
  ImGui::SameLine();
  ImGui::Dummy({std::max(0.0F, ImGui::GetContentRegionAvail().x - right_group), 0});
  const Switches switches = session.switches();
  action_button(session, Action::kMirror, icons::kMirror, {}, switches.mirror);
  action_button(session, Action::kChime, icons::kBell, {}, switches.chime);
  action_button(session, Action::kBoard, icons::kBoard, {}, switches.board);
  action_button(session, Action::kHelp, icons::kHelp, {}, switches.help);
  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace lens::ui
