#include "judge/cage_verdict.hpp"

#include <algorithm>

namespace lens {

Verdict judge_cages(Layout& layout, const std::vector<CageGuess>& guesses, const std::vector<int>& doubtful,
                    const std::vector<GivenOdds>& odds, const TrustOptions& options) {
  constexpr int kMaxGuessesTried = 40;
  Verdict unsolved{.status = Status::kUncertain, .givens = likeliest_givens(odds)};
  std::ranges::set_union(doubtful, doubtful_cells(odds), std::back_inserter(unsolved.doubtful));
  const CageGuess* trusted = nullptr;
  Verdict answer;
  int tried = 0;
  for (const CageGuess& guess : guesses) {
    if (guess.cost >
        (trusted != nullptr ? trusted->cost + options.rival_margin : options.max_cage_repair_cost))
      break;
    if (++tried > kMaxGuessesTried) return unsolved;
    Layout guessed = layout;
    guessed.cages = guess.cages;
    const Solver solver{Rules(guessed)};
    Verdict verdict = judge_reading(solver, odds, options);
    if (verdict.status == Status::kNoSolution) continue;
    if (verdict.status != Status::kSolved) {
      // Sums that add up and allow solutions are probably right, so no costlier reading may take their place.
      if (trusted == nullptr && doubtful.empty() && guess.cost == 0) return verdict;
      if (trusted == nullptr || verdict.status == Status::kUncertain) return unsolved;
    } else if (trusted == nullptr) {
      trusted = &guess;
      answer = std::move(verdict);
    } else if (verdict.solution != answer.solution) {
      return unsolved;
    }
  }
  if (trusted == nullptr) {
    if (unsolved.doubtful.empty() && !guesses.empty() && guesses[0].cost == 0)
      unsolved.status = Status::kNoSolution;
    return unsolved;
  }
  for (const Cage& cage : trusted->cages) {
    if (std::ranges::count(layout.cages, cage) == 0) answer.corrected.push_back(cage.cells.front());
  }
  std::ranges::sort(answer.corrected);
  layout.cages = trusted->cages;
  return answer;
}

}  // namespace lens
