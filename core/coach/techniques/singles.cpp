#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// Placed cells that between them keep `value` out of `targets`, each chosen to cover as many as it can.
Cells blockers_of(const Position& position, int value, Cells targets) {
  Cells blockers;
  for (;;) {
    int best_cell = 0;
    int best_count = 0;
    for (int cell = 0; cell < position.layout().cell_count(); ++cell) {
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

// Such as ", counting a knight's move", if one of `blockers` is seen from one of `targets` in no plainer way.
std::string unusual_reach(const Position& position, const Cells& blockers, const Cells& targets) {
  for (const Constraint& link : position.constraints()) {
    const std::string_view reach = position.layout().rules[link.rule].kind->info.reach;
    if (reach.empty()) continue;
    const Cells ends = Cells::of(link.cells);
    if (ends.meets(blockers) && ends.meets(targets) && position.house_holding(ends) == nullptr)
      return fmt::format(", counting {}", reach);
  }
  return {};
}

}  // namespace

void find_full_houses(const Position& position, Findings& findings) {
  for (const HouseCells& house : position.houses()) {
    const Cells open = house.cells & position.open();
    if (!open.any() || open.several() || !findings.wants(1.0F)) continue;
    const int cell = open.first();
    if (position.candidates(cell) == 0) continue;
    Deduction step(position, "Full House", 1.0F);
    step.look_at({&house});
    step.rely_on(open);
    step.tell("{} is the last empty cell of {}, so it takes the one digit that is missing there.",
              name_of(position, cell), house.name);
    step.conclude({cell, lowest_value(position.candidates(cell))});
    findings.add(std::move(step));
  }
}

void find_hidden_singles(const Position& position, Findings& findings) {
  for (const HouseCells& house : position.houses()) {
    const float rating = house.type == House::Type::kRegion ? 1.2F : 1.5F;
    const Cells open = house.cells & position.open();
    for (int value = 1; value <= position.size(); ++value) {
      const Cells places = open & position.places(value);
      if (!places.any() || places.several()) continue;
      const Cells struck = open & position.struck()[value];
      const int effort = open.count() + position.size() * struck.count();
      if (!findings.wants(rating, effort)) continue;
      Deduction step(position, "Hidden Single", rating, effort);
      step.look_at({&house});
      const Cells blockers = blockers_of(position, value, open - places);
      step.show(blockers, 0);
      step.rely_on(house, just(value));
      const std::string reach = unusual_reach(position, blockers, open - places);
      if (struck.any()) {
        step.tell("One of the digits of {} now fits only in {}{}.", house.name,
                  name_of(position, places.first()), reach);
      } else {
        step.tell(
            "One of the digits missing from {} fits only in {}. Every other empty cell there already sees "
            "that digit{}.",
            house.name, name_of(position, places.first()), reach);
      }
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
    const std::string reach = unusual_reach(position, Cells::of(step.cells), Cells::of(cell));
    if (struck > 0) {
      step.tell("Only one digit is now left for {}{}.", name_of(position, cell), reach);
    } else {
      step.tell("Only one digit fits in {}: it already sees all the others{}.", name_of(position, cell),
                reach);
    }
    step.conclude({cell, lowest_value(position.candidates(cell))});
    findings.add(std::move(step));
  });
}

}  // namespace lens::coach
