#include "ui/panels/finish_panel.hpp"

#include <fmt/format.h>

#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

constexpr double kConfettiSeconds = 4;

// Over the whole window.
void draw_confetti(float seconds) {
  constexpr int kPieces = 160;
  constexpr std::array kColours = {IM_COL32(255, 196, 60, 255), IM_COL32(60, 205, 130, 255),
                                   IM_COL32(80, 155, 255, 255), IM_COL32(255, 100, 130, 255),
                                   IM_COL32(180, 120, 255, 255)};
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  cv::RNG dice(1);
  for (int piece = 0; piece < kPieces; ++piece) {
    const float across = dice.uniform(0.0F, 1.0F);
    const float start = dice.uniform(-0.7F, 0.0F);
    const float speed = dice.uniform(0.45F, 0.7F);  // in heights of the window a second
    const float angle = dice.uniform(0.0F, 6.0F) + seconds * dice.uniform(3.0F, 8.0F);
    const ImVec2 middle(across * window.x + dp(14) * std::sin(angle / 2),
                        (start + speed * seconds) * window.y);
    const ImVec2 half(dp(6) * std::cos(angle), dp(6) * std::sin(angle));
    ImGui::GetForegroundDrawList()->AddLine({middle.x - half.x, middle.y - half.y},
                                            {middle.x + half.x, middle.y + half.y},
                                            kColours[piece % kColours.size()], dp(6));
  }
}

}  // namespace

bool FinishPanel::is_moving() const {
  return shown_since_ && now_seconds() - *shown_since_ < kConfettiSeconds;
}

void FinishPanel::draw(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  if (!shown_since_) shown_since_ = now_seconds();
  if (is_moving()) draw_confetti(static_cast<float>(now_seconds() - *shown_since_));
  const GridView& grid = session.board()->grid;
  begin_fixed_window("board", area);
  name_area("finish", area);
  ImGui::Dummy({0, std::max(0.0F, (area.height - dp(330)) / 2)});
  push_font(fonts.pad);
  const int seconds = session.shelf().seconds_on(grid.page_id);
  paragraph(seconds > 0 ? "Solved in " + clock_text(seconds) : "Solved", palette().good);
  ImGui::PopFont();
  const std::optional<Difficulty>& difficulty = grid.coaching.difficulty;
  paragraph(kind_text(grid.reading->layout()) + (difficulty ? ", " + difficulty_text(*difficulty) : ""));
  paragraph(fmt::format("With {}.", help_text(session.shelf().help_on(grid.page_id))), palette().soft_text);
  ImGui::Spacing();
  const float width = ImGui::GetContentRegionAvail().x;
  const Home& home = session.home();
  if (main_button("New puzzle",
                  fmt::format("{}, {}, {}  (Enter)", home.value_of(Home::Item::kRules),
                              home.value_of(Home::Item::kSize), home.value_of(Home::Item::kDifficulty)),
                  width))
    session.activate(Home::Item::kStart);
  if (pad_button("Home", tooltip_of(Action::kHome), {width, 0})) session.perform(Action::kHome);
  if (pad_button("Back to the board", "Or press Esc", {width, 0})) session.close_finish();
  ImGui::End();
}

}  // namespace lens::ui
