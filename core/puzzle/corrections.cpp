#include "puzzle/corrections.hpp"

#include <algorithm>

namespace lens {
namespace {

template <typename Value>
void apply_changes(const std::map<Cell, Value>& base, const std::map<Cell, Value>& ours,
                   std::map<Cell, Value>& theirs) {
  for (const auto& [cell, value] : base) {
    if (!ours.contains(cell) && theirs.contains(cell) && theirs.at(cell) == value) theirs.erase(cell);
  }
  for (const auto& [cell, value] : ours) {
    if (!base.contains(cell) || base.at(cell) != value) theirs[cell] = value;
  }
}

}  // namespace

bool History::operator==(const History& other) const {
  const auto is_same = [](const auto& a, const auto& b) { return a == b || *a == *b; };
  return std::ranges::equal(past, other.past, is_same) && std::ranges::equal(undone, other.undone, is_same);
}

Puzzle corrected(Puzzle puzzle, const Corrections& corrections) {
  if (corrections.layout) puzzle.layout = *corrections.layout;
  for (const auto& [cell, given] : corrections.givens) puzzle.givens[cell] = given;
  return puzzle;
}

Play played(Play written, const Corrections& corrections, const Board& givens) {
  Play play = std::move(written);
  play.entries.resize(givens.size());
  for (auto* sets : {&play.centre_notes, &play.corner_notes, &play.colours}) sets->resize(givens.size());
  for (const auto& [cell, entry] : corrections.entries) play.entries[cell] = entry;
  for (const auto& [cell, jotting] : corrections.jottings) {
    play.centre_notes[cell] = (play.centre_notes[cell] & ~jotting.struck) | jotting.centre;
    play.corner_notes[cell] = (play.corner_notes[cell] & ~jotting.struck) | jotting.corner;
    play.colours[cell] = jotting.colours;
  }
  for (Cell cell = 0; cell < std::ssize(givens); ++cell) {
    if (givens[cell] != 0) play.entries[cell] = play.centre_notes[cell] = play.corner_notes[cell] = 0;
  }
  return play;
}

Corrections merged(const Corrections& base, Corrections theirs, const Corrections& ours) {
  apply_changes(base.givens, ours.givens, theirs.givens);
  apply_changes(base.entries, ours.entries, theirs.entries);
  apply_changes(base.jottings, ours.jottings, theirs.jottings);
  if (ours.layout != base.layout) theirs.layout = ours.layout;
  if (ours.told != base.told) theirs.told = ours.told;
  return theirs;
}

}  // namespace lens
