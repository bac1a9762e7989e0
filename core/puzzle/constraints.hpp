#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <variant>

#include "puzzle/automaton.hpp"
#include "puzzle/cell_set.hpp"
#include "puzzle/shape.hpp"
#include "puzzle/unknowns.hpp"
#include "puzzle/value_set.hpp"

// The few things that every rule reduces to. The solver and the coach know these, and no kind of rule.
namespace lens {

// The cells differ.
struct Distinct {
  std::optional<int> sum;
};

// Two cells hold a pair of values that the table allows. Index v - 1 has the partners of v.
struct PairTable {
  std::array<ValueSet, Shape::kMaxSize> seconds_for_first{};
  std::array<ValueSet, Shape::kMaxSize> firsts_for_second{};
};

// One cell holds one of `values`.
struct Limit {
  ValueSet values = 0;
};

// The cells' values, each times its weight, add up to `total`. No cell is listed twice, and no weight is 0.
struct WeightedSum {
  std::vector<int> weights;
  int total = 0;
  // The cells come in groups of one weight, within which they differ. Set by Constraint::note_peers.
  std::vector<int> group_sizes;
};

// The cells differ, and between them hold one of these sets.
struct OneOfSets {
  std::vector<ValueSet> sets;
};

// Each of `values` is in one of the cells, as often as it is listed.
struct Contains {
  std::vector<int> values;
};

// For what fits none of the others. It narrows as Constraint::narrow does, and may leave a set empty.
struct Filter {
  std::function<bool(std::span<ValueSet>)> narrow;
};

using Demand = std::variant<Distinct, PairTable, Limit, WeightedSum, OneOfSets, Contains, Paths, Filter>;

struct Constraint {
  int rule = 0;  // the index, among the layout's, of the rule that it comes from
  std::vector<Cell> cells;
  Demand demand;

  // Removes from `values`, which has a set for each of `cells`, what cannot be. False if nothing fits, which
  // it always sees once every set is a single value.
  [[nodiscard]] bool narrow(std::span<ValueSet> values, int size) const;
  // Tightens it by knowing which cells must differ. It may reorder `cells`.
  void note_peers(const std::vector<AnyCells>& peers);
  [[nodiscard]] bool keeps_cells_apart() const {
    return std::holds_alternative<Distinct>(demand) || std::holds_alternative<OneOfSets>(demand);
  }
};

// Cells that differ and add up to `sum`.
struct SummedCage {
  int rule = 0;
  std::vector<Cell> cells;
  int sum = 0;
  int index = 0;  // in Constraints::list
};

// All that a shape and its rules demand.
class Constraints {
 public:
  Constraints(const Shape& shape, Valuation valuation)
      : shape_(shape), houses_(shape.houses()), unknowns_(shape, std::move(valuation)) {}

  // What is added from now on comes from that rule.
  void start_rule(int index) { rule_ = index; }
  void add_house(House house) { houses_.emplace_back(std::move(house)).rule = rule_; }
  void add_distinct(std::vector<Cell> cells, std::optional<int> sum = std::nullopt);
  void add_pair(Cell first, Cell second, const std::function<bool(int, int)>& allows);
  // A cell may be among the terms several times.
  struct Term {
    Cell cell = 0;
    int weight = 1;
  };
  void add_sum(const std::vector<Term>& terms, int total);
  // The same two on what the cells count as.
  void add_pair_of_counts(Cell first, Cell second, const std::function<bool(double, double)>& allows);
  void add_sum_of_counts(const std::vector<Term>& terms, int total);
  // There must be a cell, and one may be listed several times.
  void add_automaton(std::vector<Cell> cells, const Automaton& automaton);
  void add(std::vector<Cell> cells, Demand demand);
  // After the last rule.
  void finish();

  [[nodiscard]] const Shape& shape() const { return shape_; }
  // The shape's, then the rules'.
  [[nodiscard]] const std::vector<House>& houses() const { return houses_; }
  // Everything but the houses, in the order of the rules.
  [[nodiscard]] const std::vector<Constraint>& list() const { return list_; }
  // For each cell, those that it must differ from.
  [[nodiscard]] const std::vector<AnyCells>& peers() const { return peers_; }
  [[nodiscard]] std::vector<SummedCage> summed_cages() const;
  // What is demanded beyond the houses and the list, which then allow more solutions than the puzzle has.
  [[nodiscard]] Unknowns& unknowns() { return unknowns_; }
  [[nodiscard]] const Unknowns& unknowns() const { return unknowns_; }
  [[nodiscard]] bool has_modifiers() const { return !unknowns_.valuation().modifiers.empty(); }

 private:
  Shape shape_;
  std::vector<House> houses_;
  std::vector<Constraint> list_;
  std::vector<AnyCells> peers_;
  Unknowns unknowns_;
  int rule_ = 0;
};

// The values that `table` pairs with any of `values`.
inline ValueSet partners_of(const std::array<ValueSet, Shape::kMaxSize>& table, ValueSet values) {
  ValueSet partners = 0;
  for_each_value(values, [&](int value) { partners |= table[value - 1]; });
  return partners;
}

// Visits the constraints of one rule after another.
template <typename Visit>
void for_each_rule(std::span<const Constraint> constraints, Visit visit) {
  while (!constraints.empty()) {
    std::size_t count = 1;
    while (count < constraints.size() && constraints[count].rule == constraints[0].rule) ++count;
    visit(constraints.first(count));
    constraints = constraints.subspan(count);
  }
}

// Narrows `values`, which has a set for every cell of the grid, by `constraints` until nothing changes.
// False if they cannot all be met.
bool narrow_by(std::span<const Constraint> constraints, std::span<ValueSet> values, int size);

}  // namespace lens
