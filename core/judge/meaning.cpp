#include "judge/meaning.hpp"

#include <algorithm>

#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

Marks joined(Marks marks, const Marks& more) {
  marks.insert(marks.end(), more.begin(), more.end());
  return marks;
}

Layout layout_with(const Evidence& evidence, const Marks& marks, Decoration decoration) {
  Layout layout = evidence.layout;
  layout.add(meaning_of(decoration == Decoration::kMeansRules ? joined(marks, evidence.decoration) : marks,
                        layout.shape)
                 .rules);
  return layout;
}

}  // namespace

Meaning meaning_of(const Marks& marks, const Shape& shape) {
  Meaning meaning;
  if (marks.empty()) return meaning;
  std::vector<bool> is_explained(marks.size());
  for (const RuleKind* kind : rule_kinds()) {
    for (Suggestion& suggestion : kind->suggest(marks, shape)) {
      std::ranges::move(suggestion.rules, std::back_inserter(meaning.rules));
      for (const int index : suggestion.marks) is_explained[index] = true;
    }
  }
  for (int index = 0; index < std::ssize(marks); ++index) {
    if (!is_explained[index]) meaning.unexplained.push_back(index);
  }
  return meaning;
}

Layout first_layout(const Evidence& evidence, Decoration decoration) {
  Marks marks;
  for (const MarkChoice& choice : evidence.marks) marks = joined(std::move(marks), choice.at_first_sight);
  return layout_with(evidence, marks, decoration);
}

std::vector<LayoutOption> layout_options(const Evidence& evidence, Decoration decoration, int count) {
  struct Taken {
    std::vector<const Marks*> parts;
    float cost = 0;
  };
  std::vector<Taken> ways(1);
  for (const MarkChoice& choice : evidence.marks) {
    std::vector<Taken> longer;
    for (const Taken& way : ways) {
      for (const MarkChoice::Option& option : choice.options)
        longer.emplace_back(Taken{way.parts, way.cost + option.cost}).parts.push_back(&option.marks);
    }
    std::ranges::stable_sort(longer, {}, &Taken::cost);
    longer.resize(std::min<std::size_t>(longer.size(), count));
    ways = std::move(longer);
  }
  std::vector<LayoutOption> options;
  for (const Taken& way : ways) {
    Marks marks;
    for (const Marks* part : way.parts) marks = joined(std::move(marks), *part);
    options.push_back({layout_with(evidence, marks, decoration), way.cost});
  }
  return options;
}

}  // namespace lens
