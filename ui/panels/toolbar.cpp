#include "ui/panels/toolbar.hpp"

#include <fmt/format.h>

#include "formats/text_lines.hpp"
#include "ui/panels/settings_menu.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

void action_button(Session& session, Action action, const char* icon, std::string_view label,
                   bool active = false, ImU32 active_colour = palette().accent) {
  ImGui::SameLine();
  if (tool_button(
          fmt::format("{}{}{}###{}", icon, label.empty() ? "" : "  ", label, static_cast<int>(action)),
          tooltip_of(action), active, active_colour)) {
    session.perform(action);
  }
}

void draw_page_controls(Session& session, bool takes_keyboard) {
  const SourceSpec& source = session.capture_state().source;
  const int count = source.page_count;
  action_button(session, Action::kPageBack, icons::kBack, {});
  ImGui::SameLine();
  ImGui::SetNextItemWidth(ImGui::CalcTextSize(std::to_string(10 * count).c_str()).x + dp(16));
  if (takes_keyboard) ImGui::SetKeyboardFocusHere();
  std::array<char, 8> typed{};
  fmt::format_to_n(typed.data(), typed.size() - 1, "{}", source.page);
  if (ImGui::InputText(fmt::format("of {}###page", count).c_str(), typed.data(), typed.size(),
                       ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CharsDecimal |
                           ImGuiInputTextFlags_EnterReturnsTrue))
    session.sources().go_to_page(whole_number(typed.data()).value_or(source.page));
  action_button(session, Action::kStep, icons::kOn, {});
}

void draw_overlay_menu(Session& session, bool compact) {
  ImGui::SameLine();
  const LayerSet layers = session.switches().layers;
  if (tool_button(fmt::format("{}{}###overlays", icons::kOverlays, compact ? "" : "  Overlays"),
                  "See how it works", layers.any()))
    ImGui::OpenPopup("overlays");
  const float width = dp(296);
  if (!begin_menu("overlays", width)) return;
  for (const LayerInfo& info : kLayers) {
    bool on = layers.has(info.layer);
    if (check_box(std::string(info.title), on)) session.toggle_layer(info.layer);
    ImGui::SameLine(width - dp(26));
    ImGui::TextDisabled("%c", info.key);
  }
  ImGui::EndPopup();
}

}  // namespace

void Toolbar::draw(Session& session, const cv::Rect2f& area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {dp(8), dp(8)});
  begin_fixed_window("toolbar", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  const bool compact = area.width < dp(1180);
  const auto label = [&](std::string_view text) { return compact ? std::string_view() : text; };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {dp(compact ? 1 : 4), dp(10)});

  const Switches switches = session.switches();
  if (tool_button(fmt::format("{}###home", icons::kHome), tooltip_of(Action::kHome), switches.home))
    session.perform(Action::kHome);
  ImGui::SameLine();
  source_menu_.draw(session, compact);
  const CaptureState state = session.capture_state();
  if (!state.source.is_still()) {
    action_button(session, Action::kFreeze, state.paused ? icons::kPlay : icons::kPause,
                  label(state.paused ? "Resume" : "Freeze"), state.paused);
  }
  const bool has_room = area.width > dp(620);
  if (state.source.is_playable() && has_room) {
    action_button(session, Action::kStep, icons::kStep, {});
    action_button(session, Action::kLoop, icons::kLoop, {}, state.looping);
  }
  if (state.source.page_count > 1) draw_page_controls(session, std::exchange(asks_for_page_, false));
  if (session.can_zoom() && area.width > dp(760)) {
    action_button(session, Action::kZoomOut, icons::kZoomOut, {});
    action_button(session, Action::kZoomIn, icons::kZoomIn, {});
  }
  action_button(session, Action::kSnapshot, icons::kSnapshot, label("Snapshot"));
  const Recorder* recorder = session.recorder();
  const std::string record =
      recorder != nullptr ? clock_text(now_seconds() - recorder->start_time()) : std::string(label("Record"));
  action_button(session, Action::kRecord, icons::kRecord, record, recorder != nullptr, palette().bad);
  if (state.source.kind != SourceSpec::Kind::kPuzzle) draw_overlay_menu(session, compact);

  const float right_group = (has_room ? 5.0F : 3.0F) *
                            (dp(16) + 2 * ImGui::GetStyle().FramePadding.x + ImGui::GetStyle().ItemSpacing.x);
  ImGui::SameLine();
  ImGui::Dummy({std::max(0.0F, ImGui::GetContentRegionAvail().x - right_group), 0});
  action_button(session, Action::kPlay, icons::kPlayOnBoard, {}, session.is_playing());
  action_button(session, Action::kLibrary, icons::kLibrary, {}, switches.library);
  if (has_room) {
    action_button(session, Action::kBoard, icons::kBoard, {}, switches.board);
    action_button(session, Action::kHelp, icons::kHelp, {}, switches.help);
  }
  ImGui::SameLine();
  draw_settings_menu(session);
  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace lens::ui
