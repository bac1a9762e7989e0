#pragma once

#include <memory>
#include <stop_token>

#include "coach/step.hpp"
#include "puzzle/puzzle.hpp"

namespace lens {

// Where the player stands in a solved puzzle.
struct Progress {
  Puzzle puzzle;
  Board board;                    // the givens and the correct entries
  std::vector<Candidate> struck;  // what the player's notes have rightly ruled out

  bool operator==(const Progress&) const = default;
};

struct Hint {
  Board board;                       // of the position that it is for
  std::vector<ValueSet> candidates;  // as plain_candidates gives them
  std::vector<Step> steps;           // up to the next placement; empty if none was found
};

struct Difficulty {
  float rating = 0;
  bool is_exact = false;  // otherwise the techniques did not finish the puzzle, and it is harder still

  bool operator==(const Difficulty&) const = default;
};

// What the coach has worked out so far about a page as it is now.
struct Coaching {
  std::shared_ptr<const Hint> hint;
  std::optional<Difficulty> difficulty;

  bool operator==(const Coaching&) const = default;
};

// It owns all that it needs, and may run on any thread.
struct CoachJob {
  enum class Task { kHint, kRate };

  int page_id = 0;
  Task task = Task::kHint;
  Progress progress;
  std::stop_token stop;
};

struct CoachResult {
  CoachJob job;
  Coaching found;  // nothing if the job was stopped
  bool has_failed = false;
};

CoachResult run_coach_job(const CoachJob& job);

}  // namespace lens
