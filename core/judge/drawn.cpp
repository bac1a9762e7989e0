#include <algorithm>
#include <cmath>
#include <utility>

#include "judge/cheapest_ways.hpp"
#include "judge/judge.hpp"
#include "judge/testimony.hpp"
#include "judge/trials.hpp"

namespace lens {
namespace {

// One way to read some marks, or else one cell's given.
struct Pick {
  const Marks* marks = nullptr;
  Cell cell = 0;
  int given = 0;
  float cost = 0;
};

// For each thing on the page, the ways to read it. The first costs nothing.
std::vector<std::vector<Pick>> picks_of(const Evidence& evidence, const DrawnOptions& options) {
  std::vector<std::vector<Pick>> all;
  for (const MarkChoice& choice : evidence.marks) {
    std::vector<Pick>& picks = all.emplace_back();
    for (const MarkChoice::Option& option : choice.options)
      picks.push_back({.marks = &option.marks, .cost = option.cost - choice.options[0].cost});
    if (picks.empty()) picks.push_back({&choice.at_first_sight});
  }
  for (Cell cell = 0; cell < std::ssize(evidence.givens); ++cell) {
    const GivenOdds& odds = evidence.givens[cell];
    const float best = std::ranges::max(odds);
    std::vector<Pick>& picks = all.emplace_back();
    // A digit in a cell that looks empty may be a rival, but never makes an answer or a guess.
    const float least_cost = odds[0] == best ? std::nextafter(options.trials.max_guessed_cost, INFINITY) : 0;
    for (int given = 0; given < std::ssize(odds); ++given) {
      const float cost = std::log(best / std::max(odds[given], 1e-20F));
      picks.push_back({nullptr, cell, given, given == 0 ? cost : std::max(cost, least_cost)});
    }
  }
  for (std::vector<Pick>& picks : all) {
    std::ranges::stable_sort(picks, {}, &Pick::cost);
    std::erase_if(picks, [&](const Pick& pick) { return pick.cost > options.max_cost; });
  }
  return all;
}

std::vector<DrawnReading> readings_of(const Evidence& evidence, const DrawnOptions& options) {
  const std::vector<std::vector<Pick>> all = picks_of(evidence, options);
  std::vector<Way<Pick>> ways(1);
  for (const std::vector<Pick>& picks : all) extend_ways(ways, picks, options.max_readings);
  const Way<Pick> last = ways.back();
  for (std::size_t index = 0; index < all.size(); ++index) {
    for (const Pick& pick : all[index]) {
      if (pick.cost > last.cost) ways.emplace_back(Way<Pick>{ways[0].taken, pick.cost}).taken[index] = &pick;
    }
  }
  std::ranges::stable_sort(ways, {}, &Way<Pick>::cost);
  std::vector<DrawnReading> readings;
  for (const Way<Pick>& way : ways) {
    if (way.cost > options.max_cost ||
        std::ssize(readings) == options.max_readings + options.max_single_changes)
      break;
    DrawnReading& reading = readings.emplace_back(DrawnReading{{}, Board(evidence.givens.size()), way.cost});
    for (const Pick* pick : way.taken) {
      if (pick->marks == nullptr) {
        reading.givens[pick->cell] = pick->given;
      } else {
        std::ranges::copy(*pick->marks, std::back_inserter(reading.marks));
      }
    }
  }
  return readings;
}

bool may_rest_on_blots(const Puzzle& puzzle, const Evidence& evidence, const DrawnOptions& options) {
  const std::vector<const RuleKind*> named = Testimony(evidence).kinds();
  const auto clues = std::ranges::count_if(puzzle.layout.rules, [&](const Rule& rule) {
    return !rule.cells.empty() && std::ranges::count(named, rule.kind) == 0;
  });
  return clues > 0 && clues == std::ssize(puzzle.layout.rules) &&
         clues < options.fewest_clues_beside_a_classic &&
         std::ssize(puzzle.givens) - std::ranges::count(puzzle.givens, 0) >= options.givens_of_a_classic;
}

}  // namespace

Verdict judge_drawn(const Evidence& evidence, const DrawnOptions& options) {
  Verdict first = first_sight(evidence);
  if (first.obstacle == Obstacle::kForeignSymbols)
    return {.status = Status::kUnsupported, .puzzle = std::move(first.puzzle), .obstacle = first.obstacle};
  Verdict verdict = judge_readings(readings_of(evidence, options), evidence, options.trials);
  if (verdict.status == Status::kSolved && may_rest_on_blots(verdict.puzzle, evidence, options)) {
    verdict.status = Status::kUncertain;
    verdict.guess = {verdict.puzzle.layout, std::exchange(verdict.solution, {})};
    verdict.rules_advice = "It has one solution if its few marks are clues; name the rules that apply.";
  }
  verdict.doubtful = std::move(first.doubtful);
  if (verdict.status == Status::kSolved) {
    for (Cell cell = 0; cell < std::ssize(evidence.givens); ++cell) {
      if (verdict.puzzle.givens[cell] != first.puzzle.givens[cell]) verdict.corrected.push_back(cell);
    }
    return verdict;
  }
  for (const MarkChoice& choice : evidence.marks)
    std::ranges::copy(choice.doubtful, std::back_inserter(verdict.doubtful));
  std::ranges::sort(verdict.doubtful);
  verdict.doubtful.erase(std::unique(verdict.doubtful.begin(), verdict.doubtful.end()),
                         verdict.doubtful.end());
  // A clue may have been misread however clear it looked, or be of a kind that only looks familiar.
  if (verdict.status == Status::kNoSolution ||
      (verdict.status == Status::kMultipleSolutions && !verdict.doubtful.empty()))
    verdict.status = Status::kUncertain;
  verdict.conflicts.clear();
  return verdict;
}

}  // namespace lens
