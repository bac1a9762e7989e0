#include "ui/panels/board_menus.hpp"

#include <fmt/format.h>

#include "ui/model/layout_edits.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

using Tool = CellEditor::Tool;

void draw_kind_choices(CellEditor& editor) {
  const Layout now = editor.layout();
  const std::vector<int> heights = box_heights(now.size);
  const int rows = box_rows_of(now);
  const auto choose = [&](std::optional<Layout> layout) {
    editor.finish();
    editor.set_layout(std::move(layout));
  };
  const auto toggled = [&](bool Layout::*rule) {
    Layout layout = now;
    layout.*rule = !(layout.*rule);
    return layout;
  };
  if (editor.has_read_layout()) {
    if (ImGui::MenuItem("Automatic", nullptr, !editor.overrides_layout())) choose(std::nullopt);
    ImGui::Separator();
  }
  if (ImGui::MenuItem("Classic", nullptr, variant_name(now) == "classic")) {
    choose(with_box_height({.size = now.size, .alphabet = now.alphabet}, rows > 0 ? rows : heights[0]));
  }
  if (ImGui::MenuItem("Diagonal", nullptr, now.diagonals)) choose(toggled(&Layout::diagonals));
  if (now.size == 9 && ImGui::MenuItem("Windoku", nullptr, now.windows)) choose(toggled(&Layout::windows));
  if (ImGui::MenuItem("Jigsaw: edit the regions", nullptr, rows == 0)) editor.set_tool(Tool::kRegion);
  if (ImGui::MenuItem("Killer: edit cages and sums", nullptr, !now.cages.empty()))
    editor.set_tool(Tool::kCage);
  if (heights.size() > 1 || rows == 0 || !now.cages.empty()) ImGui::Separator();
  for (const int height : heights) {
    const std::string label = fmt::format("Boxes {} high, {} wide", height, now.size / height);
    if ((heights.size() > 1 || rows == 0) && ImGui::MenuItem(label.c_str(), nullptr, rows == height))
      choose(with_box_height(now, height));
  }
  if (!now.cages.empty() && ImGui::MenuItem("No cages")) {
    Layout uncaged = now;
    uncaged.cages.clear();
    choose(std::move(uncaged));
  }
}

}  // namespace

void draw_kind_menu(Session& session, float max_width) {
  CellEditor& editor = session.editor();
  const bool is_unknown =
      session.board()->grid.status() == Status::kUnsupported && !editor.overrides_layout();
  std::string name = is_unknown ? "unknown kind" : kind_text(editor.layout());
  name[0] = static_cast<char>(std::toupper(name[0]));
  const std::string tooltip = name + ". Click to change its kind";
  while (name.size() > 4 && ImGui::CalcTextSize(name.c_str()).x > max_width - dp(44)) name.pop_back();
  if (tool_button(fmt::format("{} {}###kind", name, icons::kMore), tooltip)) ImGui::OpenPopup("kinds");
  if (!begin_menu("kinds", dp(280))) return;
  session.edit(draw_kind_choices);
  ImGui::EndPopup();
}

void draw_share_menu(Session& session) {
  if (tool_button(icons::kShare, "Copy, save, open in the browser, or paste")) ImGui::OpenPopup("share");
  if (!begin_menu("share", dp(280))) return;
  const KeptPage* page = session.board();
  if (ImGui::MenuItem("Copy as text", "Ctrl+C", false, page != nullptr)) copy_puzzle(session);
  if (ImGui::MenuItem("Save as text", "Ctrl+S", false, page != nullptr)) save_puzzle(session);
  if (ImGui::MenuItem("Paste a puzzle", "Ctrl+V")) paste_puzzle(session);
  if (page != nullptr && has_even_regions(*page->grid.reading->rules)) {
    ImGui::Separator();
    for (const PuzzleLink& link :
         puzzle_links(*page->grid.reading->rules, page->grid.reading->verdict.givens)) {
      if (ImGui::MenuItem(fmt::format("Open in {}", link.site).c_str()))
        session.notices().attempt([&] { session.exporter().open_link(link); });
    }
  }
  ImGui::EndPopup();
}

void copy_puzzle(Session& session) {
  session.notices().attempt([&] {
    ImGui::SetClipboardText(Exporter::text_of(session.board()).c_str());
    session.notices().show("The puzzle is copied, without its solution");
  });
}

void paste_puzzle(Session& session) {
  const char* text = ImGui::GetClipboardText();
  session.paste(text != nullptr ? text : "");
}

void save_puzzle(Session& session) {
  session.notices().attempt([&] { session.exporter().save_text(session.board()); });
}

}  // namespace lens::ui
