#include "support/open_grid.hpp"

#include <algorithm>
#include <numeric>

#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"
#include "solve/random_layout.hpp"

namespace lens::test {
namespace {

// Enough for two of them to differ in a third of the cells, and few enough to list in milliseconds.
constexpr std::size_t kFewestSolutions = 100;
constexpr std::size_t kMostSolutions = 500;

// Lists the solutions of a classic, and stops at one more than kMostSolutions.
class SolutionList {
 public:
  explicit SolutionList(Board givens) : board_(std::move(givens)) {
    for (Cell cell = 0; cell < 81; ++cell) {
      if (board_[cell] != 0) toggle(cell, board_[cell]);
    }
    search();
  }

  std::vector<Board> solutions;

 private:
  static std::array<int, 3> houses_of(Cell cell) {
    return {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3};
  }

  void toggle(Cell cell, int value) {
    for (const int house : houses_of(cell)) used_[house] ^= just(value);
  }

  void search() {
    std::optional<Cell> tightest;
    ValueSet values = 0;
    for (Cell cell = 0; cell < 81 && (!tightest || has_several(values)); ++cell) {
      if (board_[cell] != 0) continue;
      const auto [row, column, box] = houses_of(cell);
      const ValueSet left = values_up_to(9) & ~(used_[row] | used_[column] | used_[box]);
      if (tightest && std::popcount(left) >= std::popcount(values)) continue;
      tightest = cell;
      values = left;
    }
    if (!tightest) return solutions.push_back(board_);
    for_each_value(values, [&](int value) {
      if (solutions.size() > kMostSolutions) return;
      board_[*tightest] = value;
      toggle(*tightest, value);
      search();
      toggle(*tightest, value);
      board_[*tightest] = 0;
    });
  }

  Board board_;
  std::array<ValueSet, 27> used_{};
};

std::vector<Cell> shuffled_cells(synth::Dice& dice) {
  std::vector<Cell> cells(81);
  std::iota(cells.begin(), cells.end(), 0);
  for (int i = 80; i > 0; --i) std::swap(cells[i], cells[dice.below(i + 1)]);
  return cells;
}

const Layout& classic_layout() {
  static const Layout layout;
  return layout;
}

}  // namespace

OpenGrid make_open_grid(const std::vector<Cell>& kept_empty, synth::Dice& dice) {
  const Solver solver(classic_layout());
  while (true) {
    OpenGrid grid{generate_puzzle(classic_layout(), dice.rng().next(), 81).solution};
    for (const Cell cell : kept_empty) grid.givens[cell] = 0;
    for (const Cell cell : shuffled_cells(dice)) {
      const auto value = std::exchange(grid.givens[cell], 0);
      if (solver.solve(grid.givens).count != SolutionCount::kOne) grid.givens[cell] = value;
    }
    for (const Cell cell : shuffled_cells(dice)) {
      const auto value = std::exchange(grid.givens[cell], 0);
      if (value == 0) continue;
      grid.solutions = SolutionList(grid.givens).solutions;
      if (grid.solutions.size() > kMostSolutions) {
        grid.givens[cell] = value;
      } else if (grid.solutions.size() >= kFewestSolutions) {
        return grid;
      }
    }
  }
}

std::optional<Board> givens_for_both(const OpenGrid& grid, const MeantReading& first,
                                     const MeantReading& second, const std::vector<Cell>& kept_empty,
                                     synth::Dice& dice) {
  Board givens = grid.givens;
  std::vector<Cell> shared = shuffled_cells(dice);
  std::erase_if(shared, [&](Cell cell) {
    return first.solution[cell] != second.solution[cell] || std::ranges::count(kept_empty, cell) > 0;
  });
  for (const MeantReading* reading : {&first, &second}) {
    if (!reading->allows(reading->solution)) return std::nullopt;
    for (const Board& rival : grid.solutions) {
      const auto differs = [&](Cell cell) { return rival[cell] != reading->solution[cell]; };
      const auto rules_it_out = [&](Cell cell) { return givens[cell] != 0 && differs(cell); };
      if (rival == reading->solution || std::ranges::any_of(shared, rules_it_out) || !reading->allows(rival))
        continue;
      const auto cell = std::ranges::find_if(shared, differs);
      if (cell == shared.end()) return std::nullopt;
      givens[*cell] = reading->solution[*cell];
    }
  }
  return givens;
}

std::vector<Rule> plain_clues(const RuleKind& kind, const Board& solution, synth::Dice& dice) {
  constexpr int kMostCageCells = 3;
  std::mt19937 random(dice.rng().next());
  std::vector<Rule> clues = &kind == &kinds::killer() ? random_cages(solution, 9, kMostCageCells, random())
                                                      : kind.invent(classic_layout().shape, solution, random);
  std::erase_if(clues, [&](const Rule& clue) {
    if (&kind == &kinds::killer()) return clue.cells.size() < 2;
    return (&kind == &kinds::kropki() || &kind == &kinds::arrow()) && clue.number();
  });
  for (std::size_t count = clues.size(); count > 1; --count)
    std::swap(clues[count - 1], clues[dice.below(count)]);
  return clues;
}

bool is_true_of(const Rule& clue, const Board& solution) {
  return clue.kind->holds(clue, classic_layout(), solution);
}

std::vector<cv::Point2f> footprint_of(const Rule& clue) {
  std::vector<cv::Point2f> points;
  const auto add = [&](Spot spot) { points.emplace_back(spot.x, spot.y); };
  const Marks marks = clue.kind->draw(clue, classic_layout().shape);
  for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) add(label->centre);
  for (const auto& [index, disc] : marks_of_type<mark::Disc>(marks)) add(disc->centre);
  if (!points.empty() && marks_of_type<mark::Stroke>(marks).empty()) return points;
  if (clue.kind == &kinds::littlekiller()) return points;
  for (std::size_t i = 0; i < clue.cells.size(); ++i) {
    points.push_back(middle_of_cell(clue.cells[i]));
    // Two lines could cross between the middles.
    if (i > 0) points.push_back((points.back() + middle_of_cell(clue.cells[i - 1])) / 2);
  }
  return points;
}

bool has_room(const Rule& clue, const std::vector<Rule>& others) {
  // Shaded cells that share a side look like one area.
  const bool is_shaded = clue.kind == &kinds::minmax() || clue.kind == &kinds::extraregion();
  const double gap = is_shaded ? 1.1 : 0.9;
  const std::vector<cv::Point2f> own = footprint_of(clue);
  return std::ranges::none_of(others, [&](const Rule& other) {
    return std::ranges::any_of(footprint_of(other), [&](cv::Point2f point) {
      return std::ranges::any_of(own, [&](cv::Point2f each) { return cv::norm(each - point) < gap; });
    });
  });
}

}  // namespace lens::test
