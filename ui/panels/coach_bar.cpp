#include "ui/panels/coach_bar.hpp"

#include <fmt/format.h>

#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

bool is_narrow(float width) {
  return width < dp(1180);
}

void draw_mode_switch(Session& session, bool icons_only) {
  for (const ModeChoice& choice : kModeChoices) {
    const char* icon = icons::kModes[static_cast<std::size_t>(choice.mode)];
    const bool is_on = session.tutor().mode() == choice.mode;
    if (choice.mode != kModeChoices[0].mode) ImGui::SameLine(0, dp(2));
    if (tool_button(fmt::format("{}  {}###{}", icon, icons_only && !is_on ? "" : choice.title, choice.title),
                    fmt::format("{}  ({})", choice.promise, keys_of(choice.action)), is_on))
      session.is_playing() ? session.perform(choice.action) : session.choose_mode(choice.mode);
  }
}

struct Offer {
  std::string label;
  Action action;
  bool is_main = false;
  bool is_on = false;
};

std::vector<Offer> offers_of(Session& session, bool icons_only) {
  const Tutor& tutor = session.tutor();
  const Guidance& guidance = tutor.guidance();
  std::vector<Offer> offers;
  const bool is_asked = session.status().asks_about_guess && !session.placement();
  if (session.can_place_grid() && tutor.mode())
    offers.push_back(
        {session.placement() ? "Read this grid" : "Place the grid", Action::kPlaceGrid, !is_asked});
  if (is_asked)
    offers.push_back({fmt::format("Yes  ({})", keys_of(Action::kAcceptGuess)), Action::kAcceptGuess, true});
  if (!offers.empty() || session.switches().paused) return offers;
  if (guidance.headline.empty() || guidance.celebrates) return offers;
  if (const std::optional<int> cell = session.editor().selection();
      cell && session.is_playing() && tutor.can_reveal(*cell))
    offers.push_back({fmt::format("{}###reveal", tutor.is_revealed(*cell) ? "Hide cell" : "Reveal cell"),
                      Action::kReveal});
  const bool is_hinting = tutor.mode() == Mode::kHint || tutor.rung() == Rung::kHint;
  if (tutor.mode() == Mode::kPlay && !is_hinting && !guidance.next_stage.empty())
    offers.push_back({std::string(guidance.next_stage), Action::kCheck, true});
  if (tutor.mode() == Mode::kCheck && guidance.tone == Guidance::Tone::kWrong)
    offers.push_back({guidance.ringed.empty() ? "Show me where" : "Hide the rings", Action::kCheck, true});
  if (!is_hinting) return offers;
  if (tutor.mode() == Mode::kHint)
    offers.push_back({fmt::format("{}{}", icons::kCandidates, icons_only ? "" : "  Candidates"),
                      Action::kCandidates, false, tutor.disclosure().candidates});
  if (guidance.stages_to_skip > 0) offers.push_back({"Skip", Action::kHintSkip});
  if (guidance.stage > 0) offers.push_back({"Back", Action::kHintBack});
  if (!guidance.next_stage.empty()) offers.push_back({std::string(guidance.next_stage), Action::kHint, true});
  if (guidance.placement) offers.push_back({"Fill it in", Action::kFillIn, true});
  return offers;
}

// The main button keeps its width and place from one stage to the next, so that it can be clicked on and on.
float width_of(const Offer& offer) {
  return offer.is_main ? dp(172)
                       : ImGui::CalcTextSize(offer.label.c_str(), nullptr, true).x +
                             2 * ImGui::GetStyle().FramePadding.x;
}

// Returns their left edge.
float draw_offers(Session& session, float right, float top, bool icons_only) {
  const std::vector<Offer> offers = offers_of(session, icons_only);
  for (auto offer = offers.rbegin(); offer != offers.rend(); ++offer) {
    right -= width_of(*offer);
    ImGui::SetCursorPos({right, top});
    const std::string tooltip =
        offer->is_main ? fmt::format("Or press {}", keys_of(offer->action)) : tooltip_of(offer->action);
    if (offer->is_main ? main_button(offer->label + "###main", tooltip, width_of(*offer))
                       : tool_button(offer->label, tooltip, offer->is_on))
      session.perform(offer->action);
    right -= dp(8);
  }
  return right;
}

// Returns how much height they lack.
float draw_words(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  StatusLine status =
      !session.placement()
          ? session.status()
          : StatusLine{fmt::format("Drag the corners onto the {0}x{0} grid", session.placement()->size),
                       Mood::kBusy,
                       "Tab takes the next corner, the arrows move it, and Space changes the size."};
  if (session.switches().home || session.switches().library) status.detail.clear();  // the bar has one line
  const float indent = dp(20);
  const auto height_of = [&](const std::string& text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.c_str(), nullptr, false, area.width - indent).y;
  };
  const float detail_height = height_of(status.detail);
  ImGui::SetCursorPos({area.x, area.y});
  ImGui::BeginChild("words", {area.width, area.height});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, dp(2)});
  push_font(fonts.strong);
  const float lack = height_of(status.text) + detail_height + dp(4) - area.height;
  ImGui::SetCursorPosY(std::max(0.0F, std::floor(-lack / 2)));
  const ImVec2 start = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddCircleFilled({start.x + dp(6), start.y + ImGui::GetFontSize() / 2}, dp(4.5F),
                                              colour_of(status.mood));
  ImGui::Indent(indent);
  paragraph(status.text);
  ImGui::PopFont();
  if (!status.detail.empty()) paragraph(status.detail, palette().soft_text);
  ImGui::PopStyleVar();
  ImGui::EndChild();
  return lack;
}

}  // namespace

float coach_bar_height(float width, bool has_modes) {
  return std::round(dp(!has_modes ? 44 : is_narrow(width) ? 116 : 80));
}

float draw_coach_bar(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  begin_fixed_window("coach", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::GetWindowDrawList()->AddLine({area.x, area.y}, {area.br().x, area.y}, palette().raised);
  const float margin = dp(12);
  const bool has_two_rows = is_narrow(area.width);
  const bool icons_only = area.width < dp(760);
  // From the foot, so that the buttons stay where they are as the bar grows.
  const float least_height = coach_bar_height(area.width, true);
  const float top = std::round(area.height - (has_two_rows ? ImGui::GetFrameHeight() + dp(8)
                                                           : (least_height + ImGui::GetFrameHeight()) / 2));
  ImGui::SetCursorPos({margin, top});
  if (session.switches().home || session.switches().library) {
    draw_words(session, fonts, {margin, dp(3), area.width - 2 * margin, area.height - dp(6)});
    ImGui::End();
    return 0;
  }
  draw_mode_switch(session, icons_only);
  const float left = ImGui::GetItemRectMax().x - area.x + dp(28);
  const float right = draw_offers(session, area.width - margin, top, icons_only) - margin;
  const float lack = draw_words(session, fonts,
                                has_two_rows ? cv::Rect2f(margin, dp(4), area.width - 2 * margin, top - dp(8))
                                             : cv::Rect2f(left, dp(3), right - left, area.height - dp(6)));
  ImGui::End();
  return session.tutor().guidance().stage_count == 0 ? 0 : std::ceil(area.height + std::max(lack, 0.0F));
}

}  // namespace lens::ui
