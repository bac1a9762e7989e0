#include "coach/techniques/open_sum.hpp"
#include "coach/techniques/techniques.hpp"
#include "puzzle/sums.hpp"

namespace lens::coach {
namespace {

constexpr int kMostOpenSumCells = 5;

std::vector<const HouseCells*> houses_of(const Position& position, const DerivedSum& derived) {
  std::vector<const HouseCells*> houses;
  houses.reserve(derived.houses.size());
  for (const int house : derived.houses) houses.push_back(&position.houses()[house]);
  return houses;
}

std::string totals_text(const Position& position, const DerivedSum& derived) {
  const int total = static_cast<int>(derived.houses.size()) * triangle(position.size());
  return fmt::format("The digits of {} add up to {}, and the cages {} to {}",
                     names_of(houses_of(position, derived)), total,
                     derived.is_outside ? "that reach in there" : "wholly inside",
                     derived.is_outside ? total + derived.sum : total - derived.sum);
}

std::string rest_text(const Position& position, const DerivedSum& derived) {
  return fmt::format("{}, {}", derived.is_outside ? "what sticks out" : "what is left over",
                     names_of(position, derived.cells));
}

// The cages on one side, and the rest on the other. A last cell's sum would give its digit away.
std::vector<Share> shares_of(const Position& position, const DerivedSum& derived) {
  Cells caged;
  for (const int cage : derived.cages) caged |= Cells::of(position.constraints()[cage].cells);
  return {{(caged - derived.cells).list(), "", true},
          {derived.cells.list(),
           (derived.cells & position.open()).several() ? fmt::format("sum {}", derived.sum) : ""}};
}

void add_derived_sum(const Position& position, Findings& findings, const DerivedSum& derived,
                     const Options& options) {
  const int count = (derived.cells & position.open()).count();
  const int groups = static_cast<int>(derived.houses.size());
  const int tenths = (count == 1 ? 20 : 27 + 4 * count) + 2 * std::min(groups - 1, 4);
  const float rating = static_cast<float>(tenths) / 10;
  const int effort = derived.cells.count();
  if (count == 0 || count > kMostOpenSumCells || !findings.wants(rating, effort)) return;
  const OpenSum open(position, derived.cells, derived.sum);
  Deduction step(position, "Rule of 45", rating, effort);
  step.show(derived.cells, 0);
  if (count == 1) {
    open.conclude(position, step);
    step.tell("{}. The difference is {}{}.", totals_text(position, derived), rest_text(position, derived),
              derived.cells.several()
                  ? fmt::format(", where only {} is empty", names_of(position, open.cells))
                  : "");
  } else {
    const auto narrow = [&position, open](Options& values, const Cells& /*targets*/) {
      return open.narrow(position, values);
    };
    const auto tell = [&position, &derived](const Options& before, const Options& after,
                                            const Cells& targets) {
      return Telling{
          fmt::format("{}. So {}, makes {}, and {}.", totals_text(position, derived),
                      rest_text(position, derived), derived.sum, narrowed(position, before, after, targets)),
          {},
          shares_of(position, derived)};
    };
    if (!step.argue(std::make_shared<const Argument>(Argument{open.cells, narrow, tell}), options,
                    open.cells))
      return;
  }
  step.shares = shares_of(position, derived);
  step.look_at(houses_of(position, derived));
  for (const int house : derived.houses)
    step.cited.houses.push_back({house, values_up_to(position.size()), 1});
  for (const int cage : derived.cages) step.cited.clues.push_back({cage, -1});
  findings.add(std::move(step));
}

}  // namespace

void find_rule_of_45(const Position& position, Findings& findings) {
  if (position.derived_sums().empty()) return;
  const Options options = position.options();
  for (const DerivedSum& derived : position.derived_sums())
    add_derived_sum(position, findings, derived, options);
}

}  // namespace lens::coach
