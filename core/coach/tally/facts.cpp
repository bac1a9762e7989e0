#include "coach/tally/facts.hpp"

#include <algorithm>

#include "coach/techniques/ways.hpp"

namespace lens::coach {

struct ClueTable {
  Part part;                             // without terms
  std::shared_ptr<const Ways> ways;      // none if it goes by sets of digits
  std::vector<std::vector<int>> totals;  // worth knowing, each with a weight for each filled cell
};

namespace {

constexpr int kUnbounded = 1000;
constexpr std::size_t kStretch = 3;  // the cells of a long line that are taken together

std::vector<Cell> open_among(const Position& position, std::vector<Cell> cells) {
  Cells met;
  std::erase_if(cells, [&](Cell cell) {
    const bool is_new = !met.has(cell);
    met.add(cell);
    return !is_new || !position.open().has(cell);
  });
  return cells;
}

// Of all the cells, of those in one house, and the sum and the difference of any two.
std::vector<std::vector<int>> totals_worth_knowing(const Position& position, const std::vector<Cell>& cells) {
  std::vector<std::vector<int>> totals = {std::vector(cells.size(), 1)};
  for (const HouseCells& house : position.houses()) {
    std::vector<int> weights;
    weights.reserve(cells.size());
    for (const Cell cell : cells) weights.push_back(static_cast<int>(house.cells.has(cell)));
    if (std::ranges::count(weights, 1) > 2) totals.push_back(std::move(weights));
  }
  for (std::size_t second = 1; second < cells.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      for (const int sign : {1, -1}) {
        std::vector<int>& weights = totals.emplace_back(cells.size());
        weights[first] = 1;
        weights[second] = sign;
      }
    }
  }
  std::ranges::sort(totals);
  totals.erase(std::ranges::unique(totals).begin(), totals.end());
  return totals;
}

}  // namespace

FactSources::FactSources(const Position& position) : position_(position) {
  const Options options = position.options();
  for (const Clue& clue : position.clues_and_cages()) add_tables(clue, options);
  for (const HouseCells& house : position.houses()) add_group(house.cells);
  for (const Constraint& each : position.constraints()) {
    if (each.keeps_cells_apart()) add_group(Cells::of(each.cells));
  }
}

FactSources::~FactSources() = default;

// The whole clue if it has few ways. Otherwise each of its constraints, a stretch at a time.
void FactSources::add_tables(const Clue& clue, const Options& options) {
  const auto add = [&](std::span<const Constraint> by, const std::vector<Cell>& cells) {
    if (cells.size() < 2) return true;
    const std::shared_ptr<const Ways> ways = ways_to_fill(position_, by, cells, options);
    if (ways) tables_.push_back({{{}, &clue, by, cells}, ways, totals_worth_knowing(position_, cells)});
    return ways != nullptr;
  };
  if (add(clue.constraints, (clue.cells & position_.open()).list())) return;
  for (const Constraint& each : clue.constraints) {
    const std::vector<Cell> cells = open_among(position_, each.cells);
    if (!digit_sets_of(each, position_.size()).empty() && !cells.empty()) {
      tables_.push_back({{{}, &clue, {&each, 1}}});
    } else if (cells.size() <= kStretch) {
      add({&each, 1}, cells);
    } else if (std::holds_alternative<Paths>(each.demand)) {
      for (auto first = cells.begin(); first + kStretch <= cells.end(); ++first)
        add({&each, 1}, {first, first + kStretch});
    }
  }
}

// It takes in every cell that sees all of it.
void FactSources::add_group(Cells group) {
  group &= position_.open();
  if (!group.several()) return;
  for (Cells seeing = position_.seeing_all(group); seeing.any(); seeing &= position_.peers(seeing.first()))
    group.add(seeing.first());
  if (std::ranges::count(groups_, group) == 0) groups_.push_back(group);
}

Facts::Facts(const FactSources& sources, Measure used)
    : measure(used),
      sources_(sources),
      position_(sources.position_),
      variables_(position_.layout().cell_count(), -1) {
  position_.open().for_each([&](Cell cell) {
    variables_[cell] = static_cast<int>(cells.size());
    cells.push_back(cell);
    int least = kUnbounded;
    int most = 0;
    for_each_value(position_.candidates(cell), [&](int value) {
      least = std::min(least, measure.of(value));
      most = std::max(most, measure.of(value));
    });
    add_part({{{cell, 1}}}, least, most);
    // One cell's bound is quick to see, and in a count it goes without saying.
    rows.back().cost = measure.counted == 0 ? 0.3 : 0.05;
  });
  for (int house = 0; house < std::ssize(position_.houses()); ++house)
    add_equation(Equation::of_house(position_, house, measure));
  for (int index = 0; measure.counted == 0 && index < std::ssize(position_.constraints()); ++index) {
    if (std::optional<Equation> sum = Equation::of_sum(position_, index)) add_equation(std::move(*sum));
  }
  for (const ClueTable& table : sources.tables_) add_parts_of(table);
}

int Facts::digest() const {
  Digest digest;
  for (const Simplex::Row& row : rows) {
    for (const auto& [variable, weight] : row.terms) digest.add(cells[variable] + Shape::kMaxCells * weight);
    for (const double end : {row.least, row.most}) digest.add(std::lround(end));
  }
  return static_cast<int>(digest.value >> 32);
}

void Facts::add_equation(Equation equation) {
  const auto total = static_cast<double>(equation.open_total(position_));
  Simplex::Row row{{}, total, total, 1};
  for (const auto& [cell, weight] : equation.weights) {
    if (variables_[cell] >= 0) row.terms.emplace_back(variables_[cell], weight);
  }
  if (row.terms.empty()) return;
  rows.push_back(std::move(row));
  origins.emplace_back(std::move(equation));
}

void Facts::add_part(Part part, int least, int most) {
  Simplex::Row& row = rows.emplace_back(Simplex::Row{{},
                                                     static_cast<double>(least),
                                                     static_cast<double>(most),
                                                     part.clue != nullptr   ? 1.2
                                                     : measure.counted == 0 ? 0.9
                                                                            : 1.3});
  for (const auto& [cell, weight] : part.terms) row.terms.emplace_back(variables_[cell], weight);
  origins.emplace_back(std::move(part));
}

// Only those that say more than their cells do by themselves.
void Facts::add_parts_of(const ClueTable& table) {
  const auto add = [&](Part part, int least, int most) {
    double plain_least = 0;
    double plain_most = 0;
    for (const auto& [cell, weight] : part.terms) {
      const Simplex::Row& own = rows[variables_[cell]];
      if (own.least == own.most && part.terms.size() == 2) return;
      plain_least += weight * (weight > 0 ? own.least : own.most);
      plain_most += weight * (weight > 0 ? own.most : own.least);
    }
    if (least <= most && (least > plain_least || most < plain_most)) add_part(std::move(part), least, most);
  };
  if (table.part.filled.empty()) {
    Part part = table.part;
    Part negated = part;
    for (const Cell cell : open_among(position_, part.by[0].cells)) {
      part.terms.push_back({cell, 1});
      negated.terms.push_back({cell, -1});
    }
    const Options options = position_.options();
    const int least = least_of(position_, part, measure, options).value_or(Least()).total;
    return add(std::move(part), least,
               -least_of(position_, negated, measure, options).value_or(Least()).total);
  }
  // Many ways are alike in a count.
  Ways patterns;
  if (measure.counted != 0) {
    std::vector<bool> is_known(std::size_t{1} << table.part.filled.size());
    for (Way way : *table.ways) {
      std::size_t pattern = 0;
      for (std::uint8_t& value : std::span(way).first(table.part.filled.size()))
        pattern = 2 * pattern + (value = static_cast<std::uint8_t>(measure.of(value)));
      if (!is_known[pattern]) patterns.push_back(way);
      is_known[pattern] = true;
    }
  }
  for (const std::vector<int>& weights : table.totals) {
    int least = kUnbounded;
    int most = -kUnbounded;
    for (const Way& way : measure.counted != 0 ? patterns : *table.ways) {
      int total = 0;
      for (std::size_t i = 0; i < weights.size(); ++i) total += weights[i] * way[i];
      least = std::min(least, total);
      most = std::max(most, total);
    }
    Part part = table.part;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (weights[i] != 0) part.terms.push_back({part.filled[i], weights[i]});
    }
    add(std::move(part), least, most);
  }
}

void Facts::add_broken_rows(const std::vector<double>& point, double give) {
  constexpr std::size_t kMostAtOnce = 24;
  const std::size_t enough = rows.size() + kMostAtOnce;
  for (auto group = sources_.groups_.begin(); group != sources_.groups_.end() && rows.size() < enough;
       ++group) {
    for (const int sign : {1, -1}) add_broken_row(*group, point, give, sign);
  }
}

// With `sign` 1, the lowest cells of the group against the least that so many can make; with -1, the highest.
void Facts::add_broken_row(const Cells& group, const std::vector<double>& point, double give, int sign) {
  thread_local std::vector<std::pair<double, Cell>> order;
  order.clear();
  group.for_each([&](Cell cell) { order.emplace_back(sign * point[variables_[cell]], cell); });
  std::ranges::sort(order);
  // Whether the first cells can hold a set of digits is told by matching them to the best ones in turn.
  const ValueSet best_class = sign > 0 ? ~measure.counted : measure.counted;
  double level = 0;
  double worst = give + 1e-6;
  std::size_t worst_count = 0;
  int worst_bound = 0;
  ValueSet possible = 0;
  for (std::size_t count = 1; count <= order.size(); ++count) {
    level += order[count - 1].first;
    possible |= position_.candidates(order[count - 1].second);
    ValueSet left = possible;
    int bound = 0;
    for (const auto& [own, cell] : std::span(order).first(count)) {
      const ValueSet candidates = position_.candidates(cell);
      ValueSet choice = 0;
      if (measure.counted != 0) {
        choice = (candidates & best_class) != 0 && (left & best_class) != 0 ? left & best_class
                                                                            : left & ~best_class;
      } else {
        choice = left & (sign > 0 ? ~values_up_to(lowest_value(candidates) - 1)
                                  : values_up_to(highest_value(candidates)));
      }
      if (choice == 0) return;
      const int value = sign > 0 ? lowest_value(choice) : highest_value(choice);
      left &= ~just(value);
      bound += sign * measure.of(value);
    }
    if (count == 1 || bound - level <= worst) continue;
    worst = bound - level;
    worst_count = count;
    worst_bound = bound;
  }
  if (worst_count == 0) return;
  Part part;
  for (const auto& [own, cell] : std::span(order).first(worst_count)) part.terms.push_back({cell, 1});
  std::ranges::sort(part.terms, {}, &Constraints::Term::cell);
  add_part(std::move(part), sign > 0 ? worst_bound : -kUnbounded, sign > 0 ? kUnbounded : -worst_bound);
}

}  // namespace lens::coach
