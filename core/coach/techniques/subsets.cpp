#include <algorithm>

#include "coach/techniques/choose.hpp"
#include "coach/techniques/direct.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// By the number of cells, from 2.
constexpr std::array<std::string_view, 3> kSubsetNames = {"Pair", "Triple", "Quad"};
constexpr std::array kNakedRatings = {3.0F, 3.6F, 5.0F};
constexpr std::array kHiddenRatings = {3.4F, 4.0F, 5.4F};
constexpr std::array kDirectHiddenRatings = {2.0F, 2.5F, 4.3F};

// `group` holds the cells, unless it is null.
void add_naked_subset(const Position& position, Findings& findings, const Cells& cells,
                      const HouseCells* group) {
  const int count = cells.count();
  const float rating = kNakedRatings[count - 2];
  const ValueSet values = position.candidates(cells);
  Deduction step(position, fmt::format("Naked {}", kSubsetNames[count - 2]), rating,
                 static_cast<int>(group == nullptr));
  for_each_value(values, [&](int value) {
    step.strike(position.seeing_all(cells & position.places(value)) - cells, just(value));
  });
  if (step.eliminations.empty() || !findings.wants(rating)) return;
  step.show_whole(cells);
  step.look_around(cells);
  const std::string names = names_of(position, cells);
  const std::string digits = digits_of(position, values);
  if (group == nullptr) {
    step.tell("{} see each other, and can only be {}. Seeing them, {}.", names, digits, step.outcome());
  } else if (std::ranges::all_of(step.eliminations, [&](Candidate gone) {
               return std::ranges::count(group->list, gone.cell) > 0;
             })) {
    step.tell("In {}, {} can only be {}, and use those up. So {}.", group->name, names, digits,
              step.outcome());
  } else {
    step.tell("In {}, {} can only be {}. Seeing them, {}.", group->name, names, digits, step.outcome());
  }
  findings.add(std::move(step));
}

// Cells that see each other in any way, such as by a knight's move. `seeing` are those that may join
// `chosen`.
void grow_by_sight(const Position& position, Findings& findings, const Cells& chosen, Cells seeing,
                   int count) {
  if (chosen.count() == count) {
    if (position.house_holding(chosen) == nullptr) add_naked_subset(position, findings, chosen, nullptr);
    return;
  }
  const ValueSet values = position.candidates(chosen);
  for (; seeing.any(); seeing.remove(seeing.first())) {
    const Cell cell = seeing.first();
    if (has_several(position.candidates(cell)) && std::popcount(values | position.candidates(cell)) <= count)
      grow_by_sight(position, findings, chosen | Cells::of(cell), seeing & position.peers(cell), count);
  }
}

}  // namespace

void find_naked_subsets(const Position& position, Findings& findings, int count) {
  const auto search = [&](const HouseCells& group) {
    Position::HouseMasks masks{};
    for (std::size_t i = 0; i < group.list.size(); ++i) masks[i] = position.candidates(group.list[i]);
    choose(masks, count, count, [&](std::uint32_t chosen, ValueSet /*values*/) {
      add_naked_subset(position, findings, group.cells_at(chosen), &group);
    });
  };
  for (const HouseCells& house : position.houses()) search(house);
  for (const Constraint& group : position.constraints()) {
    if (!std::holds_alternative<Distinct>(group.demand) || std::ssize(group.cells) < count) continue;
    const KindInfo& kind = position.layout().rules[group.rule].kind->info;
    if (kind.reach.empty()) search({.name = fmt::format("one {}", kind.noun), .list = group.cells});
  }
  if (!position.layout().is_classic()) grow_by_sight(position, findings, {}, position.open(), count);
}

void find_hidden_subsets(const Position& position, Findings& findings, int count, Directness directness) {
  const bool direct = directness == Directness::kDirect;
  const float rating = (direct ? kDirectHiddenRatings : kHiddenRatings)[count - 2];
  for (const HouseCells& house : position.houses()) {
    choose(position.places_in(house), count, count, [&](ValueSet values, std::uint32_t places) {
      const Cells cells = house.cells_at(places);
      const int effort = (house.cells & position.open()).count();
      if (position.candidates(cells) == values || !findings.wants(rating, effort)) return;
      Deduction step(position, fmt::format("{}Hidden {}", direct ? "Direct " : "", kSubsetNames[count - 2]),
                     rating, effort);
      step.strike(cells, ~values);
      if (direct && !conclude_with_hidden_single(position, house, step)) return;
      step.show_places(house, values);
      step.look_at({&house});
      step.tell("In {}, the digits {} fit only in {}, and fill those. {}.", house.name,
                digits_of(position, values), names_of(position, cells),
                direct ? fmt::format("That leaves only {} for another of its digits",
                                     name_of(position, step.placement->cell))
                       : "So " + step.outcome());
      findings.add(std::move(step));
    });
  }
}

}  // namespace lens::coach
