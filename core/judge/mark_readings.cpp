#include "judge/mark_readings.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "judge/cheapest_ways.hpp"
#include "judge/joined_strokes.hpp"

namespace lens {
namespace {

using MarksWay = Way<MarkChoice::Option>;

// `unlisted_cost` is that of the likeliest way near it that is left out, and could be a rival.
struct ListedWay {
  MarksWay way;
  float unlisted_cost = 0;
};

// The cheapest combinations of the choices that give clues, and then the changes of one choice alone. The
// other choices can only add a clue, which takes solutions away, so they are not combined.
std::vector<ListedWay> ways_to_read(const std::vector<MarkChoice>& choices,
                                    const std::vector<bool>& gives_clue, const SearchOptions& search) {
  std::vector<MarksWay> ways(1);
  std::vector<float> second_costs = {INFINITY, INFINITY};
  float unlisted_cost = INFINITY;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const MarkChoice& choice = choices[index];
    unlisted_cost = std::min(unlisted_cost, choice.unlisted_cost);
    if (gives_clue[index] && choice.options.size() > 1) {
      extend_ways(ways, choice.options, search.max_ways + 1);
      second_costs.push_back(choice.options[1].cost);
    } else {
      for (MarksWay& way : ways) way.taken.push_back(choice.options.data());
    }
  }
  const float last_cost = std::ssize(ways) > search.max_ways ? ways.back().cost : INFINITY;
  std::ranges::sort(second_costs);
  unlisted_cost = std::min(unlisted_cost, std::max(last_cost, second_costs[0] + second_costs[1]));

  std::vector<MarksWay> additions;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    for (const MarkChoice::Option& option : std::span(choices[index].options).subspan(1)) {
      if (gives_clue[index] && option.cost <= last_cost) continue;
      MarksWay way{ways[0].taken, option.cost};
      way.taken[index] = &option;
      (gives_clue[index] ? ways : additions).push_back(std::move(way));
    }
  }
  std::ranges::stable_sort(ways, {}, &MarksWay::cost);
  std::ranges::stable_sort(additions, {}, &MarksWay::cost);
  const int most = search.max_ways + search.max_single_changes;
  if (std::ssize(ways) > most) unlisted_cost = std::min(unlisted_cost, ways[most].cost);
  std::vector<ListedWay> listed;
  ways.resize(std::min<long>(std::ssize(ways), most));
  additions.resize(std::min<long>(std::ssize(additions), search.max_single_changes));
  listed.reserve(ways.size() + additions.size());
  for (const MarksWay& way : ways) listed.push_back({way, unlisted_cost});
  for (const MarksWay& way : additions)
    listed.push_back({way, std::min(unlisted_cost, way.cost + second_costs[0])});
  return listed;
}

// For each choice, whether its first option has a mark that is not among `idle_marks`, or a second option is
// as likely.
std::vector<bool> choices_with_clues(const std::vector<MarkChoice>& choices,
                                     const std::vector<int>& idle_marks) {
  std::vector<bool> gives_clue(choices.size());
  int mark = 0;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    for (std::size_t own = 0; own < choices[index].options[0].marks.size(); ++own) {
      if (std::ranges::count(idle_marks, mark++) == 0) gives_clue[index] = true;
    }
    if (choices[index].options.size() > 1 && choices[index].options[1].cost == 0) gives_clue[index] = true;
  }
  return gives_clue;
}

Marks marks_of(const MarksWay& way) {
  Marks marks;
  for (const MarkChoice::Option* option : way.taken)
    std::ranges::copy(option->marks, std::back_inserter(marks));
  return marks;
}

}  // namespace

Marks with_dots_inverted(Marks marks, const Shape& shape) {
  for (Mark& mark : marks) {
    auto* dot = std::get_if<mark::Disc>(&mark);
    if (dot != nullptr && cells_meeting_at(shape, dot->centre).size() == 2 &&
        (dot->fill == kWhite || dot->fill == kBlack))
      dot->fill = dot->fill == kWhite ? kBlack : kWhite;
  }
  return marks;
}

std::vector<Marks> single_changes(const std::vector<MarkChoice>& choices, float max_cost) {
  MarksWay way;
  for (const MarkChoice& choice : choices) way.taken.push_back(choice.options.data());
  std::vector<Marks> changed = {marks_of(way)};
  for (std::size_t index = 0; index < choices.size(); ++index) {
    for (const MarkChoice::Option& option : std::span(choices[index].options).subspan(1)) {
      way.taken[index] = &option;
      if (option.cost < max_cost) changed.push_back(marks_of(way));
    }
    way.taken[index] = choices[index].options.data();
  }
  return changed;
}

Marks clear_marks(const std::vector<MarkChoice>& choices, float max_cost) {
  Marks clear;
  for (const MarkChoice& choice : choices) {
    std::ranges::copy_if(choice.options[0].marks, std::back_inserter(clear), [&](const Mark& mark) {
      return choice.unlisted_cost >= max_cost && std::ranges::all_of(choice.options, [&](const auto& option) {
               return option.cost >= max_cost || std::ranges::count(option.marks, mark) > 0;
             });
    });
  }
  return clear;
}

std::vector<MarkReading> mark_readings_of(const Evidence& evidence, const std::vector<int>& idle_marks,
                                          const SearchOptions& search, const PriorOptions& priors) {
  std::vector<ShapeOption> shapes = {{evidence.layout.shape}};
  if (evidence.picture) std::ranges::copy(evidence.picture->other_shapes, std::back_inserter(shapes));
  const std::vector<ListedWay> ways =
      ways_to_read(evidence.marks, choices_with_clues(evidence.marks, idle_marks), search);
  std::vector<MarkReading> readings;
  for (const ListedWay& listed : ways) {
    const Marks marks = marks_of(listed.way);
    for (const ShapeOption& option : shapes) {
      const auto add = [&, repair = listed.way.cost + option.cost](Marks some, float more) {
        readings.push_back({option.shape, std::move(some), repair + more, repair, listed.unlisted_cost});
      };
      add(marks, 0);
      if (&listed == ways.data()) {
        if (Marks joined = with_strokes_joined(marks, option.shape); joined != marks)
          add(std::move(joined), 0);
      }
      if (evidence.picture && evidence.picture->is_dark_theme) {
        if (Marks inverted = with_dots_inverted(marks, option.shape); inverted != marks)
          add(std::move(inverted), priors.inverted_dots_cost);
      }
    }
  }
  std::ranges::stable_sort(readings, {}, &MarkReading::cost);
  return readings;
}

}  // namespace lens
