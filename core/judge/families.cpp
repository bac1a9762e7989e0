#include "judge/families.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "judge/mark_places.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

bool is_sound(const Suggestion& suggestion, const Shape& shape) {
  return !suggestion.rules.empty() && std::ranges::all_of(suggestion.rules, [&](const Rule& rule) {
    return fault_of(rule, shape).empty();
  });
}

bool is_twin(const Suggestion& suggestion, const Layout& layout) {
  return std::ranges::all_of(suggestion.rules, [&](const Rule& drawn) {
    return std::ranges::any_of(layout.rules, [&](const Rule& rule) {
      return rule.kind == drawn.kind && rule.form == drawn.form &&
             std::ranges::is_permutation(rule.cells, drawn.cells);
    });
  });
}

bool are_alike(const Family::Candidate& a, const Family::Candidate& b) {
  return a.kind == b.kind && a.form == b.form && a.look == b.look && a.figure == b.figure;
}

float stroke_width(const Mark& mark) {
  const auto* stroke = std::get_if<mark::Stroke>(&mark);
  return stroke == nullptr ? 0 : stroke->width;
}

// How many places lie between a number and the grid. Each ring of numbers has its own rule.
int ring_of(const Mark& mark, const Shape& shape) {
  const auto* label = std::get_if<mark::Label>(&mark);
  if (label == nullptr) return 0;
  const auto [row, column] = place_at(label->centre);
  return std::max({0, -1 - row, -1 - column, row - shape.span().row, column - shape.span().column});
}

// For each mark that stands for a clue, a family of its own.
std::map<int, Family> singles_of(const std::vector<Suggestion>& suggestions, const Marks& marks) {
  std::map<int, Family> singles;
  for (int index = 0; index < std::ssize(suggestions); ++index) {
    const Suggestion& suggestion = suggestions[index];
    const int mark = suggestion.marks[0];
    std::vector<Family::Candidate>& candidates =
        singles
            .try_emplace(
                mark,
                Family{colour_of(marks[mark]), std::holds_alternative<mark::Stroke>(marks[mark]), {mark}})
            .first->second.candidates;
    const Family::Candidate candidate{suggestion.rules[0].kind, suggestion.rules[0].form, suggestion.look,
                                      suggestion.figure};
    if (candidates.empty() || !are_alike(candidates.back(), candidate)) candidates.push_back(candidate);
    candidates.back().suggestions.push_back(index);
  }
  return singles;
}

}  // namespace

Families families_in(const Marks& marks, const Layout& layout, const std::vector<const RuleKind*>& named) {
  Families families;
  if (marks.empty()) return families;
  for (const RuleKind* kind : rule_kinds()) {
    if (kind->info.needs_naming && !layout.has(*kind) && std::ranges::count(named, kind) == 0) continue;
    for (Suggestion& suggestion : kind->suggest(marks, layout.shape)) {
      if (!is_sound(suggestion, layout.shape)) continue;
      if (is_twin(suggestion, layout))
        std::ranges::copy(suggestion.marks, std::back_inserter(families.twins));
      families.suggestions.push_back(std::move(suggestion));
    }
  }
  for (auto& entry : singles_of(families.suggestions, marks)) {
    Family& single = entry.second;
    const int mark = single.marks[0];
    if (std::ranges::count(families.twins, mark) > 0) continue;
    const auto family = std::ranges::find_if(families.list, [&](const Family& each) {
      return each.colour == single.colour &&
             ring_of(marks[each.marks[0]], layout.shape) == ring_of(marks[mark], layout.shape) &&
             std::ranges::equal(each.candidates, single.candidates, are_alike) &&
             std::abs(stroke_width(marks[each.marks[0]]) - stroke_width(marks[mark])) < 0.02F;
    });
    if (family == families.list.end()) {
      families.list.push_back(std::move(single));
      continue;
    }
    family->marks.push_back(mark);
    for (std::size_t i = 0; i < single.candidates.size(); ++i)
      std::ranges::copy(single.candidates[i].suggestions,
                        std::back_inserter(family->candidates[i].suggestions));
  }
  return families;
}

bool is_about(const MarkMeaning& meaning, const Family& family, const Marks& marks, const Shape& shape) {
  return std::ranges::any_of(family.marks, [&](int mark) {
    return static_cast<int>(marks[mark].index()) == meaning.type &&
           std::ranges::any_of(telling_spots(marks[mark], shape),
                               [&](Spot spot) { return are_near(spot, meaning.spot); });
  });
}

}  // namespace lens
