#pragma once

#include "support/trap_plan.hpp"

// The ways in which a clue that is partly hidden can pass for another. Part of an indexer, a clone, a
// diagonal or a window fits only a weaker clue, which has no wrong solution.
namespace lens::test {

// What is printed, what that looks like, and what makes it look so.
struct Disguise {
  std::vector<Rule> printed;
  std::vector<Rule> seen;
  Cover cover;
};

// What a disguise is made from: a clue that is true of the bait, and the page's true solution.
struct Makings {
  const Rule& seen;
  const Board& solution;
  const Board& bait;
  synth::Dice& dice;
};

using MaybeDisguise = std::optional<Disguise>;

struct Hiding {
  std::string name;
  std::vector<const RuleKind*> kinds;  // on the page; the disguise looks like a clue of the first
  MaybeDisguise (*disguise)(const Makings& from);
  std::vector<Cover::Type> covers;
  std::string caption;
  bool is_read_from_pictures = true;  // or else its control could not be solved

  [[nodiscard]] bool gives_all_signs() const;
  [[nodiscard]] bool lengthens_a_line() const;
};

std::vector<Hiding> hidings();

// A random cell next to `cell` that the clue lacks.
std::optional<Cell> cell_beside(Cell cell, const Rule& clue, bool may_be_diagonal, synth::Dice& dice);

}  // namespace lens::test
