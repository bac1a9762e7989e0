#pragma once

#include <string_view>

#include "solve/solver.hpp"

namespace lens {

enum class Status { kReading, kSolved, kUncertain, kNoSolution, kMultipleSolutions, kUnsupported, kComplete };

// The name that the JSON output uses.
std::string_view status_name(Status status);

// For one cell, the probability that its given is none (index 0) or each value.
using GivenOdds = std::vector<float>;

// Costs are natural logarithms of how much less likely a reading is than the likeliest one.
struct TrustOptions {
  // The most that overturning first readings may cost in all. Higher repairs more pages, and risks
  // "repairing" a puzzle that is broken as printed. 4 allows a second choice of about 2%.
  float max_repair_cost = 4.0F;
  // The same for a digit put into a cell that looked empty. Stricter, because any digit at all can make
  // an ambiguous puzzle unique.
  float max_invented_given_cost = 1.5F;
  // The same for a killer's sums and outlines. Looser, because the sums must also add up.
  float max_cage_repair_cost = 8.0F;
  // A reading with another solution must be this much less likely. 7 is about 1 in 1,100.
  float rival_margin = 7.0F;
  // Solver nodes for the whole search; about a microsecond each.
  long node_budget = 60'000;
  std::stop_token stop;
};

struct Verdict {
  Status status = Status::kReading;
  Board givens;
  Board solution;              // only when solved
  std::vector<int> corrected;  // givens whose first reading the rules overturned
  std::vector<int> conflicts;  // givens that clash
  std::vector<int> doubtful;   // cells worth a look by the user
};

// The first choice in every cell.
Board likeliest_givens(const std::vector<GivenOdds>& odds);

// The cells whose first choice is not clear.
std::vector<int> doubtful_cells(const std::vector<GivenOdds>& odds);

// Finds the likeliest reading with exactly one solution, and says `kSolved` only if it can be trusted.
Verdict judge_reading(const Solver& solver, const std::vector<GivenOdds>& odds, const TrustOptions& options);

// Whether an unsolved page has several solutions even with every digit that it seems to show.
bool lacks_clues(const Solver& solver, const Verdict& verdict, const TrustOptions& options);

}  // namespace lens
