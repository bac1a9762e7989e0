#include "coach/techniques/techniques.hpp"

// If every cell had two candidates and every value two places in each house, taking each cell's other
// candidate would turn one solution into a second. That keeps the houses, but no other constraint.
namespace lens::coach {

void find_bug_plus_one(const Position& position, Findings& findings) {
  const Cells odd = position.open() - position.cells_with_count(2);
  if (!position.constraints().empty() || position.has_unseen_demands() || odd.count() != 1 ||
      std::popcount(position.candidates(odd)) != 3)
    return;
  for_each_value(position.candidates(odd), [&](int extra) {
    for (const HouseCells& house : position.houses()) {
      for (int value = 1; value <= position.size(); ++value) {
        const int places =
            ((house.cells & position.places(value)) - (value == extra ? odd : Cells())).count();
        if (places != 0 && places != 2) return;
      }
    }
    Deduction step(position, "BUG+1", 5.6F);
    step.show_whole(odd);
    step.rely_on(position.open());
    for (const HouseCells& house : position.houses()) step.cite(house, kAnyValue);
    step.strike(odd, ~just(extra));
    step.look_around(odd);
    step.tell(
        "Every empty cell has two candidates, except {}. It must take the one that appears three times in "
        "its row, or the puzzle could not have just one solution.",
        names_of(position, odd));
    step.conclude({odd.first(), extra});
    findings.add(std::move(step));
  });
}

}  // namespace lens::coach
