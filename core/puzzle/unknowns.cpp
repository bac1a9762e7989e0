#include "puzzle/unknowns.hpp"

#include <algorithm>
#include <limits>

#include "puzzle/partition.hpp"
#include "puzzle/puzzle.hpp"

namespace lens {

bool share_an_area(const Layout& layout, const Board& full, Cell a, Cell b) {
  const Shape& shape = layout.shape;
  return layout.hides(Hides::kAreas) ? area_at(shape, full, a) == area_at(shape, full, b)
                                     : shape.regions()[a] == shape.regions()[b];
}

bool Unknowns::is_too_large() const {
  constexpr long kMostClauses = 2'000'000;
  return std::ssize(any_of_) + other_clauses_ > kMostClauses;
}

int Unknowns::value_count(Variable variable) const {
  return variable < shape_.cell_count() ? shape_.size() : value_counts_[variable - shape_.cell_count()];
}

Variable Unknowns::add(int value_count) {
  if (value_count > kMostValues) other_clauses_ = std::numeric_limits<int>::max();
  value_counts_.push_back(std::min(value_count, kMostValues));
  return shape_.cell_count() + static_cast<int>(value_counts_.size()) - 1;
}

Variable Unknowns::modifier_of(Cell cell) {
  const auto [known, is_new] = modifiers_.try_emplace(cell);
  if (is_new) known->second = add(static_cast<int>(valuation_.modifiers.size()) + 1);
  return known->second;
}

Variable Unknowns::count_of(Cell cell) {
  const auto [known, is_new] = counts_.try_emplace(cell);
  if (!is_new) return known->second;
  const std::vector<double> counts = valuation_.counts(shape_.size());
  known->second = add(static_cast<int>(counts.size()));
  require_function(cell, modifier_of(cell), known->second, [&](int value, int modifier) {
    return 1 + static_cast<int>(std::ranges::find(counts, valuation_.count_of(value, modifier - 1)) -
                                counts.begin());
  });
  return known->second;
}

Variable Unknowns::together(Cell a, Cell b) {
  const auto [known, is_new] = together_.try_emplace(std::minmax(a, b));
  if (is_new) known->second = add(2);
  return known->second;
}

const std::vector<Variable>& Unknowns::hide_colours() {
  while (std::ssize(colours_) < shape_.cell_count()) colours_.push_back(add(2));
  return colours_;
}

void Unknowns::require_one(const std::vector<Case>& cases) {
  require_any(cases);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      require_any({{cases[i].variable, ~cases[i].values}, {cases[j].variable, ~cases[j].values}});
  }
}

// Any two of the three narrow the third, and so does any one.
void Unknowns::require_function(Variable a, Variable b, Variable result,
                                const std::function<int(int, int)>& function) {
  if (is_too_large()) return;
  const std::array variables = {a, b, result};
  std::vector<std::array<int, 3>> rows;
  for (int x = 1; x <= value_count(a); ++x) {
    for (int y = 1; y <= value_count(b); ++y) rows.push_back({x, y, function(x, y)});
  }
  for (int first = 0; first < 3; ++first) {
    const int second = (first + 1) % 3;
    const int third = (first + 2) % 3;
    std::map<std::pair<int, int>, ValueSet> thirds;
    for (const std::array<int, 3>& row : rows) thirds[{row[first], row[second]}] |= just(row[third]);
    for (const auto& [known, values] : thirds)
      require_any({{variables[first], ~just(known.first)},
                   {variables[second], ~just(known.second)},
                   {variables[third], values}});
    require_pair(variables[first], variables[second], [&](int x, int y) { return thirds.contains({x, y}); });
  }
}

void Unknowns::require_pair(Variable a, Variable b, const std::function<bool(int, int)>& allows) {
  if (is_too_large()) return;
  std::array<ValueSet, kMostValues> firsts{};
  for (int x = 1; x <= value_count(a); ++x) {
    ValueSet seconds = 0;
    for (int y = 1; y <= value_count(b); ++y) {
      if (!allows(x, y)) continue;
      seconds |= just(y);
      firsts[y - 1] |= just(x);
    }
    require_any({{a, ~just(x)}, {b, seconds}});
  }
  for (int y = 1; y <= value_count(b); ++y) require_any({{b, ~just(y)}, {a, firsts[y - 1]}});
}

void Unknowns::require_run(std::vector<Variable> variables, const Automaton& automaton) {
  constexpr long kClausesPerEdge = 4;
  if (is_too_large()) return;
  Automaton bounded = automaton;
  bounded.step = [&](Automaton::State state, int index, int value) {
    return value <= value_count(variables[index]) ? automaton.step(state, index, value) : std::nullopt;
  };
  const int most =
      value_count(std::ranges::max(variables, {}, [&](Variable each) { return value_count(each); }));
  Paths paths = paths_of(bounded, static_cast<int>(variables.size()), most);
  for (const std::vector<Paths::Edge>& layer : paths.layers)
    other_clauses_ += kClausesPerEdge * std::ssize(layer);
  runs_.push_back({std::move(variables), std::move(paths)});
}

void Unknowns::require_sum(Sum sum) {
  long values = 0;
  for (const auto& [variable, amounts] : sum.terms) values += std::ssize(amounts);
  other_clauses_ += 4 * values * values;
  sums_.push_back(std::move(sum));
}

void Unknowns::finish() {
  if (hides_regions_) {
    for (const auto [first, second] : shape_.borders()) together(first, second);
  }
  for (const auto& [cells, variable] : together_) {
    const auto [a, b] = cells;
    if (!colours_.empty()) {
      require_function(colours_[a], colours_[b], variable, [](int x, int y) { return x == y ? 2 : 1; });
    } else if (!hides_regions_) {
      require_any({{variable, shape_.regions()[a] == shape_.regions()[b] ? kYes : kNo}});
    }
  }
}

Board Unknowns::layers(const Board& values) const {
  const int count = shape_.cell_count();
  Board layers(2 * count);
  for (const auto& [cell, variable] : modifiers_) layers[cell] = values[variable] - 1;
  for (Cell cell = 0; cell < std::ssize(colours_); ++cell) layers[count + cell] = values[colours_[cell]];
  if (!hides_regions_) return layers;
  const auto is_wall = [&](Border border) {
    return just(values[together_.at({border.first, border.second})]) == kNo;
  };
  std::ranges::copy(connected_parts(shape_, is_wall), layers.begin() + count);
  return layers;
}

}  // namespace lens
