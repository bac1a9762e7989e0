#include "pipeline/advice.hpp"

#include "vision/statistics.hpp"

namespace lens {
namespace {

// Such as "r1c2, r3c4 and 2 more".
std::string cell_list(const std::vector<int>& cells, int size) {
  constexpr std::size_t kNamed = 4;
  std::string text;
  for (std::size_t i = 0; i < std::min(cells.size(), kNamed); ++i) {
    if (i > 0) text += i + 1 == cells.size() ? " and " : ", ";
    text += cell_name(cells[i], size);
  }
  if (cells.size() > kNamed) text += " and " + std::to_string(cells.size() - kNamed) + " more";
  return text;
}

std::vector<int> doubtful_among(const std::vector<int>& cells, const Verdict& verdict) {
  std::vector<int> both;
  std::ranges::set_intersection(cells, verdict.doubtful, std::back_inserter(both));
  return both;
}

std::string advise_on_doubt(const PageReading& reading, int size) {
  const ViewConditions& view = reading.conditions;
  if (!doubtful_among(view.out_of_view, reading.verdict).empty()) {
    return "Part of the grid is out of view; show all of it.";
  }
  if (const auto cells = doubtful_among(view.glaring, reading.verdict); !cells.empty()) {
    return "Glare hides " + cell_list(cells, size) + "; tilt the page away from the light.";
  }
  if (!reading.rules->cages.empty() && view.cell_px < 42)
    return "The cages' sums are too small to read; move closer.";
  if (view.cell_px < 20) return "The digits are too small to read; move closer.";
  if (view.paper < 55 && !reading.light_ink) return "It is too dark to read the digits; add more light.";
  if (view.sharpness < 0.27F && reading.rules->cages.empty())
    return "The picture is blurred; hold still, or give the camera room to focus.";
  if (const auto cells = doubtful_among(view.covered, reading.verdict); !cells.empty()) {
    return "Something covers " + cell_list(cells, size) + "; show the whole grid.";
  }
  if (view.contrast < 18) return "The print is too faint to read; add more light.";
  if (!reading.rules->cages.empty() && reading.verdict.doubtful.empty())
    return "The cages' sums do not add up; move closer, or correct them on the board.";
  constexpr int kFewestGivens = 17;  // of any classic puzzle
  if (*reading.rules == Rules::classic() &&
      size * size - std::ranges::count(reading.verdict.givens, 0) < kFewestGivens)
    return "There are too few printed digits for a classic sudoku; this may be a variant.";
  if (reading.verdict.doubtful.empty()) return "No single solution was found; this may be a variant.";
  return "Not sure of " + cell_list(reading.verdict.doubtful, size) +
         "; move closer, or correct the board by hand.";
}

std::string advise_on_rules(const PageReading& reading) {
  const std::string size = std::to_string(reading.rules->size);
  if (reading.obstacle == Obstacle::kForeignMarks) {
    return "This variant has marks, shading or outside clues whose rules are not known, and no single "
           "solution without them.";
  }
  if (reading.obstacle == Obstacle::kForeignSymbols) {
    return std::string("This grid has numbers above ")
        .append(size)
        .append(", so it is not a sudoku of a known kind.");
  }
  if (reading.corrections.layout)
    return std::string("Each region needs ").append(size).append(" cells; go on editing, or undo.");
  return std::string("The heavy lines do not form regions of ")
      .append(size)
      .append(" cells; move closer, or correct the regions on the board.");
}

}  // namespace

ViewConditions conditions_of(const CutCells& cut, const FittedMesh& lines) {
  ViewConditions view{.cell_px = lines.mesh.cell_px(), .contrast = cut.contrast, .sharpness = cut.sharpness};
  std::vector<float> papers;
  for (const CellCrop& cell : cut.cells) {
    if (cell.in_view) papers.push_back(cell.paper);
  }
  view.paper = median(papers);
  // Missing lines mean that something is in the way only if the page's lines can be seen at all.
  const bool lines_are_clear = lines.sides_seen() * 10 >= lines.sides_in_view() * 7;
  for (int cell = 0; cell < std::ssize(cut.cells); ++cell) {
    const float paper = cut.cells[cell].paper;
    const int sides = lines.sides_seen_around(cell);
    if (!cut.cells[cell].in_view) {
      view.out_of_view.push_back(cell);
    } else if (paper > 240 && paper > view.paper + 12 && sides < 3) {
      view.glaring.push_back(cell);
    } else if (lines_are_clear && sides < 2) {
      view.covered.push_back(cell);
    }
  }
  return view;
}

std::string advise(const PageReading& reading) {
  const int size = reading.rules->size;
  if (reading.obstacle != Obstacle::kNone) return advise_on_rules(reading);
  switch (reading.verdict.status) {
    case Status::kReading:
    case Status::kSolved:
    case Status::kUnsupported:
      return {};
    case Status::kUncertain:
      return advise_on_doubt(reading, size);
    case Status::kNoSolution:
      if (!reading.corrections.empty())
        return "With your corrections there is no solution; check them, or undo.";
      if (reading.verdict.conflicts.empty())
        return "As printed, this puzzle has no solution; check the digits.";
      return "As printed, " + cell_list(reading.verdict.conflicts, size) + " clash; check those digits.";
    case Status::kMultipleSolutions:
      return "As printed, this puzzle has more than one solution; a digit may be missing, or it may be a "
             "variant.";
    case Status::kComplete:
      return "This grid is already full; show one with empty cells.";
  }
  return {};
}

}  // namespace lens
