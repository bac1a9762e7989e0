#include "coach/techniques/strong_links.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// The pivot holds x or y, and for an XYZ-Wing perhaps z; the pincers hold x or z, and y or z.
void add_pivot_wing(const Position& position, Findings& findings, int pivot, int first, int second) {
  const ValueSet shared = position.candidates(first) & position.candidates(second);
  const ValueSet others = position.candidates(first) ^ position.candidates(second);
  if (std::popcount(shared) != 1 || (position.candidates(pivot) & ~shared) != others) return;
  const bool pivot_has_z = (position.candidates(pivot) & shared) != 0;
  const int z = lowest_value(shared);
  const Cells cells = Cells::of({pivot, first, second});
  const Cells targets = position.seeing_all(cells & position.places(z)) & position.places(z);
  const float rating = pivot_has_z ? 4.4F : 4.2F;
  if (!targets.any() || !findings.wants(rating)) return;

  Deduction step(position, pivot_has_z ? "XYZ-Wing" : "XY-Wing", rating);
  step.show_whole(cells);
  const int x = lowest_value(position.candidates(first) & others);
  const int y = lowest_value(position.candidates(second) & others);
  step.links = {{{first, z}, {first, x}, true},
                {{first, x}, {pivot, x}, false},
                {{pivot, y}, {second, y}, false},
                {{second, y}, {second, z}, true}};
  if (!pivot_has_z) step.links.insert(step.links.begin() + 2, {{pivot, x}, {pivot, y}, true});
  step.strike(targets, shared);
  step.look_around(cells);
  const std::string digit = digit_of(position, z);
  step.tell(
      "{} is {}: if it is {} then {} is {}, and if it is {} then {} is {}. So {} is {}, which means that {}.",
      name_of(position, pivot), digits_of(position, position.candidates(pivot), "or"), digit_of(position, x),
      name_of(position, first), digit, digit_of(position, y), name_of(position, second), digit,
      names_of(position, cells & position.places(z), "or"), digit, step.outcome());
  findings.add(std::move(step));
}

void find_pivot_wings(const Position& position, Findings& findings, int pivot_candidates) {
  const Cells pairs = position.cells_with_count(2);
  position.cells_with_count(pivot_candidates).for_each([&](int pivot) {
    const Cells pincers = pairs & position.peers(pivot);
    pincers.for_each([&](int first) {
      pincers.for_each([&](int second) {
        if (first < second) add_pivot_wing(position, findings, pivot, first, second);
      });
    });
  });
}

// Two cells with the same two candidates, each of which sees one end of a strong link on `joint`.
void add_w_wing(const Position& position, Findings& findings, const StrongLink& link, int joint, int first,
                int second) {
  if (first == second || position.candidates(first) != position.candidates(second)) return;
  const int other = lowest_value(position.candidates(first) & ~just(joint));
  const Cells wings = Cells::of({first, second});
  const Cells ends = link.ends[0] | link.ends[1];
  const Cells targets = position.seeing_all(wings) & position.places(other);
  if (!targets.any() || wings.meets(ends) || !findings.wants(5.5F, ends.count())) return;
  Deduction step(position, "W-Wing", 5.5F, ends.count());
  step.show_whole(wings);
  step.show_places(*link.house, just(joint));
  const Candidate near{link.ends[0].first(), joint};
  const Candidate far{link.ends[1].first(), joint};
  step.links = {{{first, other}, {first, joint}, true},
                {{first, joint}, near, false},
                {near, far, true},
                {far, {second, joint}, false},
                {{second, joint}, {second, other}, true}};
  step.strike(targets, just(other));
  step.look_around(wings);
  step.tell(
      "{} are each {}, and if both were {}, {} would have no place for it. So one of them is {}, which means "
      "that {}.",
      names_of(position, wings), digits_of(position, position.candidates(first), "or"),
      digit_of(position, joint), link.house->name, digit_of(position, other), step.outcome());
  findings.add(std::move(step));
}

}  // namespace

void find_xy_wings(const Position& position, Findings& findings) {
  find_pivot_wings(position, findings, 2);
}

void find_xyz_wings(const Position& position, Findings& findings) {
  find_pivot_wings(position, findings, 3);
}

void find_w_wings(const Position& position, Findings& findings) {
  const Cells pairs = position.cells_with_count(2);
  for (int joint = 1; joint <= position.size(); ++joint) {
    const Cells wings = pairs & position.places(joint);
    for (const StrongLink& link : strong_links(position, joint, true)) {
      const Cells seconds = wings & position.seeing_all(link.ends[1]);
      (wings & position.seeing_all(link.ends[0])).for_each([&](int first) {
        seconds.for_each([&](int second) { add_w_wing(position, findings, link, joint, first, second); });
      });
    }
  }
}

}  // namespace lens::coach
