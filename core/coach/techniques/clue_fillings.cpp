// What holds however one clue is filled, or two together, or a clue and a house.
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "coach/techniques/filler.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// A player would not list the ways to fill more empty cells.
constexpr int kMostCellsOfOneClue = 9;
constexpr int kMostCellsOfTwo = 10;
constexpr int kMostTries = 1500;

// What is filled together.
struct Group {
  std::vector<const Clue*> clues;
  const HouseCells* house = nullptr;
  Cells cells;
  std::vector<Constraint> constraints;  // those of all, once it is searched

  [[nodiscard]] std::string name(const Position& position) const {
    // The parts of one rule within a house go by the rule's name.
    if (house != nullptr) return fmt::format("{} and {}", house->name, rule_name(position, clues[0]->rule()));
    return clues.size() == 1
               ? clue_name(position, *clues[0])
               : fmt::format("{} and {}", clue_name(position, *clues[0]), clue_name(position, *clues[1]));
  }
  [[nodiscard]] Telling telling(const Position& position, const std::string& outcome) const {
    Telling told{fmt::format("However {} {} filled, {}.", name(position),
                             house == nullptr && clues.size() == 1 ? "is" : "are", outcome)};
    for (const Clue* clue : clues) {
      const Rule& rule = position.layout().rules[clue->rule()];
      told.rules.push_back(rule.kind->wording(rule, position.layout()));
    }
    return told;
  }
  [[nodiscard]] Filler filler(const Position& position, const Options& options) const {
    return {position, constraints, cells, options, kMostTries};
  }
};

using SharedGroup = std::shared_ptr<const Group>;

std::shared_ptr<const Argument> combination(const Position& position, const SharedGroup& group) {
  return std::make_shared<const Argument>(Argument{
      group->cells,
      [&position, group](Options& values, const Cells& targets) {
        Filler filler = group->filler(position, values);
        bool can_be_filled = true;
        targets.for_each([&](Cell cell) { can_be_filled &= (values[cell] = filler.usable(cell)) != 0; });
        return can_be_filled;
      },
      [&position, group](const Options& before, const Options& after, const Cells& targets) {
        return group->telling(position, narrowed(position, before, after, targets));
      }});
}

// `value` has to be in one of the cells `seen`, and so in none that sees them all.
struct Need {
  int value = 0;
  Cells seen;
  Cells outside;
};

std::string needs_text(const Position& position, const std::vector<Need>& needs, const Options& before,
                       const Options& after) {
  std::vector<std::pair<Cells, ValueSet>> told;
  for (const Need& need : needs) {
    bool is_used = false;
    need.outside.for_each(
        [&](Cell cell) { is_used |= (before[cell] & ~after[cell] & just(need.value)) != 0; });
    if (!is_used) continue;
    const auto alike = std::ranges::find(told, need.seen, &std::pair<Cells, ValueSet>::first);
    (alike != told.end() ? *alike : told.emplace_back(need.seen, 0)).second |= just(need.value);
  }
  std::vector<std::string> clauses;
  clauses.reserve(told.size());
  for (const auto& [seen, values] : told)
    clauses.push_back(fmt::format("{} {} among {}", digits_of(position, values),
                                  has_several(values) ? "are" : "is", names_of(position, seen)));
  return fmt::format("{}", fmt::join(clauses, "; "));
}

std::shared_ptr<const Argument> pointing(const Position& position, const SharedGroup& group,
                                         const std::vector<Need>& needs, const Cells& outside) {
  return std::make_shared<const Argument>(Argument{
      group->cells | outside,
      [&position, group, needs](Options& values, const Cells& targets) {
        Filler filler = group->filler(position, values);
        for (const Need& need : needs) {
          if (need.outside.meets(targets) && !filler.can_spare(need.seen, need.value))
            (need.outside & targets).for_each([&](Cell cell) { values[cell] &= ~just(need.value); });
        }
        return true;
      },
      [&position, group, needs](const Options& before, const Options& after, const Cells& targets) {
        return group->telling(position, fmt::format("{}. So {}", needs_text(position, needs, before, after),
                                                    narrowed(position, before, after, targets)));
      }});
}

Deduction step_about(const Position& position, const Group& group, std::string_view name, float rating) {
  Deduction step(position, name, rating, (group.cells & position.open()).count());
  step.show(group.cells, 0);
  step.look_at_clue(*group.clues[0]);
  if (group.clues.size() > 1 || group.house != nullptr) {
    step.area = group.cells.list();
    step.where = fmt::format("Look at {}.", group.name(position));
  }
  return step;
}

// False if it has nothing to say about any cell, whatever those outside may hold.
bool add_filling_steps(const Position& position, Findings& findings, const SharedGroup& group, float rating) {
  const bool is_one = group->clues.size() == 1 && group->house == nullptr;
  const std::string_view name = is_one                    ? "Clue Combination"
                                : group->house != nullptr ? "Clue and House"
                                                          : "Two Clues";
  const Cells open = group->cells & position.open();
  const Options options = position.options();
  Deduction step = step_about(position, *group, name, rating);
  const bool narrows_itself = step.argue(combination(position, group), options, open);
  if (narrows_itself) findings.add(std::move(step));
  Filler filler = group->filler(position, options);
  std::vector<Need> needs;
  Cells targets;
  for_each_value(position.candidates(open), [&](int value) {
    const Cells places = open & position.places(value);
    if (filler.can_spare(places, value)) return;
    std::vector<Cells> tried;
    (position.places(value) - group->cells).for_each([&](Cell outside) {
      const Cells seen = places & position.peers(outside);
      if (!seen.several() || std::ranges::count(tried, seen) > 0) return;
      tried.push_back(seen);
      if (filler.can_spare(seen, value)) return;
      targets |= needs.emplace_back(Need{value, seen, position.seeing_all(seen) - group->cells}).outside;
    });
  });
  Deduction points = step_about(position, *group, is_one ? "Clue Pointing" : name, rating);
  if (needs.empty()) return narrows_itself;
  if (points.argue(pointing(position, group, needs, targets), options, targets))
    findings.add(std::move(points));
  return true;
}

void search(const Position& position, Findings& findings, Group group, float rating, int most_cells) {
  for (const Clue* clue : group.clues) group.cells |= clue->cells;
  if (group.house != nullptr) group.cells |= group.house->cells;
  const int open = (group.cells & position.open()).count();
  if (open < 2 || open > most_cells || !findings.wants(rating, open)) return;
  const int other = group.house != nullptr ? -1 - static_cast<int>(group.house - position.houses().data())
                                           : position.index_of(*group.clues.back());
  position.search_once(
      {Position::Finder::kFillings, position.index_of(*group.clues[0]), other}, group.cells, [&] {
        for (const Clue* clue : group.clues)
          std::ranges::copy(clue->constraints, std::back_inserter(group.constraints));
        if (group.house != nullptr)
          group.constraints.push_back({0, group.house->list, OneOfSets{{values_up_to(position.size())}}});
        return add_filling_steps(position, findings, std::make_shared<const Group>(group), rating);
      });
}

// Whether they share an empty cell, or several of each see one of the other.
bool bear_on_each_other(const Position& position, const Cells& first, const Cells& second) {
  Cells seen;
  int seeing = 0;
  first.for_each([&](Cell cell) {
    seen |= position.peers(cell) & second;
    seeing += static_cast<int>(position.peers(cell).meets(second));
  });
  return first.meets(second) || (seeing > 1 && seen.several());
}

bool is_part_of_global_rule(const Position& position, const Clue& clue) {
  return position.layout().rules[clue.rule()].cells.empty();
}

}  // namespace

void find_clue_fillings(const Position& position, Findings& findings) {
  for (const Clue& clue : position.clues_and_cages())
    search(position, findings, {{&clue}}, kClueFillingRating, kMostCellsOfOneClue);
}

void find_two_clues(const Position& position, Findings& findings) {
  const std::vector<Clue>& clues = position.clues_and_cages();
  for (auto first = clues.begin(); first != clues.end(); ++first) {
    const Cells open = first->cells & position.open();
    if (!open.several() || is_part_of_global_rule(position, *first)) continue;
    for (auto second = clues.begin(); second != first; ++second) {
      const Cells other = second->cells & position.open();
      if (other.several() && !is_part_of_global_rule(position, *second) &&
          bear_on_each_other(position, open, other))
        search(position, findings, {{&*second, &*first}}, kTwoCluesRating, kMostCellsOfTwo);
    }
  }
}

void find_clues_in_houses(const Position& position, Findings& findings) {
  for (const HouseCells& house : position.houses()) {
    std::map<int, Group> by_global_rule;
    for (const Clue& clue : position.clues_and_cages()) {
      if (!(clue.cells & house.cells & position.open()).several()) continue;
      if (!is_part_of_global_rule(position, clue)) {
        search(position, findings, {{&clue}, &house}, kClueAndHouseRating, Filler::kMostCells);
      } else if (clue.cells.within(house.cells)) {
        by_global_rule.try_emplace(clue.rule(), Group{{}, &house}).first->second.clues.push_back(&clue);
      }
    }
    for (const auto& entry : by_global_rule)
      search(position, findings, entry.second, kClueAndHouseRating, Filler::kMostCells);
  }
}

}  // namespace lens::coach
