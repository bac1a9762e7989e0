#include "coach/way_text.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace lens::coach {
namespace {

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

void take_over(Deduction& first, Deduction& other) {
  first.rating = std::max(first.rating, other.rating);
  first.area = (Cells::of(first.area) | Cells::of(other.area)).list();
  append(first.candidates, other.candidates);
  append(first.links, other.links);
  append(first.rules, other.rules);
  append(first.cited.clues, other.cited.clues);
  append(first.eliminations, std::exchange(other.eliminations, {}));
  std::erase_if(first.candidates,
                [&](Candidate shown) { return std::ranges::count(first.eliminations, shown) > 0; });
  first.brief.clear();
}

// Returns the cells that change.
Cells eliminate(const Step& step, Options& options) {
  Cells changed;
  for (const Candidate gone : step.eliminations) {
    options[gone.cell] &= ~just(gone.value);
    changed.add(gone.cell);
  }
  return changed;
}

bool builds_on(const Deduction& later, std::span<const Deduction> earlier) {
  return !later.is_plain && std::ranges::any_of(earlier, [&](const Deduction& step) {
    return std::ranges::any_of(step.eliminations,
                               [&](Candidate gone) { return later.premises[gone.value].has(gone.cell); });
  });
}

// Later steps join the first if they have its opening, or are about clues of its kind, unless they build on
// what has not been told by then. Returns those clues.
std::set<int> gather_like_steps(std::span<Deduction> steps) {
  Deduction& first = steps[0];
  std::set<int> clues;
  if (first.lone_rule) clues.insert(*first.lone_rule);
  for (std::size_t index = 1; index < steps.size(); ++index) {
    Deduction& later = steps[index];
    const bool goes_on = clues.size() <= 1 && !first.opening.empty() && later.opening == first.opening;
    const bool is_of_its_kind = first.lone_rule && later.lone_rule && later.technique == first.technique;
    if (later.eliminations.empty() || !(goes_on || is_of_its_kind) ||
        builds_on(later, steps.first(index).subspan(goes_on ? 1 : 0)))
      continue;
    if (later.lone_rule) clues.insert(*later.lone_rule);
    take_over(first, later);
  }
  return clues;
}

void merge_like_steps(const Position& position, Options options, std::span<Deduction> way) {
  for (; !way.empty(); way = way.subspan(1)) {
    Deduction& first = way[0];
    const std::size_t own = first.eliminations.size();
    if (own == 0) continue;
    const std::set<int> clues = gather_like_steps(way);
    const Options before = options;
    const Cells changed = eliminate(first, options);
    if (clues.size() > 1) {
      const std::string names = rule_names(position, {clues.begin(), clues.end()});
      first.where = fmt::format("Look at {}.", names);
      first.opening = fmt::format("By {}:", names);
      first.cells = changed.list();
    }
    if (first.eliminations.size() > own)
      first.tell("{} {}.", first.opening, narrowed(position, before, options, changed));
  }
}

}  // namespace

std::vector<Step> told(const Position& position, const Options& start, std::vector<Deduction> way) {
  std::set<Candidate> gone;
  for (Deduction& step : way)
    std::erase_if(step.eliminations, [&](Candidate each) { return !gone.insert(each).second; });
  merge_like_steps(position, start, way);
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
