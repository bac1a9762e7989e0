#include "coach/techniques/case_search.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "coach/deduction.hpp"

namespace lens::coach {
namespace {

// A value with more places in a house seldom makes the fewest cases.
constexpr int kMostPlaces = 3;

}  // namespace

int cases_in(const Trial::Proof& proof) {
  return static_cast<int>(
      std::ranges::count_if(proof, [](const Trial::Forced& each) { return each.cause.fails; }));
}

CaseSearch::CaseSearch(const Position& position, long tries, const Citation* only, std::stop_token stop)
    : trial_(position, only), tries_left_(tries), stop_(std::move(stop)) {}

float CaseSearch::cases_expected(bool has_failed) const {
  constexpr float kBitsToADoubling = 10;
  return has_failed ? 1 : 1 + std::exp2(trial_.freedom() / kBitsToADoubling);
}

float CaseSearch::promise_of(Candidate wrong) {
  return cases_expected(trial_.refutes(wrong, kAnyValue));
}

std::optional<Trial::Proof> CaseSearch::refute(Candidate wrong, int most_cases) {
  // Some of the cases turn out not to be needed.
  cases_left_ = 2 * most_cases;
  if (!trial_.refutes(wrong, kAnyValue) && !trial_.catch_up() && !ends_in_clash()) return std::nullopt;
  Trial::Proof proof = trial_.proof();
  return cases_in(proof) <= most_cases ? std::optional(std::move(proof)) : std::nullopt;
}

// With the candidate first that is soonest refuted.
std::vector<Candidate> CaseSearch::best_choice() {
  std::vector<std::vector<Candidate>> choices = trial_.choices(kMostPlaces);
  std::ranges::stable_sort(choices, {}, &std::vector<Candidate>::size);
  std::map<Candidate, float> expected;
  std::vector<Candidate> best;
  float least = INFINITY;
  for (const std::vector<Candidate>& choice : choices) {
    float total = 0;
    // Each candidate takes at least one case.
    for (auto each = choice.begin();
         each != choice.end() && total + static_cast<float>(choice.end() - each) < least; ++each) {
      const auto [entry, is_new] = expected.try_emplace(*each);
      if (is_new) {
        --tries_left_;
        entry->second = cases_expected(trial_.suppose(*each));
        trial_.forget();
      }
      total += entry->second;
      if (each + 1 != choice.end() || total >= least) continue;
      least = total;
      best = choice;
    }
  }
  std::ranges::stable_sort(best, {}, [&](Candidate each) { return expected.at(each); });
  return best;
}

// False if it gives up, which leaves suppositions open.
bool CaseSearch::ends_in_clash() {
  while (tries_left_ > 0 && --cases_left_ > 0 && !stop_.stop_requested()) {
    const std::vector<Candidate> choice = best_choice();
    if (choice.empty() || (!trial_.suppose(choice[0]) && !ends_in_clash())) return false;
    if (trial_.deny()) return true;
  }
  return false;
}

}  // namespace lens::coach
