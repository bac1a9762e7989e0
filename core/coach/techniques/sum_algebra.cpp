// Houses have known totals, and so have cages, arrows and other sums. Taking the one from the other leaves a
// sum of a few cells, whose least and most may say something. Two sets of houses that overlap leave cells
// with the same digits.
#include <algorithm>
#include <map>

#include "coach/techniques/techniques.hpp"
#include "puzzle/sums.hpp"

namespace lens::coach {
namespace {

// The cells, each times its weight, add up to `total`.
struct Equation {
  std::map<Cell, int> weights;
  int total = 0;

  void add(const Equation& other, int times) {
    for (const auto& [cell, weight] : other.weights) {
      weights[cell] += times * weight;
      if (weights[cell] == 0) weights.erase(cell);
    }
    total += times * other.total;
  }
  // By how many cells it gets shorter if `other` is added.
  [[nodiscard]] int gain_from(const Equation& other, int times) const {
    int gain = 0;
    for (const auto& [cell, weight] : other.weights) {
      const auto own = weights.find(cell);
      gain += own == weights.end() ? -1 : static_cast<int>(own->second + times * weight == 0);
    }
    return gain;
  }
  [[nodiscard]] Cells cells(int sign = 0) const {
    Cells some;
    for (const auto& [cell, weight] : weights) {
      if (weight * sign >= 0) some.add(cell);
    }
    return some;
  }
};

// Houses less others, if any.
struct Area {
  Equation equation;
  std::vector<const HouseCells*> added;
  std::vector<const HouseCells*> taken;
};

Area area_of(const Position& position, std::vector<const HouseCells*> added,
             std::vector<const HouseCells*> taken = {}) {
  Area area{{}, std::move(added), std::move(taken)};
  for (const int sign : {1, -1}) {
    for (const HouseCells* house : sign > 0 ? area.added : area.taken) {
      Equation own{{}, triangle(position.size())};
      for (const Cell cell : house->list) own.weights[cell] = 1;
      area.equation.add(own, sign);
    }
  }
  return area;
}

std::vector<const HouseCells*> houses_at(const Position& position, const std::vector<int>& indices) {
  std::vector<const HouseCells*> houses;
  houses.reserve(indices.size());
  for (const int index : indices) houses.push_back(&position.houses()[index]);
  return houses;
}

// Lines less as many regions that lie mostly within them, and Phistomefel's ring.
std::vector<Area> balanced_areas(const Position& position) {
  std::vector<Area> areas;
  for (const std::vector<int>& indices : position.summable_areas()) {
    const std::vector<const HouseCells*> lines = houses_at(position, indices);
    if (lines[0]->type != House::Type::kRow && lines[0]->type != House::Type::kColumn) continue;
    Cells whole;
    for (const HouseCells* line : lines) whole |= line->cells;
    std::vector<const HouseCells*> regions;
    for (const HouseCells& house : position.houses()) {
      if (house.type == House::Type::kRegion && 2 * (house.cells & whole).count() > position.size())
        regions.push_back(&house);
    }
    if (regions.size() != lines.size()) continue;
    if (Area area = area_of(position, lines, regions); !area.equation.weights.empty())
      areas.push_back(std::move(area));
  }
  // Columns 1, 2, 8 and 9, less rows 3 and 7 and boxes 4 and 6.
  if (position.shape() == Shape())
    areas.push_back(
        area_of(position, houses_at(position, {9, 10, 16, 17}), houses_at(position, {2, 6, 21, 23})));
  return areas;
}

std::string sum_text(const Position& position, const Equation& equation) {
  std::array<std::string, 2> sides;
  int rest = equation.total;
  for (const auto& [cell, weight] : equation.weights) {
    if (!position.open().has(cell)) {
      rest -= weight * position.board()[cell];
      continue;
    }
    std::string& side = sides[weight > 0 ? 0 : 1];
    side += fmt::format("{}{}{}", side.empty() ? "" : "+",
                        std::abs(weight) == 1 ? "" : fmt::format("{}×", std::abs(weight)),
                        name_of(position, cell));
  }
  if (sides[0].empty() || sides[1].empty())
    return fmt::format("{}{} = {}", sides[0], sides[1], sides[0].empty() ? -rest : rest);
  return fmt::format("{} = {}{}", sides[0], sides[1], rest == 0 ? "" : fmt::format("{:+}", rest));
}

std::string area_text(const Position& position, const Area& area) {
  if (!area.taken.empty())
    return fmt::format("The digits of {} have the same total as those of {}", names_of(area.added),
                       names_of(area.taken));
  return fmt::format("The digits of {} add up to {}", names_of(area.added),
                     triangle(position.size()) * std::ssize(area.added));
}

void add_sum(const Position& position, Findings& findings, const Area& area, const Equation& equation,
             const std::vector<int>& rules, Position::Search search) {
  constexpr int kMostOpenCells = 16;
  const Cells cells = equation.cells();
  const int count = (cells & position.open()).count();
  const int tenths = std::min(count + static_cast<int>(rules.size()), 18) / 2;
  const float rating = kSumsRating + static_cast<float>(tenths) / 10;
  if (rules.empty() || count == 0 || count > kMostOpenCells || !findings.wants(rating, count)) return;
  position.search_once(search, cells, [&] {
    WeightedSum sum{.total = equation.total};
    for (const auto& term : equation.weights) sum.weights.push_back(term.second);
    Constraint left{0, cells.list(), std::move(sum)};
    left.note_peers(position.peers());
    const auto narrow = [&position, left](Options& values, const Cells& /*targets*/) {
      return narrow_by({&left, 1}, values, position.size());
    };
    const auto tell = [&position, area, equation, rules](const Options& before, const Options& after,
                                                         const Cells& targets) {
      std::vector<std::string> names;
      names.reserve(rules.size());
      for (const int rule : rules) names.push_back(rule_name(position, rule));
      return Telling{fmt::format("{}. With {}, that leaves {}, so {}.", area_text(position, area),
                                 listed(names), sum_text(position, equation),
                                 narrowed(position, before, after, targets))};
    };
    Deduction step(position, "Innies and Outies", rating, count);
    step.show(cells, 0);
    if (!step.argue(std::make_shared<const Argument>(Argument{cells, narrow, tell}), position.options(),
                    cells & position.open()))
      return false;
    step.look_at(area.added);
    findings.add(std::move(step));
    return true;
  });
}

// Each with the index of its rule.
std::vector<std::pair<int, Equation>> sums_of_clues(const Position& position) {
  std::vector<std::pair<int, Equation>> sums;
  for (const Constraint& each : position.constraints()) {
    const auto* cage = std::get_if<Distinct>(&each.demand);
    const auto* sum = std::get_if<WeightedSum>(&each.demand);
    if (sum == nullptr && (cage == nullptr || !cage->sum)) continue;
    Equation equation{{}, sum != nullptr ? sum->total : *cage->sum};
    for (std::size_t i = 0; i < each.cells.size(); ++i)
      equation.weights[each.cells[i]] = sum != nullptr ? sum->weights[i] : 1;
    sums.emplace_back(each.rule, std::move(equation));
  }
  return sums;
}

// Both sides hold the same digits, as often.
bool narrow_to_same_digits(const std::array<Cells, 2>& sides, Options& values, int size) {
  for (int value = 1; value <= size; ++value) {
    for (int side = 0; side < 2; ++side) {
      int sure_here = 0;
      int possible_there = 0;
      sides[side].for_each([&](Cell cell) { sure_here += static_cast<int>(values[cell] == just(value)); });
      sides[1 - side].for_each(
          [&](Cell cell) { possible_there += static_cast<int>((values[cell] & just(value)) != 0); });
      if (sure_here > possible_there) return false;
      if (sure_here < possible_there) continue;
      sides[side].for_each(
          [&](Cell cell) { values[cell] &= values[cell] == just(value) ? kAnyValue : ~just(value); });
      sides[1 - side].for_each(
          [&](Cell cell) { values[cell] &= (values[cell] & just(value)) != 0 ? just(value) : kAnyValue; });
    }
  }
  return true;
}

}  // namespace

void find_sums(const Position& position, Findings& findings) {
  const std::vector<std::pair<int, Equation>> sums = sums_of_clues(position);
  if (sums.empty() || position.layout().lowest_digit() != 1) return;
  std::vector<Area> areas = balanced_areas(position);
  for (const std::vector<int>& indices : position.summable_areas())
    areas.push_back(area_of(position, houses_at(position, indices)));
  for (int index = 0; index < std::ssize(areas); ++index) {
    // From the clues that shorten it most to those that only touch it.
    Equation equation = areas[index].equation;
    std::vector<int> rules;
    std::vector<bool> is_used(sums.size());
    for (const int least_gain : {2, 1, 0, -1}) {
      const std::size_t before = rules.size();
      for (std::size_t sum = 0; sum < sums.size(); ++sum) {
        const auto& [rule, clue] = sums[sum];
        const int times = equation.gain_from(clue, 1) > equation.gain_from(clue, -1) ? 1 : -1;
        const int gain = equation.gain_from(clue, times);
        if (is_used[sum] || gain < least_gain ||
            !clue.cells().meets(areas[index].equation.cells() & equation.cells()))
          continue;
        equation.add(clue, times);
        is_used[sum] = true;
        if (std::ranges::count(rules, rule) == 0) rules.push_back(rule);
      }
      if (rules.size() > before)
        add_sum(position, findings, areas[index], equation, rules,
                {Position::Finder::kSums, index, least_gain});
    }
  }
}

void find_leftovers(const Position& position, Findings& findings) {
  if (position.summable_areas().empty()) return;
  for (const Area& area : balanced_areas(position)) {
    const std::array<Cells, 2> sides = {area.equation.cells(1), area.equation.cells(-1)};
    const Cells cells = sides[0] | sides[1];
    const auto narrow = [&position, sides](Options& values, const Cells& /*targets*/) {
      return narrow_to_same_digits(sides, values, position.size());
    };
    const auto tell = [&position, area, sides](const Options& before, const Options& after,
                                               const Cells& targets) {
      return Telling{
          fmt::format("The same digits are in {} as in {}. Without the cells that they share, {} hold the "
                      "digits of {}. So {}.",
                      names_of(area.added), names_of(area.taken), names_of(position, sides[0]),
                      names_of(position, sides[1]), narrowed(position, before, after, targets))};
    };
    Deduction step(position, "Law of Leftovers", kLeftoversRating, cells.count());
    step.show(cells, 0);
    if (!step.argue(std::make_shared<const Argument>(Argument{cells, narrow, tell}), position.options(),
                    cells & position.open()))
      continue;
    step.look_at(area.added);
    findings.add(std::move(step));
  }
}

}  // namespace lens::coach
