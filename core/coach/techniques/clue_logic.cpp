// Any kind of rule is applied through its constraints, and put into words by its kind.
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

void add_clue_steps(const Position& position, Findings& findings, const Clue& clue, Grounds grounds,
                    std::vector<ValueSet>& values) {
  const float rating = kClueRatings[static_cast<int>(grounds)];
  const Cells open = clue.cells & position.open();
  if (!open.any() || !findings.wants(rating, open.count())) return;

  clue.cells.for_each([&](Cell cell) {
    values[cell] = grounds == Grounds::kDigits && open.has(cell) ? values_up_to(position.size())
                                                                 : position.options(cell);
  });
  // Nothing fits only on a board with a mistake, about which no hint is right.
  if (!narrow_by(clue.constraints, values, position.size())) return;

  const Rule& rule = position.layout().rules[clue.rule()];
  open.for_each([&](Cell cell) {
    if ((position.candidates(cell) & ~values[cell]) == 0) return;
    Deduction step(position, rule.kind->info.title, rating, open.count());
    step.strike(Cells::of(cell), ~values[cell]);
    if (!findings.would_keep(step)) return;
    step.show(clue.cells, grounds == Grounds::kDigits ? 0 : kAnyValue);
    if (grounds == Grounds::kCandidates) step.rely_on(open);
    step.look_at_clue(clue);

    // The kind may look at any cell, and must see nothing there but what this step rests on.
    std::vector<ValueSet> after(values.size(), values_up_to(position.size()));
    clue.cells.for_each([&](Cell each) { after[each] = values[each]; });
    if (position.layout().lowest_digit() == 1)  // the kinds do their sums with the digits from 1
      step.reasoning = rule.kind->explain(rule, position.layout(), {cell, position.candidates(cell), after});
    if (step.reasoning.empty()) {
      step.tell("{} Given what the cells of {} may hold, {}.", rule.kind->wording(rule, position.layout()),
                name_of(rule, position.shape()), step.outcome());
    }
    findings.add(std::move(step));
  });
}

}  // namespace

void find_clue_logic(const Position& position, Findings& findings, Grounds grounds) {
  if (position.clues().empty()) return;
  std::vector<ValueSet> values(position.layout().cell_count());
  for (const Clue& clue : position.clues()) add_clue_steps(position, findings, clue, grounds, values);
}

}  // namespace lens::coach
