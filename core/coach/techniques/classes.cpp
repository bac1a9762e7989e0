// A house has only so many low, high, odd or even digits. Once its clues need them all, no other cell has
// one.
#include <algorithm>

#include "coach/techniques/filler.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

struct Claim {
  const Clue* clue;
  Cells cells;  // its empty ones in the house, but for those of the claims before it
};

std::vector<ValueSet> classes_up_to(int size) {
  const ValueSet all = values_up_to(size);
  const ValueSet odd = all & 0x5555;
  std::vector<ValueSet> classes = {odd, all & ~odd};
  for (int count = 1; count < size; ++count) {
    const ValueSet low = values_up_to(count);
    const ValueSet high = all & ~values_up_to(size - count);
    classes.insert(classes.end(), {low, high});
    if (2 * count < size) classes.insert(classes.end(), {low | high, all & ~(low | high)});
  }
  return classes;
}

// How many of its cells are of the class, however the clue is filled.
int least_count(const Position& position, const Claim& claim, ValueSet digits, const Options& options) {
  constexpr int kTries = 300;
  std::vector<Constraint> constraints(claim.clue->constraints.begin(), claim.clue->constraints.end());
  int most = 0;
  constraints.push_back({0, claim.cells.list(), Filter{[&](std::span<ValueSet> values) {
                           const auto sure = std::ranges::count_if(
                               values, [&](ValueSet each) { return (each & ~digits) == 0; });
                           for (ValueSet& each : values)
                             each &= sure == most && (each & ~digits) != 0 ? ~digits : kAnyValue;
                           return sure <= most;
                         }}});
  while (most < claim.cells.count() &&
         !Filler(position, constraints, claim.clue->cells, options, kTries).can_be_filled())
    ++most;
  return most;
}

// What takes the class's digits in a house.
struct Count {
  std::vector<std::pair<const Clue*, int>> needs;
  Cells sure;   // cells that are of the class by themselves
  Cells taken;  // those, and the cells of the clues that need some
  int total = 0;
};

Count count_in(const Position& position, const Cells& open, const std::vector<Claim>& claims, ValueSet digits,
               const Options& options) {
  Count count;
  const auto sure_among = [&](const Cells& cells) {
    Cells sure;
    cells.for_each([&](Cell cell) {
      if ((options[cell] & ~digits) == 0) sure.add(cell);
    });
    return sure;
  };
  for (const Claim& claim : claims) {
    const int least = least_count(position, claim, digits, options);
    if (least <= sure_among(claim.cells).count()) continue;
    count.needs.emplace_back(claim.clue, least);
    count.taken |= claim.cells;
    count.total += least;
  }
  count.sure = sure_among(open - count.taken);
  count.taken |= count.sure;
  count.total += count.sure.count();
  return count;
}

Telling count_text(const Position& position, const HouseCells& house, ValueSet digits, const Count& count,
                   const std::string& outcome) {
  Telling told;
  std::vector<std::string> shares;
  for (const auto& [clue, least] : count.needs) {
    const Rule& rule = position.layout().rules[clue->rule()];
    told.rules.push_back(rule.kind->wording(rule, position.layout()));
    shares.push_back(fmt::format("{} needs {}", clue_name(position, *clue), least));
  }
  if (count.sure.any())
    shares.push_back(fmt::format("{} can hold no others", names_of(position, count.sure)));
  told.reasoning = fmt::format("In {}, count the digits {}: {}. That uses them up, so {}.", house.name,
                               digits_of(position, digits), listed(shares), outcome);
  return told;
}

bool add_counts(const Position& position, Findings& findings, const HouseCells& house,
                const std::vector<Claim>& claims, const Cells& cells) {
  const Cells open = house.cells & position.open();
  ValueSet missing = values_up_to(position.size());
  (house.cells - open).for_each([&](Cell cell) { missing &= ~just(position.board()[cell]); });
  std::vector<ValueSet> classes = classes_up_to(position.size());
  for (ValueSet& digits : classes) digits &= missing;
  std::ranges::sort(classes);
  classes.erase(std::ranges::unique(classes).begin(), classes.end());
  const Options options = position.options();
  bool has_found = false;
  for (const ValueSet digits : classes) {
    const auto narrow = [&position, open, claims, digits](Options& values, const Cells& /*targets*/) {
      const Count count = count_in(position, open, claims, digits, values);
      if (count.total == std::popcount(digits) && !count.needs.empty())
        (open - count.taken).for_each([&](Cell cell) { values[cell] &= ~digits; });
      return count.total <= std::popcount(digits);
    };
    const auto tell = [&position, &house, open, claims, digits](const Options& before, const Options& after,
                                                                const Cells& targets) {
      return count_text(position, house, digits, count_in(position, open, claims, digits, before),
                        narrowed(position, before, after, targets));
    };
    Deduction step(position, "Counting Digits", kClassesRating, std::popcount(digits));
    step.show(cells, 0);
    if (!has_several(digits) ||
        !step.argue(std::make_shared<const Argument>(Argument{cells, narrow, tell}), options, open))
      continue;
    step.look_at({&house});
    findings.add(std::move(step));
    has_found = true;
  }
  return has_found;
}

}  // namespace

void find_class_counts(const Position& position, Findings& findings) {
  constexpr int kMostCellsOfAClue = 9;
  for (int index = 0; index < std::ssize(position.houses()) && findings.wants(kClassesRating); ++index) {
    const HouseCells& house = position.houses()[index];
    std::vector<Claim> claims;
    Cells cells = house.cells;
    Cells left = house.cells & position.open();
    for (const Clue& clue : position.clues_and_cages()) {
      if (!(clue.cells & left).several() || (clue.cells & position.open()).count() > kMostCellsOfAClue)
        continue;
      left = left - claims.emplace_back(Claim{&clue, clue.cells & left}).cells;
      cells |= clue.cells;
    }
    if (!claims.empty())
      position.search_once({Position::Finder::kClasses, index}, cells,
                           [&] { return add_counts(position, findings, house, claims, cells); });
  }
}

}  // namespace lens::coach
