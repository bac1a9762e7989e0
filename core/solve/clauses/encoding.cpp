#include "solve/clauses/encoding.hpp"

#include <algorithm>
#include <map>

#include "puzzle/derived_sums.hpp"
#include "puzzle/sums.hpp"
#include "solve/clauses/number.hpp"
#include "solve/clauses/path_clauses.hpp"

namespace lens::clauses {
namespace {

// "This cage has a 7" settles more than a guess at one cell does.
constexpr double kValueInGroupInterest = 2;
// Longer derived sums slow each step by more than they save, unless they lie within one house.
constexpr int kMostDerivedCells = 4;
// Two houses that differ in no more cells than this are told that those hold the same digits.
constexpr int kMostLeftoverCells = 4;
// These two bound the memory, to about 100 MB. A sum takes about the square of its cells times the values.
constexpr long kMostClauses = 2'000'000;
constexpr long kMostCellValuesInSum = 400;

class Encoder {
 public:
  Encoder(const Constraints& constraints, const CellLiterals& cells, ClauseSolver& solver)
      : constraints_(constraints), size_(constraints.shape().size()), cells_(cells), solver_(solver) {
    for (const House& house : constraints.houses()) houses_.push_back(AnyCells::of(house.cells));
    for (const Constraint& constraint : constraints.list()) {
      if (constraint.keeps_cells_apart() && std::ssize(constraint.cells) == size_)
        houses_.push_back(AnyCells::of(constraint.cells));
    }
  }

  std::vector<const Constraint*> run() {
    add_peers();
    add_houses();
    std::vector<const Constraint*> left_out;
    for (const Constraint& constraint : constraints_.list()) {
      const bool fits = solver_.clauses_given() < kMostClauses &&
                        (std::ssize(constraint.cells) * size_ <= kMostCellValuesInSum ||
                         std::holds_alternative<Paths>(constraint.demand));
      if (fits) std::visit([&](const auto& demand) { add(constraint.cells, demand); }, constraint.demand);
      if (!fits || std::holds_alternative<Filter>(constraint.demand)) left_out.push_back(&constraint);
    }
    add_derived_sums();
    tie_groups_to_houses();
    return left_out;
  }

 private:
  void add_peers() {
    for (Cell cell = 0; cell < constraints_.shape().cell_count(); ++cell) {
      constraints_.peers()[cell].for_each([&](Cell peer) {
        for_each_value(peer < cell ? cells_.candidates(cell) & cells_.candidates(peer) : 0, [&](int value) {
          solver_.add({~cells_.holds(cell, value), ~cells_.holds(peer, value)});
        });
      });
    }
  }

  void add_houses() {
    for (auto house = houses_.begin(); house != houses_.end(); ++house) {
      const std::vector<Cell> list = house->list();
      for (int value = 1; value <= size_; ++value) solver_.add(cells_.or_is_among({}, list, value));
      for (auto other = houses_.begin(); other != house && solver_.clauses_given() < kMostClauses; ++other) {
        if ((*house - *other).count() > std::min(kMostLeftoverCells, size_ / 2)) continue;
        const ByValue& own = values_in((*house - *other).list());
        const ByValue& theirs = values_in((*other - *house).list());
        for (int index = 0; index < size_; ++index) {
          solver_.add({~own[index], theirs[index]});
          solver_.add({own[index], ~theirs[index]});
        }
      }
    }
  }

  void add_derived_sums() {
    std::vector<AnyCells> known;
    for (const DerivedSum& derived : derived_sums(constraints_)) {
      const bool is_within_house = derived.houses.size() == 1 && !derived.is_outside;
      const int count = derived.cells.count();
      if (count == 0 || (count > kMostDerivedCells && !is_within_house) ||
          std::ranges::count(known, derived.cells) > 0)
        continue;
      known.push_back(derived.cells);
      Constraint sum{.cells = derived.cells.list(),
                     .demand = WeightedSum{std::vector(count, 1), derived.sum}};
      sum.note_peers(constraints_.peers());
      add(sum.cells, std::get<WeightedSum>(sum.demand));
    }
  }

  // A digit that a group lacks is elsewhere in its house.
  void tie_groups_to_houses() {
    for (const auto& [group, inside] : values_in_) {
      const AnyCells own = AnyCells::of(group);
      for (const AnyCells& house : houses_) {
        if (!own.within(house) || solver_.clauses_given() > kMostClauses) continue;
        const std::vector<Cell> rest = (house - own).list();
        for (int value = 1; value <= size_; ++value)
          solver_.add(cells_.or_is_among({inside[value - 1]}, rest, value));
      }
    }
  }

  // "One of these cells holds that value."
  const ByValue& values_in(const std::vector<Cell>& group) {
    const auto [entry, is_new] = values_in_.try_emplace(group);
    for (int value = 1; is_new && value <= size_; ++value) {
      Clause places = cells_.or_is_among({}, group, value);
      const Literal somewhere = entry->second[value - 1] = places.empty() ? kNever
                                                           : places.size() == 1
                                                               ? places[0]
                                                               : solver_.add_variable(kValueInGroupInterest);
      if (places.size() < 2) continue;
      for (const Literal here : places) solver_.add({~here, somewhere});
      places.push_back(~somewhere);
      solver_.add(places);

      std::optional<AnyCells> seeing;
      for (const Cell cell : group) {
        const AnyCells& peers = constraints_.peers()[cell];
        if (cells_.holds(cell, value) != kNever) seeing = seeing.value_or(peers) & peers;
      }
      seeing->for_each([&](Cell cell) { solver_.add({~somewhere, ~cells_.holds(cell, value)}); });
    }
    return entry->second;
  }

  void choose_set(const std::vector<Cell>& group, std::span<const ValueSet> sets) {
    const ByValue& inside = values_in(group);
    Clause choices;
    std::array<std::array<Clause, 2>, Shape::kMaxSize> without_and_with;
    for (const ValueSet set : sets) {
      std::vector<ValueSet> values;
      values.reserve(group.size());
      for (const Cell cell : group) values.push_back(cells_.candidates(cell));
      narrow_to_sets(values, {&set, 1});
      if (values[0] == 0) continue;
      const Literal chosen = choices.emplace_back(solver_.add_variable());
      for (int index = 0; index < size_; ++index) {
        const bool has_value = (set & just(index + 1)) != 0;
        solver_.add({~chosen, has_value ? inside[index] : ~inside[index]});
        without_and_with[index][has_value ? 1 : 0].push_back(chosen);
      }
    }
    solver_.add(choices);
    for (int index = 0; index < size_; ++index) {
      auto& [without, with] = without_and_with[index];
      without.push_back(inside[index]);
      with.push_back(~inside[index]);
      solver_.add(without);
      solver_.add(with);
    }
  }

  // Of cells that differ.
  const Number& total_of(const std::vector<Cell>& group) {
    const auto [entry, is_new] = totals_.try_emplace(group);
    Number& total = entry->second;
    if (!is_new) return total;
    const auto count = static_cast<int>(group.size());
    if (count == 1) {
      std::vector<int> values;
      for_each_value(cells_.candidates(group[0]), [&](int value) { values.push_back(value); });
      return total = number_from(std::move(values), cells_.or_holds({}, group[0], ~0U), solver_);
    }
    const Number& first = total_of({group.begin(), group.begin() + count / 2});
    const Number& second = total_of({group.begin() + count / 2, group.end()});
    total = sum_of(first, second, triangle(count), triangle(size_) - triangle(size_ - count), solver_);
    values_in(group);
    for (int bound = 1; bound <= size_; ++bound) {
      Clause above = {total.at_least(count * bound + triangle(count - 1))};
      Clause below = {total.at_most(count * bound - triangle(count - 1))};
      for (const Cell cell : group) {
        above.push_back(~total_of({cell}).at_least(bound));
        below.push_back(~total_of({cell}).at_most(bound));
      }
      solver_.add(above);
      solver_.add(below);
    }
    return total;
  }

  void add(const std::vector<Cell>& group, const Distinct& distinct) {
    if (distinct.sum) choose_set(group, combinations(size_, static_cast<int>(group.size()), *distinct.sum));
  }

  void add(const std::vector<Cell>& pair, const PairTable& table) {
    const Cell first = pair[0];
    const Cell second = pair[1];
    for (int value = 1; value <= size_; ++value) {
      const Literal is_first = cells_.holds(first, value);
      solver_.add(cells_.or_holds({~is_first}, second, table.seconds_for_first[value - 1]));
      solver_.add(cells_.or_holds({~cells_.holds(second, value)}, first, table.firsts_for_second[value - 1]));
      for_each_value(cells_.candidates(second) & ~table.seconds_for_first[value - 1] & ~just(value),
                     [&](int banned) {
                       solver_.add({~is_first, ~cells_.holds(second, banned)});
                     });
    }
  }

  void add(const std::vector<Cell>& single, const Limit& limit) {
    solver_.add(cells_.or_holds({}, single[0], limit.values));
  }

  void add(const std::vector<Cell>& terms, const WeightedSum& sum) {
    if (sum.group_sizes.size() == 1 && sum.weights[0] == 1) return add(terms, Distinct{sum.total});
    std::vector<Number> parts;
    auto first = terms.begin();
    for (const int count : sum.group_sizes) {
      parts.push_back(total_of({first, first + count}).scaled(sum.weights[first - terms.begin()]));
      first += count;
    }
    add_equation(parts, sum.total, solver_);
  }

  void add(const std::vector<Cell>& group, const OneOfSets& choice) { choose_set(group, choice.sets); }

  // A value that is needed n times is in any choice of the cells that leaves out fewer than n.
  void add(const std::vector<Cell>& few, const Contains& contains) {
    for (const int value : contains.values) {
      for (unsigned left_out = 0; left_out < 1U << few.size(); ++left_out) {
        if (std::popcount(left_out) + 1 != std::ranges::count(contains.values, value)) continue;
        Clause places;
        for (std::size_t i = 0; i < few.size(); ++i)
          places.push_back((left_out >> i & 1) != 0 ? kNever : cells_.holds(few[i], value));
        solver_.add(places);
      }
    }
  }

  void add(const std::vector<Cell>& cells, const Paths& paths) { add_paths(cells, paths, cells_, solver_); }

  static void add(const std::vector<Cell>& /*cells*/, const Filter& /*filter*/) {}

  const Constraints& constraints_;
  int size_;
  const CellLiterals& cells_;
  ClauseSolver& solver_;
  std::vector<AnyCells> houses_;  // with the cages that are as large
  std::map<std::vector<Cell>, ByValue> values_in_;
  std::map<std::vector<Cell>, Number> totals_;
};

}  // namespace

std::vector<const Constraint*> encode(const Constraints& constraints, const CellLiterals& cells,
                                      ClauseSolver& solver) {
  return Encoder(constraints, cells, solver).run();
}

}  // namespace lens::clauses
