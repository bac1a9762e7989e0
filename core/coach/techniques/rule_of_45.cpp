#include "coach/techniques/open_sum.hpp"
#include "coach/techniques/techniques.hpp"
#include "puzzle/sums.hpp"

namespace lens::coach {
namespace {

constexpr int kMostOpenSumCells = 5;

void add_derived_sum(const Position& position, Findings& findings, const DerivedSum& derived) {
  const int count = (derived.cells & position.open()).count();
  const int groups = static_cast<int>(derived.houses.size());
  const int tenths = (count == 1 ? 20 : 27 + 4 * count) + 2 * std::min(groups - 1, 4);
  const float rating = static_cast<float>(tenths) / 10;
  const int effort = derived.cells.count();
  if (count == 0 || count > kMostOpenSumCells || !findings.wants(rating, effort)) return;
  const OpenSum open(position, derived.cells, derived.sum);
  Deduction step(position, "Rule of 45", rating, effort);
  open.narrow(position, step, true);
  if (step.eliminations.empty() && !step.placement) return;

  std::vector<const HouseCells*> houses;
  houses.reserve(derived.houses.size());
  for (const int house : derived.houses) houses.push_back(&position.houses()[house]);
  step.look_at(houses);
  step.show(derived.cells, 0);
  const int total = groups * triangle(position.size());
  const std::string totals =
      fmt::format("The digits of {} add up to {}, and the cages {} to {}", names_of(houses), total,
                  derived.is_outside ? "that reach in there" : "wholly inside",
                  derived.is_outside ? total + derived.sum : total - derived.sum);
  const std::string rest = fmt::format("{}, {}", derived.is_outside ? "what sticks out" : "what is left over",
                                       names_of(position, derived.cells));
  if (count > 1) {
    step.tell("{}. So {}, makes {}, and with the candidates there {}.", totals, rest, derived.sum,
              step.outcome());
  } else {
    step.tell("{}. The difference is {}{}.", totals, rest,
              derived.cells.several()
                  ? fmt::format(", where only {} is empty", names_of(position, open.cells))
                  : "");
  }
  findings.add(std::move(step));
}

}  // namespace

void find_rule_of_45(const Position& position, Findings& findings) {
  for (const DerivedSum& derived : position.derived_sums()) add_derived_sum(position, findings, derived);
}

}  // namespace lens::coach
