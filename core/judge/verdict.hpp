#pragma once

#include <string_view>

#include "puzzle/puzzle.hpp"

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
  std::vector<Cell> doubtful;   // cells worth a look by the user
  Obstacle obstacle = Obstacle::kNone;
  std::optional<Guess> guess;  // only when not solved
  // If it is the rules that keep it from being solved: one sentence on why and what would help, which quotes
  // whatever was not understood.
  std::string rules_advice;
};

}  // namespace lens
