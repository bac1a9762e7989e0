#include "coach/techniques/open_sum.hpp"
#include "coach/techniques/techniques.hpp"
#include "puzzle/sums.hpp"

namespace lens::coach {
namespace {

// Such as "The cage at r1c1 needs 12 from r1c1 and r1c2".
std::string need_text(const Position& position, const SummedCage& cage, const OpenSum& open) {
  return fmt::format("{} {}needs {} from {}", capitalised(rule_name(position, cage.rule)),
                     open.sum == cage.sum ? "" : "still ", open.sum, names_of(position, open.cells));
}

void add_cage_combination(const Position& position, Findings& findings, const SummedCage& cage,
                          const OpenSum& open, bool on_candidates) {
  const int count = open.cells.count();
  const float rating = count == 1 ? 1.2F : !on_candidates ? 2.4F : count == 2 ? 2.5F : 3.1F;
  const int effort = static_cast<int>(open.ways.size()) * count;
  if (!findings.wants(rating, effort)) return;
  Deduction step(position, count == 1 ? "Last Cell of a Cage" : "Cage Combination", rating, effort);
  open.narrow(position, step, on_candidates);
  if (step.eliminations.empty() && !step.placement) return;
  step.look_at_rule(cage.rule, cage.cells);
  const std::string ways = open.ways_text(position);
  const bool ways_say_all = !on_candidates && !ways.empty();
  if (count == 1) {
    step.tell("{} is {}.", names_of(position, open.cells),
              cage.cells.size() == 1
                  ? "a cage by itself, so it holds the cage's sum"
                  : "the last empty cell of its cage, so it holds what the others lack of the sum");
  } else {
    step.tell("{}{}. {}.", need_text(position, cage, open),
              ways.empty() ? "" : fmt::format(", which can only be {}", ways),
              ways_say_all    ? "So those cells hold no other digits"
              : on_candidates ? "Given what each of those cells may hold, " + step.outcome()
                              : "Whichever way it is made, " + step.outcome());
  }
  findings.add(std::move(step));
}

}  // namespace

void find_cage_combinations(const Position& position, Findings& findings) {
  for (const bool on_candidates : {false, true}) {
    for (const SummedCage& cage : position.cages()) {
      const OpenSum open(position, Cells::of(cage.cells), cage.sum);
      if (on_candidates ? open.cells.several() : open.cells.any())
        add_cage_combination(position, findings, cage, open, on_candidates);
    }
  }
}

void find_cage_pointing(const Position& position, Findings& findings) {
  for (const SummedCage& cage : position.cages()) {
    const OpenSum open(position, Cells::of(cage.cells), cage.sum);
    if (!open.cells.several()) continue;
    std::vector<ValueSet> options;
    open.cells.for_each([&](int cell) { options.push_back(position.candidates(cell)); });
    for_each_value(narrow_to_combinations(options, position.size(), open.sum).value_or(0), [&](int value) {
      const Cells places = open.cells & position.places(value);
      Deduction step(position, "Cage Pointing", 2.9F, open.cells.count());
      step.strike(position.seeing_all(places), just(value));
      if (!places.several()) step.strike(places, ~just(value));
      if (step.eliminations.empty()) return;
      step.show(places, just(value));
      step.rely_on(open.cells);
      step.look_at_rule(cage.rule, cage.cells);
      step.tell("{}, and every way that is left uses {}. That goes in {}, so {}.",
                need_text(position, cage, open), digit_of(position, value), names_of(position, places, "or"),
                step.outcome());
      findings.add(std::move(step));
    });
  }
}

}  // namespace lens::coach
