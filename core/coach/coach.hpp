#pragma once

#include <array>
#include <stop_token>
#include <string_view>

#include "coach/step.hpp"
#include "puzzle/puzzle.hpp"

// Solving as a person would. Every function expects a board that is part of its puzzle's only solution, and
// gives up with what it has when `stop` is requested.
namespace lens {

// For each cell, the values that neither a placed digit nor any one rule keeps out. None for a filled cell.
std::vector<ValueSet> plain_candidates(const Layout& layout, const Board& board);

// The short way from `board` to a placement, by the easiest techniques. Empty if there is none to be found.
// `givens` are the printed part of `board`, which the uniqueness techniques need to know. `struck` are wrong
// candidates that the player has already removed.
std::vector<Step> next_hint(const Layout& layout, const Board& givens, const Board& board,
                            const std::stop_token& stop = {}, const std::vector<Candidate>& struck = {});

struct Explanation {
  std::vector<Step> steps;
  bool is_complete = false;  // the steps fill the grid
  float rating = 0;          // of the hardest step
};

Explanation explain(const Layout& layout, const Board& givens, const std::stop_token& stop = {});

// That of `explain` or a little more, but much quicker to tell, and none unless it is below `limit`.
std::optional<float> rating_below(const Layout& layout, const Board& givens, float limit,
                                  const std::stop_token& stop = {});

struct Grade {
  std::string_view word;
  float limit = 0;  // its ratings are below this
};

inline constexpr std::array<Grade, 6> kGrades = {{{"easy", 1.6F},
                                                  {"medium", 2.55F},
                                                  {"hard", 4.05F},
                                                  {"very hard", 6.05F},
                                                  {"fiendish", 8.05F},
                                                  {"extreme", 99}}};

// An index into kGrades.
int grade_of(float rating);
std::optional<int> grade_named(std::string_view word);
inline std::string_view difficulty_word(float rating) {
  return kGrades[grade_of(rating)].word;
}

}  // namespace lens
