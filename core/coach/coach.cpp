#include "coach/coach.hpp"

#include <algorithm>
#include <set>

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

// The scale rates a naked single above the direct techniques, but any single is quicker to tell.
std::optional<Deduction> easiest_step_to_tell(const Position& position, const std::stop_token& stop) {
  std::optional<Deduction> step = easiest_step(position, stop);
  if (!step || step->rating <= 1.5F) return step;
  Findings singles(position, Findings::kEasiest);
  coach::find_naked_singles(position, singles);
  return singles.kept().empty() ? step : singles.kept()[0];
}

// Leaves out the steps that no placement depends on, and the eliminations that are made twice.
std::vector<Step> needed_steps(std::vector<Deduction> path) {
  std::vector<Step> steps;
  coach::CellsByValue needed;
  for (auto step = path.rbegin(); step != path.rend(); ++step) {
    const auto is_needed = [&](Candidate each) { return needed[each.value].has(each.cell); };
    if (!step->placement && std::ranges::none_of(step->eliminations, is_needed)) continue;
    for (std::size_t value = 0; value < needed.size(); ++value) needed[value] |= step->premises[value];
    steps.push_back(std::move(static_cast<Step&>(*step)));
  }
  std::ranges::reverse(steps);
  std::set<Candidate> gone;
  for (Step& step : steps)
    std::erase_if(step.eliminations, [&](Candidate each) { return !gone.insert(each).second; });
  return steps;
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
  std::vector<Deduction> path;
  while (position.open().any() && (path.empty() || !path.back().placement)) {
    std::optional<Deduction> step = easiest_step_to_tell(position, stop);
    if (!step) break;
    position.apply(path.emplace_back(std::move(*step)));
  }
  return needed_steps(std::move(path));
}

Explanation explain(const Layout& layout, const Board& givens, const std::stop_token& stop) {
  Position position(layout, givens, givens);
  std::vector<Deduction> path;
  while (position.open().any()) {
    std::optional<Deduction> step = easiest_step(position, stop);
    if (!step) break;
    position.apply(path.emplace_back(std::move(*step)));
  }
  Explanation explanation{.steps = needed_steps(std::move(path)), .is_complete = !position.open().any()};
  for (const Step& step : explanation.steps) explanation.rating = std::max(explanation.rating, step.rating);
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
