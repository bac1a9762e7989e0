#include <array>

#include "puzzle/cell_set.hpp"
#include "solve/search.hpp"

namespace lens {
namespace {

// Keeps, for each digit, the set of cells where it can still go. Digits count from 0 here.
class BoxSearch {
 public:
  explicit BoxSearch(const Shape& shape)
      : size_(shape.size()), peers_(shape.cell_count()), houses_of_(shape.cell_count()) {
    for (int cell = 0; cell < shape.cell_count(); ++cell) all_cells_.add(cell);
    for (const House& house : shape.houses()) {
      for (const int cell : house.cells) houses_of_[cell] |= std::uint64_t{1} << houses_.size();
      all_houses_ |= std::uint64_t{1} << houses_.size();
      houses_.push_back(link_peers(house.cells));
    }
  }

  SolveResult operator()(const Board& givens, const SearchLimits& limits) const {
    State state{.open = all_cells_};
    for (int digit = 0; digit < size_; ++digit) state.digits[digit] = {all_cells_, {}, all_houses_};
    SolveResult result;
    for (int cell = 0; cell < std::ssize(givens); ++cell) {
      if (givens[cell] == 0) continue;
      if (givens[cell] > size_ || !state.digits[givens[cell] - 1].cells.has(cell)) return result;
      place(state, cell, givens[cell] - 1);
    }
    explore(state, limits, result);
    return result;
  }

 private:
  using Cells = CellSet<2>;

  struct Digit {
    Cells cells;               // where it stands or may stand
    Cells scanned;             // `cells` at the last look for hidden singles
    std::uint64_t houses = 0;  // those that still lack it
  };
  struct State {
    std::array<Digit, kMaxBoxSearchSize> digits{};
    Cells open;
  };

  Cells link_peers(const std::vector<int>& group) {
    const Cells cells = Cells::of(group);
    for (const int cell : group) {
      peers_[cell] = peers_[cell] | cells;
      peers_[cell].remove(cell);
    }
    return cells;
  }

  void claim(State& state, int cell, int digit) const {
    Digit& placed = state.digits[digit];
    placed.cells = placed.cells - peers_[cell];
    placed.houses &= ~houses_of_[cell];
    state.open.remove(cell);
  }

  void place(State& state, int cell, int digit) const {
    const Cells only = Cells::of(cell);
    for (Digit& other : state.digits) other.cells = other.cells - only;
    state.digits[digit].cells = state.digits[digit].cells | only;
    claim(state, cell, digit);
  }

  // False on a contradiction. Leaves the open cells with exactly two candidates in `pairs`.
  bool place_naked_singles(State& state, Cells& pairs) const {
    for (;;) {
      Cells once;
      Cells twice;
      Cells thrice;
      for (const Digit& digit : state.digits) {
        thrice = thrice | (twice & digit.cells);
        twice = twice | (once & digit.cells);
        once = once | digit.cells;
      }
      if ((all_cells_ - once).any()) return false;
      const Cells singles = state.open - twice;
      pairs = twice - thrice;
      if (!singles.any()) return true;
      // Two singles that clash strike each other out, which the next round sees as an empty cell.
      for (int digit = 0; digit < size_; ++digit) {
        (singles & state.digits[digit].cells).for_each([&](int cell) { claim(state, cell, digit); });
      }
    }
  }

  bool place_hidden_singles(State& state) const {
    for (int index = 0; index < size_; ++index) {
      Digit& digit = state.digits[index];
      if (digit.cells == digit.scanned) continue;
      digit.scanned = digit.cells;
      for (std::uint64_t left = digit.houses; left != 0; left &= left - 1) {
        const Cells spots = digit.cells & houses_[std::countr_zero(left)];
        if (spots.several()) continue;
        if (!spots.any()) return false;
        place(state, spots.first(), index);
        return true;
      }
    }
    return true;
  }

  bool propagate(State& state, Cells& pairs) const {
    for (;;) {
      if (!place_naked_singles(state, pairs)) return false;
      const Cells open_before = state.open;
      if (!place_hidden_singles(state)) return false;
      if (state.open == open_before) return true;
    }
  }

  [[nodiscard]] unsigned candidates(const State& state, int cell) const {
    unsigned options = 0;
    for (int digit = 0; digit < size_; ++digit) {
      options |= static_cast<unsigned>(state.digits[digit].cells.has(cell)) << digit;
    }
    return options;
  }

  // The cell with the fewest candidates; among pairs, the one that sees the most open cells.
  [[nodiscard]] int branching_cell(const State& state, const Cells& pairs) const {
    int best_cell = 0;
    int best_merit = -kMaxBoxSearchSize - 1;
    const bool has_pairs = pairs.any();
    (has_pairs ? pairs : state.open).for_each([&](int cell) {
      const int merit =
          has_pairs ? (peers_[cell] & state.open).count() : -std::popcount(candidates(state, cell));
      if (merit > best_merit) {
        best_merit = merit;
        best_cell = cell;
      }
    });
    return best_cell;
  }

  void record(const State& state, SolveResult& result) const {
    if (result.count == SolutionCount::kOne) {
      result.count = SolutionCount::kSeveral;
      return;
    }
    result.count = SolutionCount::kOne;
    result.solution.resize(peers_.size());
    for (int digit = 0; digit < size_; ++digit) {
      state.digits[digit].cells.for_each([&](int cell) { result.solution[cell] = digit + 1; });
    }
  }

  void explore(State& state, const SearchLimits& limits, SolveResult& result) const {
    if (!limits.count_node(result)) return;
    Cells pairs;
    if (!propagate(state, pairs)) return;
    if (!state.open.any()) return record(state, result);
    const int cell = branching_cell(state, pairs);
    for (unsigned options = candidates(state, cell); options != 0; options &= options - 1) {
      State next = state;
      place(next, cell, std::countr_zero(options));
      explore(next, limits, result);
      if (result.count == SolutionCount::kSeveral || result.count == SolutionCount::kOutOfBudget) return;
    }
  }

  int size_;
  std::vector<Cells> peers_;
  Cells all_cells_;
  std::vector<Cells> houses_;
  std::vector<std::uint64_t> houses_of_;
  std::uint64_t all_houses_ = 0;
};

}  // namespace

SearchFunction box_search(const Shape& shape) {
  return BoxSearch(shape);
}

}  // namespace lens
