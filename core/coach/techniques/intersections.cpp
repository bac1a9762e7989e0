#include "coach/techniques/direct.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

struct Lock {
  const HouseCells& home;   // where the value's places are all shared
  const HouseCells& other;  // which loses it elsewhere
  int value;
};

// The value is the one that gets placed, so the words leave it out.
void add_direct_lock(const Position& position, Findings& findings, const Lock& lock, const Deduction& plain) {
  const Cells places = lock.home.cells & position.places(lock.value);
  for (const HouseCells& house : position.houses()) {
    if (house.type != lock.home.type || &house == &lock.home) continue;
    const Cells left = (house.cells & position.places(lock.value)) - lock.other.cells;
    if (!left.any() || left.several()) continue;
    Deduction step = plain;
    if (!conclude_with_hidden_single(position, house, step)) continue;
    step.look_at({&lock.home, &house});
    step.tell(
        "One digit of {} fits only in {}, so it is nowhere else in {}. In {}, that leaves only {} for it.",
        lock.home.name, names_of(position, places, "or"), lock.other.name, house.name,
        name_of(position, left.first()));
    findings.add(std::move(step));
  }
}

void find_locks(const Position& position, Findings& findings, bool from_regions, Directness directness,
                std::string_view name, float rating) {
  for (const HouseCells& home : position.houses()) {
    if ((home.type == House::Type::kRegion) != from_regions) continue;
    for (int value = 1; value <= position.size(); ++value) {
      const Cells places = home.cells & position.places(value);
      if (!places.several()) continue;
      for (const int index : home.crossing) {
        const HouseCells& other = position.houses()[index];
        const Cells targets = (other.cells & position.places(value)) - home.cells;
        if (!places.within(other.cells) || !targets.any() || !findings.wants(rating)) continue;
        Deduction step(position, name, rating);
        step.show_places(home, just(value));
        step.strike(targets, just(value));
        if (directness == Directness::kDirect) {
          add_direct_lock(position, findings, {home, other, value}, step);
          continue;
        }
        step.look_at({&home, &other});
        step.tell("The {} of {} can only be in {}, so {}.", digit_of(position, value), home.name, other.name,
                  step.outcome());
        findings.add(std::move(step));
      }
    }
  }
}

}  // namespace

void find_pointing(const Position& position, Findings& findings, Directness directness) {
  const bool direct = directness == Directness::kDirect;
  find_locks(position, findings, true, directness, direct ? "Direct Pointing" : "Pointing",
             direct ? 1.7F : 2.6F);
}

void find_sight_pointing(const Position& position, Findings& findings) {
  if (position.layout().rules.empty()) return;
  for (const HouseCells& house : position.houses()) {
    for (int value = 1; value <= position.size(); ++value) {
      const Cells places = house.cells & position.places(value);
      if (!places.several() || !findings.wants(kSightPointingRating, places.count())) continue;
      Deduction step(position, "Pointing", kSightPointingRating, places.count());
      step.strike(position.seeing_all(places), just(value));
      if (step.eliminations.empty()) continue;
      step.show_places(house, just(value));
      step.look_at({&house});
      step.tell("The {} of {} is in {}. Seeing them all, {}.", digit_of(position, value), house.name,
                names_of(position, places, "or"), step.outcome());
      findings.add(std::move(step));
    }
  }
}

void find_claiming(const Position& position, Findings& findings, Directness directness) {
  const bool direct = directness == Directness::kDirect;
  find_locks(position, findings, false, directness, direct ? "Direct Claiming" : "Claiming",
             direct ? 1.9F : 2.8F);
}

}  // namespace lens::coach
