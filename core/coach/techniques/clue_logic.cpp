#include <algorithm>

#include "coach/techniques/techniques.hpp"

// Any kind of rule is applied through its constraints, and put into words by its kind.
namespace lens::coach {
namespace {

// Peers and cages have techniques of their own.
bool has_logic_of_its_own(std::span<const Constraint> constraints) {
  return std::ranges::any_of(
      constraints, [](const Constraint& each) { return !std::holds_alternative<Distinct>(each.demand); });
}

void add_clue_steps(const Position& position, Findings& findings, std::span<const Constraint> constraints,
                    Grounds grounds) {
  const float rating = kClueRatings[static_cast<int>(grounds)];
  Cells cells;
  for (const Constraint& constraint : constraints) cells |= Cells::of(constraint.cells);
  const Cells open = cells & position.open();
  if (!open.any() || !findings.wants(rating, open.count())) return;
  std::vector<ValueSet> values = position.options();
  if (grounds == Grounds::kDigits)
    open.for_each([&](Cell cell) { values[cell] = values_up_to(position.size()); });
  // Nothing fits only on a board with a mistake, about which no hint is right.
  if (!narrow_by(constraints, values, position.size())) return;

  const Rule& rule = position.layout().rules[constraints[0].rule];
  open.for_each([&](Cell cell) {
    if ((position.candidates(cell) & ~values[cell]) == 0) return;
    Deduction step(position, rule.kind->info.title, rating, open.count());
    step.strike(Cells::of(cell), ~values[cell]);
    step.show(cells, grounds == Grounds::kDigits ? 0 : kAnyValue);
    if (grounds == Grounds::kCandidates) step.rely_on(open);
    step.look_at_rule(constraints[0].rule, cells.list());
    step.reasoning = rule.kind->explain(rule, position.layout(), {cell, position.candidates(cell), values});
    if (step.reasoning.empty()) {
      step.tell("{} Given what the cells of {} may hold, {}.", rule.kind->info.meaning,
                name_of(rule, position.shape()), step.outcome());
    }
    findings.add(std::move(step));
  });
}

}  // namespace

void find_clue_logic(const Position& position, Findings& findings, Grounds grounds) {
  for_each_rule(position.constraints(), [&](std::span<const Constraint> constraints) {
    if (has_logic_of_its_own(constraints)) add_clue_steps(position, findings, constraints, grounds);
  });
}

}  // namespace lens::coach
