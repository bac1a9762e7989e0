// What holds however one clue is filled, or two together, or a clue and a house.
#include <fmt/ranges.h>

#include <algorithm>

#include "coach/techniques/filler.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// A player would not list the ways to fill more empty cells.
constexpr int kMostCellsOfOneClue = 9;
constexpr int kMostCellsOfTwo = 12;
constexpr int kMostTries = 3000;

// One clue, or clues on two cells each that hang together, such as a chain of dots.
struct Piece {
  std::vector<const Clue*> clues;
  Cells cells;

  [[nodiscard]] std::string name(const Position& position) const {
    if (clues.size() == 1) return clue_name(position, *clues[0]);
    const auto kind_of = [&](const Clue* clue) { return position.layout().rules[clue->rule()].kind; };
    const bool are_alike = std::ranges::count(clues, kind_of(clues[0]), kind_of) == std::ssize(clues);
    return fmt::format("the chain of {} {}s at {}", clues.size(),
                       are_alike ? kind_of(clues[0])->info.noun : "clue", name_of(position, cells.first()));
  }
};

// What is filled together.
struct Group {
  std::vector<Piece> pieces;
  const HouseCells* house = nullptr;
  Cells cells;
  std::vector<const Clue*> clues;       // those of the pieces, and what global rules say of the cells
  std::vector<Constraint> constraints;  // of all these, once it is searched

  [[nodiscard]] bool is_one() const { return pieces.size() == 1 && house == nullptr; }
  [[nodiscard]] std::string name(const Position& position) const {
    std::vector<std::string> names;
    if (house != nullptr) names.emplace_back(house->name);
    const auto is_lone = [](const Piece& piece) { return piece.clues.size() == 1; };
    if (pieces.size() == 2 && std::ranges::all_of(pieces, is_lone))
      return rule_names(position, {pieces[0].clues[0]->rule(), pieces[1].clues[0]->rule()});
    for (const Piece& piece : pieces) names.push_back(piece.name(position));
    return listed(names);
  }
  [[nodiscard]] Telling telling(const Position& position, const std::string& outcome) const {
    Telling told{fmt::format("However {} {} filled, {}.", name(position),
                             pieces.empty() || is_one() ? "is" : "are", outcome)};
    for (const Clue* clue : clues) told.rules.push_back(rule_text(position, clue->rule()));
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
    const auto says_more = [&](const Need& other) {
      return other.value == need.value && other.seen != need.seen && other.seen.within(need.seen);
    };
    if (!is_used || std::ranges::any_of(needs, says_more)) continue;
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
        Telling told =
            group->telling(position, fmt::format("{}. So {}", needs_text(position, needs, before, after),
                                                 narrowed(position, before, after, targets)));
        targets.for_each([&](Cell cell) { told.counted |= before[cell] & ~after[cell]; });
        for (const Need& need : needs) {
          if ((told.counted & just(need.value)) != 0 && need.outside.meets(targets))
            told.shares.push_back({need.seen.list(), "", true});
        }
        return told;
      }});
}

Deduction step_about(const Position& position, const Group& group, std::string_view name, float rating) {
  Deduction step(position, name, rating, (group.cells & position.open()).count());
  step.show(group.cells, 0);
  for (const Clue* clue : group.clues) step.cite(*clue);
  if (group.house != nullptr) step.cite(*group.house, kAnyValue);
  step.cited.cells = (group.cells & position.open()).list();
  step.wants_grounds = true;
  step.area = group.cells.list();
  step.where = fmt::format("Look at {}.", group.name(position));
  return step;
}

// False if it has nothing to say about any cell, whatever those outside may hold.
bool add_filling_steps(const Position& position, Findings& findings, const SharedGroup& group, float rating) {
  const bool is_one = group->is_one();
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

bool is_part_of_global_rule(const Position& position, const Clue& clue) {
  return position.layout().rules[clue.rule()].cells.empty();
}

void search(const Position& position, Findings& findings, Group group, float rating, int most_cells) {
  unsigned subject = 0;
  for (const Piece& piece : group.pieces) {
    group.cells |= piece.cells;
    for (const Clue* clue : piece.clues) subject = 1009 * subject + position.index_of(*clue) + 1;
  }
  if (group.house != nullptr) group.cells |= group.house->cells;
  const int open = (group.cells & position.open()).count();
  if (open < 2 || open > most_cells || !findings.wants(rating, open)) return;
  const int house = group.house != nullptr ? static_cast<int>(group.house - position.houses().data()) : -1;
  position.search_once({Position::Finder::kFillings, static_cast<int>(subject), house}, group.cells, [&] {
    for (const Piece& piece : group.pieces) std::ranges::copy(piece.clues, std::back_inserter(group.clues));
    if (group.house != nullptr) group.constraints.push_back(every_digit_in(*group.house));
    const auto add_steps = [&](std::size_t first_new) {
      for (const Clue* clue : std::span(group.clues).subspan(first_new))
        std::ranges::copy(clue->constraints, std::back_inserter(group.constraints));
      return first_new < group.clues.size() &&
             add_filling_steps(position, findings, std::make_shared<const Group>(group), rating);
    };
    // What holds without the global rules is found first, and so is told without them.
    const bool has_found = add_steps(0);
    const std::size_t own = group.clues.size();
    for (const Clue& clue : position.clues()) {
      if (is_part_of_global_rule(position, clue) && clue.cells.within(group.cells & position.open()) &&
          std::ranges::count(group.clues, &clue) == 0)
        group.clues.push_back(&clue);
    }
    return add_steps(own) || has_found;
  });
}

// Without the parts of global rules.
std::vector<Piece> pieces_of(const Position& position) {
  std::vector<Piece> pieces;
  std::vector<Piece> chains;
  for (const Clue& clue : position.clues_and_cages()) {
    if (is_part_of_global_rule(position, clue) || !(clue.cells & position.open()).several()) continue;
    Piece chain = pieces.emplace_back(Piece{{&clue}, clue.cells});
    if (clue.cells.count() != 2) continue;
    std::erase_if(chains, [&](const Piece& other) {
      if (!other.cells.meets(clue.cells)) return false;
      std::ranges::copy(other.clues, std::back_inserter(chain.clues));
      chain.cells |= other.cells;
      return true;
    });
    chains.push_back(std::move(chain));
  }
  std::ranges::copy_if(chains, std::back_inserter(pieces),
                       [](const Piece& chain) { return chain.clues.size() > 1; });
  return pieces;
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

}  // namespace

void find_clue_fillings(const Position& position, Findings& findings) {
  for (Piece& piece : pieces_of(position))
    search(position, findings, {{std::move(piece)}}, kClueFillingRating, kMostCellsOfOneClue);
  for (const Clue& clue : position.clues()) {
    if (is_part_of_global_rule(position, clue))
      search(position, findings, {{{{&clue}, clue.cells}}}, kClueFillingRating, kMostCellsOfOneClue);
  }
}

void find_two_clues(const Position& position, Findings& findings) {
  const std::vector<Piece> pieces = pieces_of(position);
  for (auto first = pieces.begin(); first != pieces.end(); ++first) {
    for (auto second = pieces.begin(); second != first; ++second) {
      if (std::ranges::count(first->clues, second->clues[0]) == 0 &&
          bear_on_each_other(position, first->cells & position.open(), second->cells & position.open()))
        search(position, findings, {{*second, *first}}, kTwoCluesRating, kMostCellsOfTwo);
    }
  }
}

void find_clues_in_houses(const Position& position, Findings& findings) {
  if (position.clues_and_cages().empty()) return;
  const std::vector<Piece> pieces = pieces_of(position);
  for (const HouseCells& house : position.houses()) {
    search(position, findings, {{}, &house}, kClueAndHouseRating, Filler::kMostCells);
    for (const Piece& piece : pieces) {
      if ((piece.cells & house.cells & position.open()).several())
        search(position, findings, {{piece}, &house}, kClueAndHouseRating, Filler::kMostCells);
    }
  }
}

}  // namespace lens::coach
