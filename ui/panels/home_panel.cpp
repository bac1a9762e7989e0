#include "ui/panels/home_panel.hpp"

#include <fmt/format.h>

#include "platform/system.hpp"
#include "ui/panels/board_menus.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

using Item = Home::Item;

// The keyboard's place is the home screen's own, so that the hotkeys go on working.
void mark_focus(Session& session, Item item) {
  if (session.home().focus() != item) return;
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddRect({first.x - dp(2), first.y - dp(2)}, {last.x + dp(2), last.y + dp(2)},
                                      palette().accent, dp(9), 0, dp(2));
  int& scrolled_to = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("scrolled to"));
  if (std::exchange(scrolled_to, static_cast<int>(item)) != static_cast<int>(item)) ImGui::SetScrollHereY();
}

void draw_card(Session& session, const Fonts& fonts, Item item, const char* icon, const char* title,
               const std::string& detail) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, dp(60));
  if (ImGui::Button(fmt::format("###{}", title).c_str(), size)) activate_home_item(session, item);
  name_last_widget(title);
  mark_focus(session, item);
  ImDrawList* target = ImGui::GetWindowDrawList();
  target->PushClipRect(corner, {corner.x + size.x - dp(8), corner.y + size.y}, true);
  target->AddText({corner.x + dp(16), corner.y + (size.y - ImGui::GetFontSize()) / 2}, palette().accent,
                  icon);
  target->AddText(fonts.strong, dp(19), {corner.x + dp(48), corner.y + dp(9)}, palette().text, title);
  target->AddText({corner.x + dp(48), corner.y + dp(32)}, palette().soft_text, as_label(detail, 80).c_str());
  target->PopClipRect();
}

void draw_choice(Session& session, Item item, const char* name) {
  const float arrow = dp(44);
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::BeginGroup();
  if (pad_button(fmt::format("{}###previous {}", icons::kBack, name), "", {arrow, 0}))
    session.home().turn(item, -1);
  ImGui::SameLine(0, dp(2));
  if (pad_button(fmt::format("{}###{}", session.home().value_of(item), name), "",
                 {width - 2 * arrow - dp(4), 0}))
    session.home().turn(item, 1);
  ImGui::SameLine(0, dp(2));
  if (pad_button(fmt::format("{}###next {}", icons::kOn, name), "", {arrow, 0})) session.home().turn(item, 1);
  ImGui::EndGroup();
  mark_focus(session, item);
}

void draw_half(Session& session, Item item, const std::string& label, const std::string& tooltip,
               bool is_left) {
  if (!is_left) ImGui::SameLine();
  const float room = ImGui::GetContentRegionAvail().x;
  const float width = is_left ? (room - ImGui::GetStyle().ItemSpacing.x) / 2 : room;
  if (item == Item::kStart ? main_button(label, tooltip, width) : pad_button(label, tooltip, {width, 0}))
    activate_home_item(session, item);
  mark_focus(session, item);
}

std::string continue_detail(Session& session) {
  const KeptPage* page = session.board();
  if (page != nullptr && !page->frame.is_demo && !session.tutor().guidance().celebrates) {
    const PageReading& reading = *page->grid.reading;
    return reading.stated && !reading.stated->heading.title.empty() ? reading.stated->heading.title
                                                                    : kind_text(reading.layout());
  }
  const std::optional<LibraryRow>& row = session.home().unfinished();
  return row ? fmt::format("{}: {}", row->title, row->progress) : "";
}

}  // namespace

void activate_home_item(Session& session, Home::Item item) {
  if (item == Item::kPaste) return paste_puzzle(session);
  session.activate(item);
}

void draw_home_panel(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  begin_fixed_window("home", area, ImGuiWindowFlags_NoNav);
  ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), std::round((area.height - dp(480)) / 3)));
  if (session.home().can_continue())
    draw_card(session, fonts, Item::kContinue, icons::kPlay, "Continue", continue_detail(session));
  const DailyPuzzle daily = daily_puzzle(local_time(std::time(nullptr)));
  draw_card(session, fonts, Item::kDaily, icons::kDaily, "Today's puzzle",
            fmt::format("{}, {}", rules_title(daily.rules), daily.difficulty));
  ImGui::Spacing();
  heading("New puzzle", fonts);
  draw_choice(session, Item::kRules, "rules");
  draw_choice(session, Item::kSize, "size");
  draw_choice(session, Item::kDifficulty, "difficulty");
  draw_half(session, Item::kStart, session.home().is_making() ? "Making it\u2026###Start" : "Start", "",
            true);
  draw_half(session, Item::kEmptyBoard, "Empty board", "Of that size, to type a puzzle into", false);
  ImGui::Spacing();
  heading("Your own puzzle", fonts);
  const auto label = [](const char* icon, const char* name) {
    return fmt::format("{0}  {1}###{1}", icon, name);
  };
  draw_half(session, Item::kCamera, label(icons::kCamera, "Camera"), "Hold a puzzle up to it", true);
  draw_half(session, Item::kOpen, label(icons::kFolder, "Open"), "A picture, PDF, video or text  (Ctrl+O)",
            false);
  draw_half(session, Item::kPaste, label(icons::kPaste, "Paste"), "A link, picture or text  (Ctrl+V)", true);
  draw_half(session, Item::kLibrary, label(icons::kLibrary, "Library"), tooltip_of(Action::kLibrary), false);
  ImGui::End();
}

}  // namespace lens::ui
