#include "judge/mark_readings.hpp"

#include <algorithm>
#include <cmath>

#include "judge/cheapest_ways.hpp"
#include "judge/joined_strokes.hpp"

namespace lens {
namespace {

using MarksWay = Way<MarkChoice::Option>;

// The cheapest combinations, and after them the dearer changes of one choice alone. `unlisted_cost` is
// lowered to that of the first combination that is left out.
std::vector<MarksWay> ways_to_read(const std::vector<MarkChoice>& choices, const SearchOptions& search,
                                   float& unlisted_cost) {
  std::vector<MarksWay> ways(1);
  for (const MarkChoice& choice : choices) {
    extend_ways(ways, choice.options, search.max_ways + 1);
    unlisted_cost = std::min(unlisted_cost, choice.unlisted_cost);
  }
  if (std::ssize(ways) <= search.max_ways) return ways;
  const MarksWay first = ways[0];
  const float last_cost = ways.back().cost;
  std::vector<float> second_costs;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const std::vector<MarkChoice::Option>& options = choices[index].options;
    if (options.size() > 1) second_costs.push_back(options[1].cost);
    for (const MarkChoice::Option& option : options) {
      if (option.cost > last_cost)
        ways.emplace_back(MarksWay{first.taken, option.cost}).taken[index] = &option;
    }
  }
  std::ranges::sort(second_costs);
  if (second_costs.size() > 1)
    unlisted_cost = std::min(unlisted_cost, std::max(last_cost, second_costs[0] + second_costs[1]));
  std::ranges::stable_sort(ways, {}, &MarksWay::cost);
  if (const int most = search.max_ways + search.max_single_changes; std::ssize(ways) > most) {
    unlisted_cost = std::min(unlisted_cost, ways[most].cost);
    ways.resize(most);
  }
  return ways;
}

Marks marks_of(const MarksWay& way) {
  Marks marks;
  for (const MarkChoice::Option* option : way.taken)
    std::ranges::copy(option->marks, std::back_inserter(marks));
  return marks;
}

// With white and black changed over in every small disc on a side.
Marks with_dots_inverted(Marks marks, const Shape& shape) {
  for (Mark& mark : marks) {
    auto* dot = std::get_if<mark::Disc>(&mark);
    if (dot != nullptr && cells_meeting_at(shape, dot->centre).size() == 2 &&
        (dot->fill == kWhite || dot->fill == kBlack))
      dot->fill = dot->fill == kWhite ? kBlack : kWhite;
  }
  return marks;
}

}  // namespace

MarkReadings mark_readings_of(const Evidence& evidence, const SearchOptions& search,
                              const JudgeOptions& options) {
  MarkReadings readings{.unlisted_cost = INFINITY};
  std::vector<ShapeOption> shapes = {{evidence.layout.shape}};
  if (evidence.picture) std::ranges::copy(evidence.picture->other_shapes, std::back_inserter(shapes));
  const std::vector<MarksWay> ways = ways_to_read(evidence.marks, search, readings.unlisted_cost);
  for (const MarksWay& way : ways) {
    const Marks marks = marks_of(way);
    for (const auto& [shape, cost] : shapes) {
      const auto add = [&, &shape = shape, repair = way.cost + cost](Marks some, float more) {
        readings.list.push_back({shape, std::move(some), repair + more, repair});
      };
      add(marks, 0);
      if (&way == ways.data()) {
        if (Marks joined = with_strokes_joined(marks, shape); joined != marks) add(std::move(joined), 0);
      }
      if (evidence.picture && evidence.picture->is_dark_theme) {
        if (Marks inverted = with_dots_inverted(marks, shape); inverted != marks)
          add(std::move(inverted), options.priors.inverted_dots_cost);
      }
    }
  }
  std::ranges::stable_sort(readings.list, {}, &MarkReading::cost);
  return readings;
}

}  // namespace lens
