#pragma once

#include <string_view>

#include "judge/doubt.hpp"
#include "puzzle/words.hpp"

namespace lens {

enum class Status { kReading, kSolved, kUncertain, kNoSolution, kMultipleSolutions, kUnsupported, kComplete };

// The name that the JSON output uses.
std::string_view status_name(Status status);

// Why the rules of a puzzle are not known.
enum class Obstacle { kNone, kUnevenRegions, kForeignSymbols, kUnreadMarks };

// Likely rules that nothing confirms, which leave exactly one solution.
struct Guess {
  Layout layout;
  Board solution;
  std::vector<std::string> unknown_sentences;  // that it passes over, as they are written
};

// Lists of cells are in order.
struct Verdict {
  Status status = Status::kReading;
  Puzzle puzzle;                // the trusted reading, or else the first one
  Board solution;               // only when solved
  std::vector<Cell> corrected;  // givens, and first cells of clues, whose first reading the rules overturned
  std::vector<Cell> conflicts;  // givens that clash
  std::vector<Cell> doubtful;   // cells worth a look by the user, for their digits or other ink
  Account account;              // what keeps it from being solved or called broken
  Obstacle obstacle = Obstacle::kNone;
  std::optional<Guess> guess;  // only when not solved
  // If it is the rules that keep it from being solved: one sentence on why and what would help, which quotes
  // whatever was not understood.
  std::string rules_advice;
  std::string impossibility;  // if it is broken and the cause is plain, such as "r1c2 and r1c7 are both 4"
  Marks marks;                // as read, whatever they mean
  std::vector<ClueWord> clue_words;  // only when solved
  // The solution is only taken from the link. `puzzle` then has the rules that it obeys, which may allow
  // others too.
  bool is_setters_word = false;
  int givens_option = 0;  // of the evidence, that `puzzle` has
  long nodes = 0;         // that the search took

  // Whether `puzzle` alone has exactly this solution, as hints and exports need.
  [[nodiscard]] bool is_worked_out() const { return status == Status::kSolved && !is_setters_word; }
};

// For one with no solution: a sentence on what is impossible.
std::string advice_on_breakage(const Verdict& verdict);

}  // namespace lens
