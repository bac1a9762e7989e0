#include "sheet/sheet.hpp"

#include "puzzle/fog.hpp"
#include "puzzle/words.hpp"
#include "sheet/pdf.hpp"
#include "sheet/vector_printer.hpp"

namespace lens {
namespace {

// Lengths are in points.
constexpr int kColumns = 2;
constexpr int kRows = 3;
constexpr double kSlotWidth = 230;
constexpr double kSlotHeight = 245;
constexpr double kGutter = 40;
constexpr double kSpaceAroundGrid = 9;

std::string rules_line(const Layout& layout) {
  std::string line;
  const std::vector<std::string> sentences = rule_sentences(layout);
  for (std::size_t i = layout.shape.box_rows() > 0 ? 1 : 0; i < sentences.size(); ++i)
    line += sentences[i] + ' ';
  return line;
}

void print_slot(cairo_t* cairo, const SheetPuzzle& item, bool is_solution, int slot) {
  const Layout& layout = item.puzzle.layout;
  const int row = slot / kColumns;
  cairo_save(cairo);
  cairo_translate(cairo, (kPageWidth + kGutter) / 2 + (slot % kColumns - 1) * (kSlotWidth + kGutter),
                  kTopMargin + row * kSlotHeight);
  double top =
      print_paragraph(cairo, (is_solution ? "Solution: " : "") + item.name, {9, kSlotWidth, 2, true});
  cairo_translate(cairo, 0, top);
  if (const std::string rules = rules_line(layout); !is_solution && !rules.empty()) {
    const double height = print_paragraph(cairo, rules, {6.5, kSlotWidth, 7});
    cairo_translate(cairo, 0, height);
    top += height;
  }
  const double margin = margin_needed(item.marks, layout.shape);
  const double cell =
      std::min(kSlotWidth, kSlotHeight - top - 3 * kSpaceAroundGrid) / (layout.shape.extent() + 2 * margin);
  cairo_translate(cairo, margin * cell, margin * cell + kSpaceAroundGrid);
  cairo_scale(cairo, cell, cell);
  VectorPrinter printer(cairo, layout);
  const std::vector<Cell> fogged = is_solution ? std::vector<Cell>() : item.fogged;
  printer.print_grid(item.marks, fogged);
  printer.print_digits(without(item.puzzle.givens, fogged), kBlack, true);
  Board others = is_solution ? item.solution : item.entries;
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (item.puzzle.givens[i] != 0) others[i] = 0;
  }
  printer.print_digits(others, {18, 92, 204}, false);
  cairo_restore(cairo);
}

}  // namespace

std::string sheet_pdf(const std::vector<SheetPuzzle>& puzzles) {
  return pdf_of([&](cairo_t* cairo) {
    for (const bool is_solution : {false, true}) {
      int slot = 0;
      for (const SheetPuzzle& item : puzzles) {
        if (is_solution && item.solution.empty()) continue;
        print_slot(cairo, item, is_solution, slot);
        slot = (slot + 1) % (kColumns * kRows);
        if (slot == 0) cairo_show_page(cairo);
      }
      if (slot != 0) cairo_show_page(cairo);
    }
  });
}

}  // namespace lens
