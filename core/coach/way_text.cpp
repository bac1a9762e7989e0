#include "coach/way_text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace lens::coach {
namespace {

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

// `others` need no earlier step, so they can be told with the first.
void merge(const Position& position, const Options& start, Deduction& first,
           const std::vector<Deduction*>& others) {
  std::vector<int> rules = {first.plain_rule.value_or(0)};
  for (Deduction* other : others) {
    rules.push_back(other->plain_rule.value_or(0));
    first.area = (Cells::of(first.area) | Cells::of(other->area)).list();
    append(first.candidates, other->candidates);
    append(first.rules, other->rules);
    append(first.cited.clues, other->cited.clues);
    append(first.eliminations, other->eliminations);
    other->eliminations.clear();
  }
  Options after = start;
  Cells changed;
  for (const Candidate gone : first.eliminations) {
    after[gone.cell] &= ~just(gone.value);
    changed.add(gone.cell);
  }
  const std::string names = rule_names(position, rules);
  first.where = fmt::format("Look at {}.", names);
  first.cells = changed.list();
  first.brief.clear();
  first.tell("By {}: {}.", names, narrowed(position, start, after, changed));
}

void merge_plain_clues(const Position& position, const Options& start, std::vector<Deduction>& way) {
  std::map<std::string, std::vector<Deduction*>> by_kind;
  for (Deduction& step : way) {
    if (step.plain_rule && !step.eliminations.empty()) by_kind[step.technique].push_back(&step);
  }
  for (const auto& [kind, steps] : by_kind) {
    if (steps.size() > 1) merge(position, start, *steps[0], {steps.begin() + 1, steps.end()});
  }
}

}  // namespace

std::vector<Step> told(const Position& position, const Options& start, std::vector<Deduction> way) {
  std::set<Candidate> gone;
  for (Deduction& step : way)
    std::erase_if(step.eliminations, [&](Candidate each) { return !gone.insert(each).second; });
  merge_plain_clues(position, start, way);
  std::erase_if(way, [](const Deduction& step) { return step.eliminations.empty() && !step.placement; });
  std::set<std::string> said;
  for (Deduction& step : way) {
    const auto is_said = [&](const std::string& rule) { return said.contains(rule); };
    if (!step.brief.empty() && (std::ranges::count(way, step.technique, &Step::technique) > 1 ||
                                std::ranges::all_of(step.rules, is_said))) {
      step.reasoning = step.brief;
    } else if (!step.brief.empty()) {
      said.insert(step.rules.begin(), step.rules.end());
    }
    std::string preamble;
    for (const std::string& rule : step.rules) preamble += said.insert(rule).second ? rule + ' ' : "";
    step.reasoning.insert(0, preamble);
    if (!step.moves.empty()) step.moves[0].text.insert(0, preamble);
  }
  return {std::make_move_iterator(way.begin()), std::make_move_iterator(way.end())};
}

}  // namespace lens::coach
