#include "coach/techniques/open_sum.hpp"
#include "coach/techniques/techniques.hpp"
#include "puzzle/sums.hpp"

namespace lens::coach {
namespace {

constexpr int kMostOpenSumCells = 5;

void add_derived_sum(const Position& position, Findings& findings, const DerivedSum& derived) {
  const int count = (derived.cells & position.open()).count();
  const int groups = static_cast<int>(derived.groups.size());
  const int tenths = (count == 1 ? 20 : 27 + 4 * count) + 2 * std::min(groups - 1, 4);
  const float rating = static_cast<float>(tenths) / 10;
  const int effort = derived.cells.count();
  if (count == 0 || count > kMostOpenSumCells || !findings.wants(rating, effort)) return;
  const OpenSum open(position, derived.cells, derived.sum);
  Deduction step(position, "Rule of 45", rating, effort);
  open.narrow(position, step, true);
  if (step.eliminations.empty() && !step.placement) return;

  std::vector<const House*> houses;
  houses.reserve(derived.groups.size());
  for (const int group : derived.groups)
    houses.push_back(position.house_holding(Cells::of(position.rules().groups[group])));
  step.look_at(houses);
  step.show(derived.cells, 0);
  const int total = groups * position.size() * (position.size() + 1) / 2;
  const std::string totals = phrase(
      "The digits of {} add up to {}, and the cages {} to {}",
      {names_of(houses), std::to_string(total), derived.is_outside ? "that reach in there" : "wholly inside",
       std::to_string(derived.is_outside ? total + derived.sum : total - derived.sum)});
  const std::string rest = phrase("{}, {}", {derived.is_outside ? "what sticks out" : "what is left over",
                                             names_of(position, derived.cells)});
  if (count > 1) {
    step.tell("{}. So {}, makes {}, and with the candidates there {}.",
              {totals, rest, std::to_string(derived.sum)});
  } else {
    step.tell("{}. The difference is {}{}.",
              {totals, rest,
               derived.cells.several() ? phrase(", where only {} is empty", {names_of(position, open.cells)})
                                       : ""});
  }
  findings.add(std::move(step));
}

}  // namespace

void find_rule_of_45(const Position& position, Findings& findings) {
  for (const DerivedSum& derived : position.derived_sums()) add_derived_sum(position, findings, derived);
}

}  // namespace lens::coach
