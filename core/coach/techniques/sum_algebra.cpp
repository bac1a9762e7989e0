// Houses have known totals, and so have cages, arrows and other sums. Taking the one from the other leaves a
// sum of a few cells, whose least and most may say something. Two sets of houses that overlap leave cells
// with the same digits.
#include <algorithm>

#include "coach/tally/equation.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// By how many cells `equation` gets shorter if `other` is added.
int gain_from(const Equation& equation, const Equation& other, int times) {
  int gain = 0;
  for (const auto& [cell, weight] : other.weights) {
    const auto own = equation.weights.find(cell);
    gain += own == equation.weights.end() ? -1 : static_cast<int>(own->second + times * weight == 0);
  }
  return gain;
}

Equation area_of(const Position& position, const std::vector<int>& added,
                 const std::vector<int>& taken = {}) {
  Equation area;
  for (const int house : added) area.add(Equation::of_house(position, house), 1);
  for (const int house : taken) area.add(Equation::of_house(position, house), -1);
  return area;
}

// Lines less as many regions that lie mostly within them, and Phistomefel's ring.
std::vector<Equation> balanced_areas(const Position& position) {
  const std::vector<HouseCells>& houses = position.houses();
  std::vector<Equation> areas;
  for (const std::vector<int>& lines : position.summable_areas()) {
    if (houses[lines[0]].type != House::Type::kRow && houses[lines[0]].type != House::Type::kColumn) continue;
    Cells whole;
    for (const int line : lines) whole |= houses[line].cells;
    std::vector<int> regions;
    for (int index = 0; index < std::ssize(houses); ++index) {
      if (houses[index].type == House::Type::kRegion &&
          2 * (houses[index].cells & whole).count() > position.size())
        regions.push_back(index);
    }
    if (regions.size() != lines.size()) continue;
    if (Equation area = area_of(position, lines, regions); !area.weights.empty())
      areas.push_back(std::move(area));
  }
  // Columns 1, 2, 8 and 9, less rows 3 and 7 and boxes 4 and 6.
  if (position.shape() == Shape()) areas.push_back(area_of(position, {9, 10, 16, 17}, {2, 6, 21, 23}));
  return areas;
}

void add_sum(const Position& position, Findings& findings, const Equation& equation,
             Position::Search search) {
  constexpr int kMostOpenCells = 16;
  const Cells cells = equation.cells();
  const int count = (cells & position.open()).count();
  const int tenths = std::min(count + static_cast<int>(equation.sums.size()), 18) / 2;
  const float rating = kSumsRating + static_cast<float>(tenths) / 10;
  if (count == 0 || count > kMostOpenCells || !findings.wants(rating, count)) return;
  position.search_once(search, cells, [&] {
    WeightedSum sum{.total = equation.total};
    for (const auto& term : equation.weights) sum.weights.push_back(term.second);
    Constraint left{0, cells.list(), std::move(sum)};
    left.note_peers(position.peers());
    const auto narrow = [&position, left](Options& values, const Cells& /*targets*/) {
      return narrow_by({&left, 1}, values, position.size());
    };
    const auto tell = [&position, equation](const Options& before, const Options& after,
                                            const Cells& targets) {
      return Telling{
          fmt::format("{}, so {}.", sum_text(position, equation), narrowed(position, before, after, targets)),
          rules_of(position, equation), sides_of(equation)};
    };
    Deduction step(position, "Innies and Outies", rating, count);
    step.show(cells, 0);
    if (!step.argue(std::make_shared<const Argument>(Argument{cells, narrow, tell}), position.options(),
                    cells & position.open()))
      return false;
    step.look_at(equation.houses_with(position, 1));
    step.cited.houses = equation.houses;
    step.cited.clues = equation.sums;
    findings.add(std::move(step));
    return true;
  });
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
  std::vector<Equation> sums;
  for (int index = 0; index < std::ssize(position.constraints()); ++index) {
    if (std::optional<Equation> sum = Equation::of_sum(position, index)) sums.push_back(std::move(*sum));
  }
  if (sums.empty() || position.layout().lowest_digit() != 1) return;
  std::vector<Equation> areas = balanced_areas(position);
  for (const std::vector<int>& houses : position.summable_areas()) areas.push_back(area_of(position, houses));
  for (int index = 0; index < std::ssize(areas); ++index) {
    // From the clues that shorten it most to those that only touch it.
    Equation equation = areas[index];
    const Cells area = equation.cells();
    std::vector<bool> is_used(sums.size());
    for (const int least_gain : {2, 1, 0, -1}) {
      const std::size_t before = equation.sums.size();
      for (std::size_t sum = 0; sum < sums.size(); ++sum) {
        const Equation& clue = sums[sum];
        const int times = gain_from(equation, clue, 1) > gain_from(equation, clue, -1) ? 1 : -1;
        if (is_used[sum] || gain_from(equation, clue, times) < least_gain ||
            !clue.cells().meets(area & equation.cells()))
          continue;
        equation.add(clue, times);
        is_used[sum] = true;
      }
      if (equation.sums.size() > before)
        add_sum(position, findings, equation, {Position::Finder::kSums, index, least_gain});
    }
  }
}

void find_leftovers(const Position& position, Findings& findings) {
  if (position.summable_areas().empty()) return;
  for (const Equation& area : balanced_areas(position)) {
    const std::array<Cells, 2> sides = {area.cells(1), area.cells(-1)};
    const Cells cells = sides[0] | sides[1];
    const auto narrow = [&position, sides](Options& values, const Cells& /*targets*/) {
      return narrow_to_same_digits(sides, values, position.size());
    };
    const auto tell = [&position, area, sides](const Options& before, const Options& after,
                                               const Cells& targets) {
      return Telling{
          fmt::format("The same digits are in {} as in {}. Without the cells that they share, {} hold the "
                      "digits of {}. So {}.",
                      houses_text(position, area, 1), houses_text(position, area, -1),
                      names_of(position, sides[0]), names_of(position, sides[1]),
                      narrowed(position, before, after, targets)),
          {},
          sides_of(area)};
    };
    Deduction step(position, "Law of Leftovers", kLeftoversRating, cells.count());
    step.show(cells, 0);
    if (!step.argue(std::make_shared<const Argument>(Argument{cells, narrow, tell}), position.options(),
                    cells & position.open()))
      continue;
    step.look_at(area.houses_with(position, 1));
    step.cited.houses = area.houses;
    findings.add(std::move(step));
  }
}

}  // namespace lens::coach
