#include "overlay/hint_stages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/cell_set.hpp"

namespace lens {
namespace {

struct Stage {
  enum class Kind { kMistakes, kWhere, kTechnique, kPattern, kDigit };

  Kind kind = Kind::kWhere;
  std::size_t step = 0;
  std::size_t move = 0;
};

std::vector<Stage> stages_of(const PageReading& reading, const Hint* hint) {
  std::vector<Stage> stages;
  if (!reading.entries.mistakes.empty()) stages.push_back({Stage::Kind::kMistakes});
  if (hint == nullptr || hint->steps.empty()) return stages;
  stages.push_back({Stage::Kind::kWhere});
  stages.push_back({Stage::Kind::kTechnique});
  for (std::size_t step = 0; step < hint->steps.size(); ++step) {
    for (std::size_t move = 0; move == 0 || move < hint->steps[step].moves.size(); ++move)
      stages.push_back({Stage::Kind::kPattern, step, move});
  }
  if (hint->steps.back().placement) stages.push_back({Stage::Kind::kDigit, hint->steps.size() - 1});
  return stages;
}

std::string_view invitation_to(const Stage& stage) {
  constexpr std::array<std::string_view, 5> kByKind = {"", "Where to look", "Name the technique",
                                                       "Show the pattern", "Show the digit"};
  if (stage.move > 0) return "Go on";
  return stage.kind == Stage::Kind::kPattern && stage.step > 0
             ? "Next step"
             : kByKind[static_cast<std::size_t>(stage.kind)];
}

void tell_mistakes(const PageReading& reading, Guidance& guidance) {
  const std::size_t count = reading.entries.mistakes.size();
  guidance.headline =
      count == 1 ? "First, there is a mistake" : fmt::format("First, there are {} mistakes", count);
  guidance.detail = count == 1
                        ? "The ringed digit is wrong. Rub it out; the hint does not build on it."
                        : "The ringed digits are wrong. Rub them out; the hint does not build on them.";
  guidance.detail += broken_rules_text(reading);
  guidance.tone = Guidance::Tone::kWrong;
}

void draw_pattern(const Step& step, Guidance& guidance) {
  guidance.pattern = step.cells;
  guidance.links = step.links;
  guidance.shares = step.shares;
  for (const Candidate candidate : step.candidates) {
    if (candidate != step.placement) guidance.candidates[candidate] = CandidateRole::kPattern;
  }
  for (const Link& link : step.links)
    guidance.candidates[link.from] = guidance.candidates[link.to] = CandidateRole::kPattern;
  for (const Candidate gone : step.eliminations) {
    // Striking the others would give the cell's digit away.
    if (!step.placement || gone.cell != step.placement->cell)
      guidance.candidates[gone] = CandidateRole::kEliminated;
  }
}

// Unless something is supposed, the step's candidates stay on show in the cells that the move is about.
void draw_move(const Step& step, const Move& move, Guidance& guidance) {
  guidance.area = move.area;
  guidance.shares = move.shares;
  for (const Candidate candidate : step.candidates) {
    if (move.supposed.empty() && std::ranges::count(move.area, candidate.cell) > 0)
      guidance.candidates[candidate] = CandidateRole::kPlain;
  }
  for (const Candidate gone : move.lost) guidance.candidates[gone] = CandidateRole::kEliminated;
  for (const Candidate candidate : move.supposed) guidance.candidates[candidate] = CandidateRole::kSupposed;
}

// What they removed stays struck out in the cells that are on show, as this step builds on it.
void strike_earlier(std::span<const Step> earlier, Guidance& guidance) {
  AnyCells shown = AnyCells::of(guidance.area) | AnyCells::of(guidance.pattern);
  for (const auto& [candidate, role] : guidance.candidates) shown.add(candidate.cell);
  for (const Share& share : guidance.shares) shown |= AnyCells::of(share.cells);
  for (const Step& step : earlier) {
    for (const Candidate gone : step.eliminations) {
      if (shown.has(gone.cell)) guidance.candidates[gone] = CandidateRole::kEliminatedEarlier;
    }
  }
}

void tell_step(const std::vector<Step>& steps, const Stage& stage, Guidance& guidance) {
  const Step& step = steps[stage.step];
  guidance.area = step.area;
  guidance.headline = stage.kind == Stage::Kind::kWhere ? "Where to look" : step.technique;
  guidance.detail = step.where;
  if (step.is_trial && stage.kind == Stage::Kind::kTechnique)
    guidance.detail += " No pattern is left, so this is a trial.";
  if (stage.kind == Stage::Kind::kWhere || stage.kind == Stage::Kind::kTechnique) return;
  const Move* move =
      stage.kind == Stage::Kind::kPattern && !step.moves.empty() ? &step.moves[stage.move] : nullptr;
  guidance.detail = move != nullptr ? move->text : step.reasoning;
  if (step.is_trial) guidance.headline += ", a trial";
  if (steps.size() > 1) guidance.headline += fmt::format(" (step {} of {})", stage.step + 1, steps.size());
  move == nullptr || move->shows_step ? draw_pattern(step, guidance) : draw_move(step, *move, guidance);
  strike_earlier(std::span(steps).first(stage.step), guidance);
  if (stage.kind == Stage::Kind::kPattern) return;
  guidance.headline = step.conclusion;
  guidance.detail = fmt::format("{}: {}", step.technique, step.reasoning);
  guidance.tone = Guidance::Tone::kGood;
  guidance.placement = step.placement;
}

// To the last move of a long step, which says what it has shown.
int stages_to_skip(const std::vector<Step>& steps, const Stage& stage) {
  constexpr int kFewest = 4;
  const int left = static_cast<int>(steps[stage.step].moves.size()) - static_cast<int>(stage.move) - 1;
  return stage.kind == Stage::Kind::kPattern && left >= kFewest ? left : 0;
}

}  // namespace

void tell_hint(const PageReading& reading, const Hint* hint, std::optional<int> stage, Guidance& guidance) {
  constexpr int kFirstPattern = 2;
  guidance.ringed = reading.entries.mistakes;
  const std::vector<Stage> stages = stages_of(reading, hint);
  if (stages.empty() && reading.verdict.is_setters_word) {
    guidance.headline = "There are no hints for this puzzle";
    guidance.detail =
        "Its solution is the setter's own, and was not worked out. Check and Reveal still work.";
    return;
  }
  if (stages.empty()) {
    guidance.headline = hint == nullptr ? "Looking for a hint" : "No hint was found";
    if (hint != nullptr) guidance.detail = "None of the known techniques gets further from here.";
    return;
  }
  guidance.stage_count = static_cast<int>(stages.size());
  guidance.stage = std::min(stage.value_or(reading.entries.mistakes.empty() ? kFirstPattern : 0),
                            guidance.stage_count - 1);
  if (guidance.stage + 1 < guidance.stage_count)
    guidance.next_stage = invitation_to(stages[guidance.stage + 1]);
  if (stages[guidance.stage].kind == Stage::Kind::kMistakes) {
    tell_mistakes(reading, guidance);
  } else {
    tell_step(hint->steps, stages[guidance.stage], guidance);
    guidance.detail = in_setters_words(guidance.detail, reading.verdict.clue_words);
    guidance.stages_to_skip = stages_to_skip(hint->steps, stages[guidance.stage]);
  }
  if (!reading.entries.illegible.empty())
    guidance.detail += " Cells marked ? cannot be read, and count as empty.";
}

}  // namespace lens
