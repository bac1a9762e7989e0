#include "judge/verdict.hpp"

namespace lens {

std::string_view status_name(Status status) {
  switch (status) {
    case Status::kReading:
      return "reading";
    case Status::kSolved:
      return "solved";
    case Status::kUncertain:
      return "uncertain";
    case Status::kNoSolution:
      return "no_solution";
    case Status::kMultipleSolutions:
      return "multiple_solutions";
    case Status::kUnsupported:
      return "unsupported";
    case Status::kComplete:
      return "complete";
  }
  return {};
}

std::string advice_on_breakage(const Verdict& verdict) {
  if (verdict.impossibility.empty()) return "It has no solution; check the digits.";
  return "It has no solution, since " + verdict.impossibility + "; check the digits.";
}

}  // namespace lens
