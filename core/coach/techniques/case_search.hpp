#pragma once

#include <stop_token>

#include "coach/techniques/trial.hpp"

namespace lens::coach {

// Nobody would follow more.
inline constexpr int kMostCases = 100;

// How many times it ends in a clash.
int cases_in(const Trial::Proof& proof);

// Refutes candidates by suppositions within suppositions. It tries each before it chooses one, so that the
// cases are few.
class CaseSearch {
 public:
  // It gives up once it has made `tries` suppositions in all. `only` is as for Trial.
  CaseSearch(const Position& position, long tries, const Citation* only = nullptr, std::stop_token stop = {});

  // Nothing if it finds none of at most that many cases.
  std::optional<Trial::Proof> refute(Candidate wrong, int most_cases);
  // A guess at how many cases that takes, which is only good for comparing candidates.
  float promise_of(Candidate wrong);

 private:
  bool ends_in_clash();
  std::vector<Candidate> best_choice();
  [[nodiscard]] float cases_expected(bool has_failed) const;

  Trial trial_;
  long tries_left_;
  int cases_left_ = 0;
  std::stop_token stop_;
};

}  // namespace lens::coach
