#include "coach/coach.hpp"

#include <algorithm>

#include "coach/grounds.hpp"
#include "coach/short_way.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens {
namespace {

using coach::Deduction;
using coach::Findings;
using coach::Position;

std::optional<Deduction> easiest_step(const Position& position, const std::stop_token& stop,
                                      float limit = kGrades.back().limit) {
  Findings findings(position, Findings::kEasiest, stop);
  for (const coach::Technique& technique : coach::techniques()) {
    if (!findings.wants(technique.least_rating) || technique.least_rating >= limit) break;
    technique.find(position, findings);
  }
  if (findings.kept().empty() || stop.stop_requested()) return std::nullopt;
  return std::move(findings.kept()[0]);
}

// `prefers_singles` takes a naked one before a direct technique, which the scale rates lower.
std::vector<Step> way_to_next_digit(Position& position, bool prefers_singles, const std::stop_token& stop) {
  constexpr float kAboveSingles = 2.35F;
  std::optional<Deduction> step = easiest_step(position, stop, kAboveSingles);
  if (!step || !step->placement || step->rating > kAboveSingles) return coach::short_way(position, stop);
  Findings singles(position, Findings::kEasiest);
  if (prefers_singles && step->rating > kGrades[0].limit) coach::find_naked_singles(position, singles);
  return {singles.kept().empty() ? *step : singles.kept()[0]};
}

}  // namespace

std::vector<ValueSet> plain_candidates(const Layout& layout, const Board& board) {
  const Position position(layout, board, board);
  std::vector<ValueSet> candidates(layout.cell_count(), coach::kAnyValue);
  std::vector<ValueSet> narrowed(layout.cell_count());
  const auto apply = [&](const coach::Clue& clue) {
    clue.cells.for_each([&](Cell cell) { narrowed[cell] = position.options(cell); });
    if (narrow_by(clue.constraints, narrowed, layout.size()))
      clue.cells.for_each([&](Cell cell) { candidates[cell] &= narrowed[cell]; });
  };
  std::ranges::for_each(position.clues(), apply);
  for (const Constraint& each : position.constraints()) {
    if (std::holds_alternative<Distinct>(each.demand)) apply({{&each, 1}, coach::Cells::of(each.cells)});
  }
  for (Cell cell = 0; cell < layout.cell_count(); ++cell) candidates[cell] &= position.candidates(cell);
  return candidates;
}

std::vector<Step> next_hint(const Layout& layout, const Board& givens, const Board& board,
                            const std::stop_token& stop, const std::vector<Candidate>& struck) {
  Position position(layout, givens, board);
  for (const Candidate each : struck) {
    if ((position.candidates(each.cell) & just(each.value)) != 0) position.eliminate(each);
  }
  if (!position.open().any()) return {};
  std::vector<Step> way = way_to_next_digit(position, true, stop);
  for (Step& step : way) {
    if (step.wants_example) coach::add_example(position, step);
    position.apply(step);
  }
  return way;
}

Explanation explain(const Layout& layout, const Board& givens, const std::stop_token& stop) {
  Position position(layout, givens, givens);
  Explanation explanation;
  while (position.open().any()) {
    std::vector<Step> way = way_to_next_digit(position, false, stop);
    if (way.empty()) return explanation;
    for (Step& step : way) {
      position.apply(step);
      explanation.rating = std::max(explanation.rating, step.rating);
      explanation.steps.push_back(std::move(step));
    }
  }
  explanation.is_complete = true;
  return explanation;
}

std::optional<float> rating_below(const Layout& layout, const Board& givens, float limit,
                                  const std::stop_token& stop) {
  Position position(layout, givens, givens);
  float rating = 0;
  while (position.open().any()) {
    const std::optional<Deduction> step = easiest_step(position, stop, limit);
    if (!step || step->rating >= limit) return std::nullopt;
    rating = std::max(rating, step->rating);
    position.apply(*step);
  }
  return rating;
}

int grade_of(float rating) {
  return static_cast<int>(std::ranges::count_if(kGrades.begin(), kGrades.end() - 1,
                                                [&](const Grade& grade) { return rating >= grade.limit; }));
}

std::optional<int> grade_named(std::string_view word) {
  const auto* grade = std::ranges::find(kGrades, word, &Grade::word);
  return grade == kGrades.end() ? std::nullopt : std::optional(static_cast<int>(grade - kGrades.begin()));
}

}  // namespace lens
