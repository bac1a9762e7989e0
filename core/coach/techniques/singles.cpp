#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// Placed cells that between them keep `value` out of `targets`, each chosen to cover as many as it can.
Cells blockers_of(const Position& position, int value, Cells targets) {
  Cells blockers;
  for (;;) {
    int best_cell = 0;
    int best_count = 0;
    for (int cell = 0; cell < position.rules().cell_count(); ++cell) {
      const int count = position.board()[cell] == value ? (position.peers(cell) & targets).count() : 0;
      if (count <= best_count) continue;
      best_cell = cell;
      best_count = count;
    }
    if (best_count == 0) return blockers;
    blockers.add(best_cell);
    targets = targets - position.peers(best_cell);
  }
}

}  // namespace

void find_full_houses(const Position& position, Findings& findings) {
  for (const House& house : position.houses()) {
    const Cells open = house.cells & position.open();
    if (!open.any() || open.several() || !findings.wants(1.0F)) continue;
    const int cell = open.first();
    if (position.candidates(cell) == 0) continue;
    Deduction step(position, "Full House", 1.0F);
    step.look_at({&house});
    step.tell("{} is the last empty cell of {}, so it takes the one digit that is missing there.",
              {name_of(position, cell), house.name});
    step.conclude({cell, lowest_value(position.candidates(cell))});
    findings.add(std::move(step));
  }
}

void find_hidden_singles(const Position& position, Findings& findings) {
  for (const House& house : position.houses()) {
    const float rating = house.kind == House::kRegion ? 1.2F : 1.5F;
    const Cells open = house.cells & position.open();
    for (int value = 1; value <= position.size(); ++value) {
      const Cells places = open & position.places(value);
      if (!places.any() || places.several()) continue;
      const Cells struck = open & position.struck()[value];
      const int effort = open.count() + position.size() * struck.count();
      if (!findings.wants(rating, effort)) continue;
      Deduction step(position, "Hidden Single", rating, effort);
      step.look_at({&house});
      step.show(blockers_of(position, value, open - places), 0);
      step.rely_on(open, just(value));
      step.tell("One of the digits missing from {} fits only in {}. {}",
                {house.name, name_of(position, places.first()),
                 struck.any() ? "It has now been ruled out of every other empty cell there."
                              : "Every other empty cell there already sees that digit."});
      step.conclude({places.first(), value});
      findings.add(std::move(step));
    }
  }
}

void find_naked_singles(const Position& position, Findings& findings) {
  position.cells_with_count(1).for_each([&](int cell) {
    int struck = 0;
    for (const Cells& cells : position.struck()) struck += cells.has(cell) ? 1 : 0;
    if (!findings.wants(2.3F, struck)) return;
    Deduction step(position, "Naked Single", 2.3F, struck);
    step.look_around(Cells::of(cell));
    for (int value = 1; value <= position.size(); ++value)
      step.show(blockers_of(position, value, Cells::of(cell)), 0);
    step.rely_on(Cells::of(cell));
    step.tell(struck > 0
                  ? "Only one digit is now left for {}: it sees the others, or they have been ruled out."
                  : "Only one digit fits in {}: it already sees all the others.",
              {name_of(position, cell)});
    step.conclude({cell, lowest_value(position.candidates(cell))});
    findings.add(std::move(step));
  });
}

}  // namespace lens::coach
