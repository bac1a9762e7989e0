#include "ui/panels/board_menus.hpp"

#include <fmt/format.h>

#include "overlay/shown_puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "ui/model/layout_edits.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

using Tool = CellEditor::Tool;

void choose(CellEditor& editor, std::optional<Layout> layout) {
  editor.finish();
  editor.set_layout(std::move(layout));
}

// Boxes, and the removal of clues.
void draw_further_choices(CellEditor& editor, const Layout& now) {
  const std::vector<int> heights = box_heights(now.size());
  const int rows = now.shape.box_rows();
  bool is_first = true;
  const auto item = [&](const std::string& label, bool is_on) {
    if (std::exchange(is_first, false)) ImGui::Separator();
    return menu_item(label, nullptr, is_on);
  };
  for (const int height : heights) {
    if (now.shape.is_one_grid() && (heights.size() > 1 || rows == 0) &&
        item(fmt::format("Boxes {} high, {} wide", height, now.size() / height), rows == height))
      choose(editor, with_box_height(now, height));
  }
  for (const RuleKind* kind : rule_kinds()) {
    if (now.has(*kind) && kind->when_named().empty() &&
        item(fmt::format("Remove: {}", kind->info.title), false))
      choose(editor, with_kind_toggled(now, *kind));
  }
}

void draw_kind_choices(CellEditor& editor, bool was_read) {
  const Layout now = editor.layout();
  const std::vector<int> heights = box_heights(now.size());
  const int rows = now.shape.box_rows();
  if (menu_item(was_read ? "Automatic" : "As it came", nullptr, !editor.overrides_layout()))
    choose(editor, std::nullopt);
  ImGui::Separator();
  if (now.shape.is_one_grid() && !heights.empty() && menu_item("Classic", nullptr, now.is_classic()))
    choose(editor,
           with_box_height({.shape = now.shape, .alphabet = now.alphabet}, rows > 0 ? rows : heights[0]));
  for (const RuleKind* kind : rule_kinds()) {
    const std::vector<Rule> rules = kind->when_named();
    if (!rules.empty() && (!kind->info.needs_naming || now.has(*kind)) &&
        fault_of(rules[0], now.shape).empty() &&
        menu_item(std::string(kind->info.title), nullptr, now.has(*kind)))
      choose(editor, with_kind_toggled(now, *kind));
  }
  if (now.shape.is_one_grid() && menu_item("Jigsaw: edit the regions", nullptr, rows == 0))
    editor.set_tool(Tool::kRegion);
  if (menu_item("Killer: edit cages and sums", nullptr, now.has(kinds::killer())))
    editor.set_tool(Tool::kCage);
  if (menu_item("Draw, change or remove clues")) editor.choose_clue(kinds::thermo(), 0);
  draw_further_choices(editor, now);
  ImGui::Separator();
  const Corrections typed = editor.document().corrections();
  if (menu_item("Put the printed digits back", nullptr, false, !typed.givens.empty()))
    editor.restore_givens();
  if (menu_item("Clear what I have typed", nullptr, false, !typed.entries.empty() || !typed.jottings.empty()))
    editor.clear_play();
}

}  // namespace

void draw_kind_menu(Session& session, float max_width) {
  CellEditor& editor = session.editor();
  const PageReading& reading = *session.board()->grid.reading;
  const Verdict& verdict = reading.verdict;
  // The rules that a setter's solution obeys need not be all that the puzzle has.
  const bool is_open = verdict.is_setters_word ||
                       (verdict.status != Status::kReading && !are_rules_settled(reading, editor.layout()));
  const bool is_unknown = is_open && !verdict.guess &&
                          (verdict.status == Status::kUnsupported || verdict.is_setters_word) &&
                          (editor.layout().rules.empty() || !reading.stated);
  const char* doubt = is_open && !is_unknown ? "?" : "";
  std::string name = is_unknown ? "Unknown kind" : kind_text(editor.layout());
  const std::string tooltip = name + ". Click to change its kind";
  const auto is_too_wide = [&] { return ImGui::CalcTextSize(name.c_str()).x > max_width - dp(44); };
  const std::string size = fmt::format("{0}x{0}", editor.layout().size());
  if (is_too_wide() && !editor.layout().is_classic()) name = "Variant " + size;
  if (is_too_wide()) name = is_unknown ? size + '?' : size;
  if (tool_button(fmt::format("{}{} {}###kind", name, doubt, icons::kMore), tooltip))
    ImGui::OpenPopup("kinds");
  if (!begin_menu("kinds", dp(280))) return;
  session.edit([&](CellEditor& edited) { draw_kind_choices(edited, !reading.stated); });
  ImGui::EndPopup();
}

void draw_share_menu(Session& session) {
  if (tool_button(fmt::format("{}###share", icons::kShare), "Copy, save, or open in the browser"))
    ImGui::OpenPopup("share");
  if (!begin_menu("share", dp(280))) return;
  const KeptPage* page = session.board();
  if (menu_item("Copy as text", "Ctrl+C", false, page != nullptr)) copy_puzzle(session);
  if (menu_item("Save as text", "Ctrl+S", false, page != nullptr)) session.perform(Action::kSavePuzzle);
  ImGui::Checkbox("With my digits and marks", &session.settings().export_digits);
  if (page != nullptr && page->grid.reading->layout().shape.has_even_regions()) {
    ImGui::Separator();
    // Packing a large drawing takes longer than a frame, so the menu only asks which sites can show it.
    const StatedPuzzle shared = session.puzzle_to_share();
    const std::vector<std::string_view> sites = sites_for(shared);
    for (std::size_t site = 0; site < sites.size(); ++site) {
      if (menu_item(fmt::format("Open in {}", sites[site]))) session.exporter().open_link(shared, site);
    }
  }
  ImGui::EndPopup();
}

void copy_puzzle(Session& session) {
  session.notices().attempt([&] {
    ImGui::SetClipboardText(Exporter::text_of(session.puzzle_to_share()).c_str());
    session.notices().show("The puzzle is copied, without its solution");
  });
}

void paste_puzzle(Session& session) {
  const char* text = ImGui::GetClipboardText();
  session.sources().paste(text != nullptr ? text : "");
}

}  // namespace lens::ui
