#pragma once

#include <array>

#include "puzzle/cell_set.hpp"
#include "puzzle/rules.hpp"
#include "puzzle/value_set.hpp"

namespace lens {

// The rules as constraints on each cell's candidates, with all that follows from them without guessing.
class Constraints {
 public:
  static constexpr int kMaxCells = Layout::kMaxSize * Layout::kMaxSize;
  using Candidates = std::array<std::uint16_t, kMaxCells>;

  explicit Constraints(const Rules& rules);

  // Narrows one set of candidates, for one thread.
  class Narrowing {
   public:
    Narrowing(const Constraints& constraints, Candidates& candidates)
        : constraints_(constraints), candidates_(candidates) {}

    // Makes `settle` look at every constraint, not only at those of the narrowed cells.
    void check_everything();
    // Both are false on a contradiction.
    bool keep(int cell, ValueSet values);
    bool settle();
    // The cells of the constraint that `settle` last worked on.
    [[nodiscard]] const AnyCells& culprits() const { return culprits_; }

   private:
    bool remove(const AnyCells& cells, ValueSet values);
    bool settle_house(int index);
    bool settle_sum(int index);

    const Constraints& constraints_;
    Candidates& candidates_;
    AnyCells fixed_;  // cells whose value their peers have yet to lose
    CellSet<8> unsettled_;
    AnyCells culprits_;
  };

 private:
  // Where a house shares several cells with another.
  struct Overlap {
    std::uint32_t shared;  // bit i stands for the house's cell i
    AnyCells beyond;       // the rest of the other house
  };
  struct Constraint {
    AnyCells cells;
    std::vector<int> list;
    int sum = 0;  // 0 for a house
    bool all_differ = true;
    std::vector<Overlap> overlaps;
  };
  static constexpr int kMaxConstraints = 512;

  void add(const AnyCells& cells, int sum);
  void add_overlaps();

  int size_;
  bool is_impossible_ = false;
  std::vector<AnyCells> peers_;
  std::vector<Constraint> constraints_;  // the cheap and telling ones first
  std::vector<CellSet<8>> constraints_of_;
};

}  // namespace lens
