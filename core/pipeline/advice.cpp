#include "pipeline/advice.hpp"

#include <fmt/format.h>

#include "puzzle/words.hpp"
#include "read/digits/app_entries.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

// Such as "r1c2, r3c4 and 2 more".
std::string cell_list(const std::vector<Cell>& cells, const Shape& shape) {
  constexpr std::size_t kNamed = 4;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(cells.size(), kNamed); ++i) names.push_back(shape.name_of(cells[i]));
  if (cells.size() > kNamed) names.push_back(fmt::format("{} more", cells.size() - kNamed));
  return listed(names);
}

std::vector<Cell> doubtful_among(const std::vector<int>& squares, const Verdict& verdict) {
  std::vector<Cell> both = verdict.doubtful;
  std::erase_if(both, [&](Cell cell) {
    return !std::ranges::binary_search(squares, verdict.puzzle.layout.shape.square_of(cell));
  });
  return both;
}

bool has_lines_throughout(const FittedMesh& lines, float least_share) {
  const int size = lines.mesh.size();
  for (int axis = 0; axis < 2; ++axis) {
    for (int cell = 0; cell < size; ++cell) {
      int seen = 0;
      for (int line = 0; line <= size; ++line) seen += static_cast<int>(lines.side(axis, line, cell).seen());
      if (static_cast<float>(seen) < least_share * static_cast<float>(size + 1)) return false;
    }
  }
  return true;
}

long given_count(const PageReading& reading) {
  return std::ssize(reading.givens()) - std::ranges::count(reading.givens(), 0);
}

bool is_empty_grid(const PageReading& reading) {
  return reading.layout().rules.empty() && given_count(reading) == 0 && reading.entries.inked.empty() &&
         reading.verdict.marks.empty();
}

std::string advise_on_doubt(const PageReading& reading, const AdviceOptions& options) {
  const Shape& shape = reading.layout().shape;
  // Blots on a classic pass for cages.
  const bool has_sums = reading.layout().labels_corners() && reading.seen.clues.has_cages();
  const ViewConditions& view = reading.seen.conditions;
  if (!doubtful_among(view.out_of_view, reading.verdict).empty()) {
    return "Part of the grid is out of view; show all of it.";
  }
  std::vector<CellColours> colours;
  colours.reserve(reading.seen.cells.size());
  for (const CellSighting& cell : reading.seen.cells) colours.push_back(cell.colours);
  // More light or a steadier hand would not help a screenshot.
  const bool is_photo = !is_screenshot(colours);
  if (const auto cells = doubtful_among(view.glaring, reading.verdict); !cells.empty()) {
    return "Glare hides " + cell_list(cells, shape) + "; tilt the page away from the light.";
  }
  if (has_sums && view.cell_px < options.min_cell_px_for_sums)
    return "The cages' sums are too small to read; move closer.";

  // The sharpness and the contrast are those of the digits, and so mean little on a page with few.
  const bool has_digits =
      7 * (given_count(reading) + std::ssize(reading.verdict.doubtful)) > shape.cell_count();
  if (view.cell_px < options.min_cell_px) return "The digits are too small to read; move closer.";
  if (is_photo && view.paper < options.min_paper_level && !reading.seen.print.is_light)
    return "It is too dark to read the digits; add more light.";
  if (view.sharpness < options.min_sharpness && !has_sums && has_digits)
    return is_photo ? "The picture is blurred; hold still, or give the camera room to focus."
                    : "The picture is blurred; open a sharper copy.";
  std::vector<Cell> covered = reading.verdict.doubtful;
  std::erase_if(covered, [&](Cell cell) { return !reading.seen.of(cell).is_hidden(); });
  if (!covered.empty()) return "Something covers " + cell_list(covered, shape) + "; show the whole grid.";
  if (!view.is_well_placed) return "The edges of the grid are not clear; show all of it, and hold it flat.";
  if (is_photo && view.contrast < options.min_contrast && has_digits)
    return "The print is too faint to read; add more light.";
  if (has_sums && reading.verdict.doubtful.empty())
    return "The cages' sums do not add up; move closer, or correct them on the board.";
  constexpr int kFewestGivens = 17;  // of any classic puzzle
  if (reading.layout() == Layout() && given_count(reading) < kFewestGivens)
    return "There are too few printed digits for a classic sudoku; this may be a variant.";
  if (reading.verdict.doubtful.empty() && !reading.layout().rules.empty())
    return "These clues give no single solution; check them on the board, or name the rules that apply.";
  if (reading.verdict.doubtful.empty()) return "No single solution was found; this may be a variant.";
  return "Not sure of " + cell_list(reading.verdict.doubtful, shape) +
         "; move closer, or correct the board by hand.";
}

std::string advise_on_rules(const PageReading& reading) {
  const int size = reading.layout().size();
  if (reading.verdict.obstacle == Obstacle::kUnreadMarks) {
    return "This variant has marks, shading or outside clues whose rules are not known, and no single "
           "solution without them.";
  }
  if (reading.verdict.obstacle == Obstacle::kForeignSymbols)
    return fmt::format("This grid has numbers above {}, so it is not a sudoku of a known kind.", size);
  if (reading.corrections.layout)
    return fmt::format("Each region needs {} cells; go on editing, or undo.", size);
  return fmt::format(
      "The heavy lines do not form regions of {} cells; move closer, or correct the regions on the board.",
      size);
}

std::string advise_on_verdict(const PageReading& reading, const AdviceOptions& options) {
  if (!reading.verdict.rules_advice.empty()) return reading.verdict.rules_advice;
  if (reading.verdict.obstacle != Obstacle::kNone) return advise_on_rules(reading);
  switch (reading.verdict.status) {
    case Status::kReading:
    case Status::kSolved:
    case Status::kUnsupported:
      return {};
    case Status::kUncertain:
      return reading.stated ? "The search was too long to finish; check the digits."
                            : advise_on_doubt(reading, options);
    case Status::kNoSolution:
      if (!reading.corrections.empty())
        return "With your corrections there is no solution; check them, or undo.";
      if (reading.verdict.conflicts.empty()) return advice_on_breakage(reading.verdict);
      return "As printed, " + cell_list(reading.verdict.conflicts, reading.layout().shape) +
             " clash; check those digits.";
    case Status::kMultipleSolutions:
      return "As printed, this puzzle has more than one solution; a digit may be missing, or it may be a "
             "variant.";
    case Status::kComplete:
      return "This grid is already full; show one with empty cells.";
  }
  return {};
}

}  // namespace

ViewConditions conditions_of(const GridScores& scores, const AdviceOptions& options) {
  const CutCells& cut = scores.cut;
  const FittedMesh& lines = scores.lines;
  ViewConditions view{.cell_px = lines.mesh.cell_px(), .contrast = cut.contrast, .sharpness = cut.sharpness};
  std::vector<float> papers;
  for (const CellCrop& cell : cut.cells) {
    if (cell.in_view) papers.push_back(cell.paper);
  }
  view.paper = median(papers);
  view.is_well_placed = !lines.mesh.parts().empty() || has_lines_throughout(lines, options.placed_line_share);
  const bool lines_are_clear = static_cast<float>(lines.sides_seen()) >=
                               options.clear_line_share * static_cast<float>(lines.sides_in_view());
  for (int cell = 0; cell < std::ssize(cut.cells); ++cell) {
    if (lines.mesh.is_gap(cell)) continue;
    const float paper = cut.cells[cell].paper;
    const int sides = lines.sides_seen_around(cell);
    if (!cut.cells[cell].in_view) {
      view.out_of_view.push_back(cell);
    } else if (paper > options.glare_level && paper > view.paper + options.glare_lead && sides < 3) {
      view.glaring.push_back(cell);
    } else if (lines_are_clear && sides < 2) {
      view.covered.push_back(cell);
    }
  }
  return view;
}

std::string advise(const PageReading& reading, const AdviceOptions& options) {
  if (!reading.stated && reading.verdict.doubtful.empty() && is_empty_grid(reading))
    return "The grid is empty; show one with a puzzle in it, or type one on the board.";
  std::string advice = advise_on_verdict(reading, options);
  if (!advice.empty() && reading.seen.text.lacks_recogniser)
    advice += " The text beside it was not read, as Tesseract's English data is not installed.";
  return advice;
}

}  // namespace lens
