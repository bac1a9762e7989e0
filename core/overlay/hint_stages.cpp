#include "overlay/hint_stages.hpp"

#include <fmt/format.h>

namespace lens {
namespace {

struct Stage {
  enum class Kind { kMistakes, kWhere, kTechnique, kPattern, kDigit };

  Kind kind = Kind::kWhere;
  std::size_t step = 0;
};

std::vector<Stage> stages_of(const PageReading& reading, const Hint* hint) {
  std::vector<Stage> stages;
  if (!reading.entries.mistakes.empty()) stages.push_back({Stage::Kind::kMistakes});
  if (hint == nullptr || hint->steps.empty()) return stages;
  stages.push_back({Stage::Kind::kWhere});
  stages.push_back({Stage::Kind::kTechnique});
  for (std::size_t step = 0; step < hint->steps.size(); ++step)
    stages.push_back({Stage::Kind::kPattern, step});
  if (hint->steps.back().placement) stages.push_back({Stage::Kind::kDigit, hint->steps.size() - 1});
  return stages;
}

std::string_view invitation_to(const Stage& stage) {
  constexpr std::array<std::string_view, 5> kByKind = {"", "Where to look", "Name the technique",
                                                       "Show the pattern", "Show the digit"};
  const bool carries_on = stage.kind == Stage::Kind::kPattern && stage.step > 0;
  return carries_on ? "Next step" : kByKind[static_cast<std::size_t>(stage.kind)];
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

void draw_pattern(const std::vector<Step>& steps, std::size_t index, Guidance& guidance) {
  const Step& step = steps[index];
  guidance.pattern = step.cells;
  guidance.links = step.links;
  for (const Candidate candidate : step.candidates) {
    if (candidate != step.placement) guidance.candidates[candidate] = CandidateRole::kPattern;
  }
  for (const Link& link : step.links)
    guidance.candidates[link.from] = guidance.candidates[link.to] = CandidateRole::kPattern;
  // What the earlier steps removed stays struck out, as this one builds on it.
  for (std::size_t done = 0; done <= index; ++done) {
    for (const Candidate gone : steps[done].eliminations)
      guidance.candidates[gone] =
          done == index ? CandidateRole::kEliminated : CandidateRole::kEliminatedEarlier;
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
  guidance.detail = step.reasoning;
  if (steps.size() > 1) guidance.headline += fmt::format(" (step {} of {})", stage.step + 1, steps.size());
  draw_pattern(steps, stage.step, guidance);
  if (stage.kind == Stage::Kind::kPattern) return;
  guidance.headline = step.conclusion;
  guidance.detail = fmt::format("{}: {}", step.technique, step.reasoning);
  guidance.tone = Guidance::Tone::kGood;
  guidance.placement = step.placement;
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
  }
  if (!reading.entries.illegible.empty())
    guidance.detail += " Cells marked ? cannot be read, and count as empty.";
}

}  // namespace lens
