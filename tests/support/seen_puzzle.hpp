#pragma once

#include "judge/footprint.hpp"
#include "judge/judge.hpp"

namespace lens::test {

// Sets the patches under `mark`.
inline void put_on(InkMap& ink, const Mark& mark, Patch patch, const Shape& shape = {}) {
  constexpr float kHalfPatch = 0.5F / InkMap::kPatchesPerCell;
  for (const int index : footprint_of(mark, shape, kHalfPatch))
    ink.set(index % ink.side(), index / ink.side(), patch);
}

// What a clear picture of `puzzle` would show, with a choice of marks for each rule that is drawn.
inline Evidence clearly_seen(const Puzzle& puzzle) {
  const Shape& shape = puzzle.layout.shape;
  Evidence evidence = evidence_of({.puzzle = {{shape}, puzzle.givens}, .names_rules = false});
  for (GivenOdds& odds : evidence.givens[0].odds) {
    for (float& chance : odds) chance = std::max(chance, 1e-7F);
  }
  PictureEvidence& picture =
      evidence.picture.emplace(PictureEvidence{.ink = InkMap(shape.size()), .is_examined = true});
  for (const Rule& rule : puzzle.layout.rules) {
    const Marks marks = rule.kind->draw(rule, shape);
    if (!marks.empty()) evidence.marks.push_back({.options = {{marks}}});
    for (const Mark& mark : marks) put_on(picture.ink, mark, Patch::kInk, shape);
  }
  return evidence;
}

inline bool is_doubted_for(const Verdict& verdict, Doubt::Cause cause) {
  return verdict.status != Status::kSolved && std::ranges::count(verdict.account, cause, &Doubt::cause) > 0;
}

}  // namespace lens::test
