#pragma once

#include <array>

#include "coach/step.hpp"
#include "puzzle/cell_set.hpp"
#include "puzzle/rules.hpp"
#include "puzzle/sums.hpp"
#include "puzzle/value_set.hpp"

namespace lens::coach {

using Cells = AnyCells;

// A set of candidates: the cells for each value. Index 0 is unused.
using CellsByValue = std::array<Cells, Layout::kMaxSize + 1>;

// A group that holds every value once.
struct House {
  enum Kind { kRow, kColumn, kRegion, kExtra };

  Kind kind = kRow;
  std::string name;  // such as "box 3"
  Cells cells;
  std::vector<int> list;      // the same cells, in order
  std::vector<int> crossing;  // the houses that share several cells with it

  // The cells list[i] for each bit i.
  [[nodiscard]] Cells cells_at(std::uint32_t indices) const;
};

// A puzzle being solved: what is placed, and what is still possible. The rules must outlive it.
class Position {
 public:
  Position(const Rules& rules, const Board& givens, const Board& board);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] int size() const { return rules_->size; }
  // The rows, then the columns, then the others.
  [[nodiscard]] const std::vector<House>& houses() const { return houses_; }
  // The cages, and any groups too small to be houses.
  [[nodiscard]] const std::vector<Cells>& partial_groups() const { return partial_groups_; }
  [[nodiscard]] const std::vector<DerivedSum>& derived_sums() const { return derived_sums_; }
  [[nodiscard]] const Cells& peers(int cell) const { return peers_[cell]; }
  [[nodiscard]] Cells seeing_all(const Cells& cells) const;
  // Null if there is none.
  [[nodiscard]] const House* house_holding(const Cells& cells) const;

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Cells& givens() const { return givens_; }
  [[nodiscard]] const Cells& open() const { return open_; }
  [[nodiscard]] ValueSet candidates(int cell) const { return candidates_[cell]; }
  [[nodiscard]] ValueSet candidates(const Cells& cells) const;
  [[nodiscard]] const Cells& places(int value) const { return places_[value]; }
  // For a house: each of its cells' candidates, and each value's places as bits like those of `cells_at`.
  using HouseMasks = std::array<std::uint32_t, Layout::kMaxSize>;
  [[nodiscard]] HouseMasks candidates_in(const House& house) const;
  [[nodiscard]] HouseMasks places_in(const House& house) const;
  [[nodiscard]] Cells cells_with_count(int candidate_count) const;
  // The candidates that only reasoning has removed: no placed digit rules them out.
  [[nodiscard]] const CellsByValue& struck() const { return struck_; }

  // Whether removing these candidates leaves a naked or hidden single.
  [[nodiscard]] bool leaves_single(const std::vector<Candidate>& eliminations) const;

  void eliminate(Candidate candidate);
  void place(Candidate candidate);
  void apply(const Step& step);

 private:
  const Rules* rules_;
  std::vector<House> houses_;
  std::vector<Cells> partial_groups_;
  std::vector<DerivedSum> derived_sums_;
  std::vector<Cells> peers_;
  Board board_;
  Cells givens_;
  Cells open_;
  std::vector<ValueSet> candidates_;
  CellsByValue places_;
  CellsByValue struck_;
};

}  // namespace lens::coach
