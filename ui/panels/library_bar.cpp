#include "ui/panels/library_bar.hpp"

#include <fmt/format.h>

#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

constexpr std::array kOrderTitles = {"Last played", "Newest", "By title", "Easiest first"};  // by Order

bool has_two_rows(float width) {
  return width < dp(780);
}

void draw_times(const std::vector<LibraryRow>& rows) {
  if (tool_button("My times", "By difficulty")) ImGui::OpenPopup("times");
  if (!begin_menu("times", dp(440))) return;
  const std::vector<GradeRecord> records = records_of(rows);
  if (records.empty()) paragraph("Finish a puzzle, and its time is counted here.", palette().muted);
  for (const GradeRecord& record : records) {
    paragraph(fmt::format("{}: {} finished, {} without help", record.grade, record.finished, record.unaided));
    name_last_widget(fmt::format("times: {}", record.grade));
    const std::string times = record.best_seconds == 0
                                  ? ""
                                  : fmt::format("Best {}, usually {}. ", clock_text(record.best_seconds),
                                                clock_text(record.usual_seconds));
    paragraph(fmt::format("{}In all, {}.", times, help_text(record.help)), palette().muted);
  }
  ImGui::EndPopup();
}

void draw_import(Session& session) {
  const std::optional<Importer::Progress>& progress = session.importer().progress();
  if (!progress) {
    if (tool_button("Import", "A PDF or a picture. Or drop a folder here")) session.choose_import();
    return;
  }
  const std::string label =
      fmt::format("Stop at page {} of {}###stop import", progress->pages_done, progress->page_count);
  if (tool_button(label, fmt::format("{} new so far", progress->added))) session.importer().stop();
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  const float share =
      static_cast<float>(progress->pages_done) / static_cast<float>(std::max(progress->page_count, 1));
  ImGui::GetWindowDrawList()->AddRectFilled({first.x, last.y - dp(3)},
                                            {std::lerp(first.x, last.x, share), last.y}, palette().accent);
}

}  // namespace

float LibraryBar::height(float width) {
  return std::round(dp(has_two_rows(width) ? 92 : 52));
}

void LibraryBar::draw(Session& session, const std::vector<LibraryRow>& rows, const cv::Rect2f& area) {
  begin_fixed_window("library bar", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::SetNextItemWidth(has_two_rows(area.width) ? -1 : std::min(dp(420), area.width - dp(590)));
  if (std::exchange(asks_for_words_, false)) ImGui::SetKeyboardFocusHere();
  const bool is_entered = ImGui::InputTextWithHint("##words", "Search  (Ctrl+F)", words_.data(),
                                                   words_.size(), ImGuiInputTextFlags_EnterReturnsTrue);
  query_.words = words_.data();
  name_last_widget("search");
  if (!has_two_rows(area.width)) ImGui::SameLine();
  if (tool_button(
          fmt::format("{} {}###order", kOrderTitles[static_cast<std::size_t>(query_.order)], icons::kMore),
          ""))
    ImGui::OpenPopup("orders");
  if (begin_menu("orders", dp(190))) {
    for (std::size_t index = 0; index < kOrderTitles.size(); ++index) {
      const auto order = static_cast<LibraryQuery::Order>(index);
      if (menu_item(kOrderTitles[index], nullptr, query_.order == order)) query_.order = order;
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine(0, dp(2));
  if (tool_button("Unfinished", "Only those", query_.only_unfinished))
    query_.only_unfinished = !query_.only_unfinished;
  ImGui::SameLine(0, dp(2));
  draw_times(rows);
  ImGui::SameLine(0, dp(2));
  draw_import(session);
  ImGui::End();
  if (!is_entered) return;
  const std::vector<LibraryRow> found = rows_for(query_, rows);
  if (!found.empty() && !found[0].date.empty()) session.reopen(found[0].id);
}

}  // namespace lens::ui
