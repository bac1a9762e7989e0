#pragma once

#include <map>

#include "puzzle/automaton.hpp"
#include "puzzle/valuation.hpp"

// What the player has to find beside the digits: which cells are modified, and how the grid falls into areas.
// A filled grid lists it in two more layers of cells, after the digits.
namespace lens {

// 0 for none, or the modifier's number.
inline int modifier_at(const Shape& shape, const Board& full, Cell cell) {
  return full[shape.cell_count() + cell];
}

// A colour, or the number of a region that was found.
inline int area_at(const Shape& shape, const Board& full, Cell cell) {
  return full[2 * shape.cell_count() + cell];
}

// Unless the layout hides areas, they are its regions.
bool share_an_area(const Layout& layout, const Board& full, Cell a, Cell b);

// A cell, or from the number of cells on, something else that takes one of the values from 1.
using Variable = int;

// Variables beside the cells, and what is demanded of them. Only the search that learns clauses sees these.
class Unknowns {
 public:
  static constexpr int kMostValues = 31;
  // The values of a variable that says yes or no.
  static constexpr ValueSet kNo = just(1);
  static constexpr ValueSet kYes = just(2);

  // That a variable has one of some values.
  struct Case {
    Variable variable = 0;
    ValueSet values = 0;
  };
  struct Run {
    std::vector<Variable> variables;
    Paths paths;
  };
  struct Sum {
    std::vector<std::pair<Variable, std::vector<int>>> terms;  // each with what its values add
    int total = 0;
  };

  Unknowns(Shape shape, Valuation valuation) : shape_(std::move(shape)), valuation_(std::move(valuation)) {}

  Variable add(int value_count);
  // These three are made when they are first asked for. A cell's modifier plus 1; the place of what it counts
  // as among Valuation::counts; and whether two cells lie in one area.
  Variable modifier_of(Cell cell);
  Variable count_of(Cell cell);
  Variable together(Cell a, Cell b);
  // The areas are two colours, each of which is connected. Returns each cell's.
  const std::vector<Variable>& hide_colours();
  // The areas are connected regions that each hold every digit once.
  void hide_regions() { hides_regions_ = true; }

  void require_any(std::vector<Case> cases) { any_of_.push_back(std::move(cases)); }
  void require_one(const std::vector<Case>& cases);
  void require_function(Variable a, Variable b, Variable result,
                        const std::function<int(int, int)>& function);
  void require_pair(Variable a, Variable b, const std::function<bool(int, int)>& allows);
  void require_run(std::vector<Variable> variables, const Automaton& automaton);
  void require_sum(Sum sum);
  // After the last rule.
  void finish();

  [[nodiscard]] bool empty() const { return value_counts_.empty() && !hides_regions_; }
  // Past a bound on memory nothing more is recorded, and the puzzle cannot be searched.
  [[nodiscard]] bool is_too_large() const;
  [[nodiscard]] const Valuation& valuation() const { return valuation_; }
  [[nodiscard]] const std::vector<int>& value_counts() const { return value_counts_; }
  [[nodiscard]] const std::vector<std::vector<Case>>& any_of() const { return any_of_; }
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  [[nodiscard]] const std::vector<Sum>& sums() const { return sums_; }
  [[nodiscard]] const std::vector<Variable>& colours() const { return colours_; }
  [[nodiscard]] bool hides_regions() const { return hides_regions_; }
  [[nodiscard]] const std::map<std::pair<Cell, Cell>, Variable>& pairs() const { return together_; }

  // The two layers, from the value of every variable.
  [[nodiscard]] Board layers(const Board& values) const;

 private:
  [[nodiscard]] int value_count(Variable variable) const;

  Shape shape_;
  Valuation valuation_;
  std::vector<int> value_counts_;
  std::map<Cell, Variable> modifiers_;
  std::map<Cell, Variable> counts_;
  std::map<std::pair<Cell, Cell>, Variable> together_;
  std::vector<Variable> colours_;
  bool hides_regions_ = false;
  std::vector<std::vector<Case>> any_of_;
  std::vector<Run> runs_;
  std::vector<Sum> sums_;
  long other_clauses_ = 0;  // about as many as the runs and sums will take
};

}  // namespace lens
