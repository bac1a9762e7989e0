#include "judge/layout_options.hpp"

#include "judge/cheapest_ways.hpp"
#include "judge/meaning.hpp"

namespace lens {
namespace {

void append(const Marks& more, Marks& marks) {
  marks.insert(marks.end(), more.begin(), more.end());
}

Layout layout_with(const Evidence& evidence, const Testimony& testimony, Marks marks, Decoration decoration) {
  if (decoration == Decoration::kMeansRules) append(evidence.decoration, marks);
  return std::move(meanings_of(marks, evidence.layout, testimony, 1)[0].layout);
}

}  // namespace

Layout first_layout(const Evidence& evidence, Decoration decoration) {
  Marks marks;
  for (const MarkChoice& choice : evidence.marks) append(choice.at_first_sight, marks);
  return layout_with(evidence, Testimony(evidence), std::move(marks), decoration);
}

std::vector<LayoutOption> layout_options(const Evidence& evidence, Decoration decoration, int count) {
  const Testimony testimony(evidence);
  std::vector<Way<MarkChoice::Option>> ways(1);
  for (const MarkChoice& choice : evidence.marks) extend_ways(ways, choice.options, count);
  std::vector<LayoutOption> options;
  for (const auto& way : ways) {
    Marks marks;
    for (const MarkChoice::Option* option : way.taken) append(option->marks, marks);
    options.push_back({layout_with(evidence, testimony, std::move(marks), decoration), way.cost});
  }
  return options;
}

}  // namespace lens
