#include "judge/judge.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "judge/doubts.hpp"
#include "judge/reading_search.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

void add_cell(std::vector<Cell>& ordered, Cell cell) {
  const auto place = std::ranges::lower_bound(ordered, cell);
  if (place == ordered.end() || *place != cell) ordered.insert(place, cell);
}

// The givens that differ, and the first cells of the clues that only `other` has.
void add_differences(const Puzzle& puzzle, const Puzzle& other, std::vector<Cell>& cells) {
  for (Cell cell = 0; cell < std::ssize(puzzle.givens); ++cell) {
    if (puzzle.givens[cell] != other.givens[cell]) add_cell(cells, cell);
  }
  for (const Rule& rule : other.layout.rules) {
    if (!rule.cells.empty() && std::ranges::count(puzzle.layout.rules, rule) == 0)
      add_cell(cells, rule.cells[0]);
  }
}

// A printed solution is small and often misread, so it is told by its lack of cells that look empty.
bool looks_full(const Evidence& evidence, const Board& givens, const JudgeOptions& options) {
  return std::ranges::count(givens, 0) < std::ssize(givens) / 2 &&
         std::ranges::none_of(evidence.givens,
                              [&](const GivenOdds& cell) { return cell[0] >= options.doubtful_below; });
}

bool is_affordable(const Reading& reading, const ReadingSearch& search, const Board& first_givens,
                   const JudgeOptions& options) {
  const float mark_cost = search.layouts()[reading.layout].cost;
  if (mark_cost > options.max_mark_repair_cost || reading.cost > mark_cost + options.max_digit_repair_cost)
    return false;
  // Marks that make sense and allow solutions are probably right, so no costlier ones may take their place.
  for (int layout = 0; search.layouts()[layout].cost < mark_cost; ++layout) {
    if (search.is_viable(layout)) return false;
  }
  for (Cell cell = 0; cell < std::ssize(first_givens); ++cell) {
    if (first_givens[cell] == 0 &&
        search.cost_of(cell, reading.givens[cell]) > options.max_invented_given_cost)
      return false;
  }
  return true;
}

// A repaired cell in which another digit gives another single solution.
std::optional<Cell> cell_with_other_repair(const Reading& best, const ReadingSearch& search,
                                           const Board& first_givens, const JudgeOptions& options) {
  if (best.givens == first_givens) return std::nullopt;
  const Solver solver(search.layouts()[best.layout].layout);
  for (Cell cell = 0; cell < std::ssize(first_givens); ++cell) {
    if (best.givens[cell] == first_givens[cell] || best.givens[cell] == 0) continue;
    Board givens = best.givens;
    for (int value = 1; value <= solver.layout().size(); ++value) {
      givens[cell] = value;
      if (value != best.givens[cell] && search.cost_of(cell, value) <= options.max_cost_of_other_repairs &&
          solver.solve(givens, options.node_budget, options.stop).count == SolutionCount::kOne)
        return cell;
    }
  }
  return std::nullopt;
}

// Makes `verdict` solved if the best reading can be trusted. If a rival is why not, the cells in dispute
// become doubtful.
bool try_to_solve(ReadingSearch& search, const JudgeOptions& options, Verdict& verdict) {
  float max_cost = options.max_digit_repair_cost;
  for (const LayoutOption& option : search.layouts()) {
    if (option.cost <= options.max_mark_repair_cost) max_cost = option.cost + options.max_digit_repair_cost;
  }
  std::optional<Reading> best = search.next(max_cost);
  if (!best || !is_affordable(*best, search, verdict.puzzle.givens, options)) return false;
  if (const std::optional<Cell> cell =
          cell_with_other_repair(*best, search, verdict.puzzle.givens, options)) {
    add_cell(verdict.doubtful, *cell);
    return false;
  }
  Puzzle puzzle{search.layouts()[best->layout].layout, std::move(best->givens)};
  while (const std::optional<Reading> rival = search.next(best->cost + options.rival_margin)) {
    if (rival->solution == best->solution) continue;
    add_differences(puzzle, {search.layouts()[rival->layout].layout, rival->givens}, verdict.doubtful);
    return false;
  }
  if (search.has_given_up()) return false;
  add_differences(verdict.puzzle, puzzle, verdict.corrected);
  verdict.status = Status::kSolved;
  verdict.puzzle = std::move(puzzle);
  verdict.solution = std::move(best->solution);
  return true;
}

ReadingSearch search_of(const Evidence& evidence, Decoration decoration, const JudgeOptions& options) {
  // One more than it may try, so that it knows when it has had to leave some out.
  return {layout_options(evidence, decoration, options.max_layouts + 1), evidence.givens, options};
}

// Shading that merely decorates a finished puzzle must not "repair" it into another one.
bool solves_without_decoration(const Evidence& evidence, JudgeOptions options, Verdict& verdict) {
  options.max_digit_repair_cost = options.max_mark_repair_cost = 0;
  ReadingSearch search = search_of(evidence, Decoration::kMeansNothing, options);
  Verdict plain = verdict;
  if (!try_to_solve(search, options, plain)) return false;
  Layout decorated = meanings_of(evidence.decoration, plain.puzzle.layout, Testimony(evidence), 1)[0].layout;
  if (obeys(decorated, plain.solution)) plain.puzzle.layout = std::move(decorated);
  verdict = std::move(plain);
  return true;
}

// Whether all of the shading could be clues of one other kind, which give another single solution.
bool has_rival_sense(const Evidence& evidence, const Verdict& solved, const JudgeOptions& options) {
  const Marks& marks = evidence.decoration;
  const Testimony testimony(evidence);
  if (marks_of_type<mark::Shading>(marks).size() != marks.size() || !testimony.kinds().empty()) return false;
  const Layout plain = first_layout(evidence, Decoration::kMeansNothing);
  for (const RuleKind* kind : rule_kinds()) {
    if (!kind->when_named().empty()) continue;
    std::map<int, Layout> by_form;
    for (const Suggestion& suggestion : kind->suggest(marks, plain.shape)) {
      if (!suggestion.rules.empty() && fault_of(suggestion.rules[0], plain.shape).empty())
        by_form.try_emplace(suggestion.rules[0].form, plain).first->second.add(suggestion.rules);
    }
    for (const auto& [form, layout] : by_form) {
      if (!obeys(layout, solved.solution) &&
          Solver(layout).solve(solved.puzzle.givens, options.node_budget, options.stop).count ==
              SolutionCount::kOne)
        return true;
    }
  }
  return false;
}

bool are_marks_clear(const Evidence& evidence) {
  return std::ranges::all_of(evidence.marks, [](const MarkChoice& choice) {
    return choice.doubtful.empty() && !choice.options.empty() && choice.options[0].cost == 0;
  });
}

// A puzzle is broken as printed only if it is broken however its doubtful parts are read.
void tell_if_broken(const ReadingSearch& search, const JudgeOptions& options, Verdict& verdict) {
  Board clear = verdict.puzzle.givens;
  for (const Cell cell : verdict.doubtful) clear[cell] = 0;
  const SolutionCount count =
      Solver(verdict.puzzle.layout).solve(clear, options.node_budget, options.stop).count;
  if (count == SolutionCount::kSeveral && verdict.doubtful.empty())
    verdict.status = Status::kMultipleSolutions;
  if (count != SolutionCount::kNone || std::ssize(verdict.doubtful) > options.max_doubts_in_broken_puzzle)
    return;
  for (int layout = 1; layout < std::ssize(search.layouts()); ++layout) {
    if (search.is_viable(layout) || search.has_given_up()) return;
  }
  verdict.status = Status::kNoSolution;
  verdict.conflicts = clashing_cells(verdict.puzzle.layout, clear);
}

// Whether it has several solutions even with every digit that it seems to show.
bool lacks_clues(const Verdict& verdict, const JudgeOptions& options) {
  if (verdict.status != Status::kUncertain) return verdict.status == Status::kMultipleSolutions;
  const Puzzle& puzzle = verdict.puzzle;
  return static_cast<float>(verdict.doubtful.size()) <=
             options.max_doubtful_share_in_good_view * static_cast<float>(puzzle.givens.size()) &&
         Solver(puzzle.layout).solve(puzzle.givens, options.node_budget, options.stop).count ==
             SolutionCount::kSeveral;
}

void settle(const Evidence& evidence, const JudgeOptions& options, Verdict& verdict) {
  const Puzzle& first = verdict.puzzle;
  if (looks_full(evidence, first.givens, options)) {
    if (std::ssize(clashing_cells(first.layout, first.givens)) < first.layout.cell_count() / 2)
      verdict.status = Status::kComplete;
    return;
  }
  if (!evidence.decoration.empty() && solves_without_decoration(evidence, options, verdict)) return;
  ReadingSearch search = search_of(evidence, Decoration::kMeansRules, options);
  if (try_to_solve(search, options, verdict)) {
    if (evidence.decoration.empty() || !has_rival_sense(evidence, verdict, options)) return;
    verdict.status = Status::kUncertain;
    verdict.guess = {verdict.puzzle.layout, std::exchange(verdict.solution, {})};
    verdict.rules_advice =
        "Its shading can mean two things, with different solutions; name the rules that apply.";
    return;
  }
  for (const MarkChoice& choice : evidence.marks) {
    for (const Cell cell : choice.doubtful) add_cell(verdict.doubtful, cell);
  }
  if (are_marks_clear(evidence)) tell_if_broken(search, options, verdict);
}

}  // namespace

Verdict first_sight(const Evidence& evidence, const JudgeOptions& options) {
  Verdict verdict{
      .status = Status::kUncertain,
      .puzzle = {first_layout(evidence, Decoration::kMeansRules), likeliest_givens(evidence.givens)}};
  for (Cell cell = 0; cell < std::ssize(evidence.givens); ++cell) {
    if (std::ranges::max(evidence.givens[cell]) < options.doubtful_below) verdict.doubtful.push_back(cell);
  }
  if (evidence.has_foreign_symbols) verdict.obstacle = Obstacle::kForeignSymbols;
  if (!evidence.layout.shape.has_even_regions()) verdict.obstacle = Obstacle::kUnevenRegions;
  return verdict;
}

Verdict judge(const Evidence& evidence, const JudgeOptions& options) {
  Verdict verdict = first_sight(evidence, options);
  if (verdict.obstacle != Obstacle::kNone)
    return {
        .status = Status::kUnsupported, .puzzle = std::move(verdict.puzzle), .obstacle = verdict.obstacle};

  const Testimony testimony(evidence);
  const Layout& layout = verdict.puzzle.layout;
  const bool has_unread_marks =
      (evidence.has_unread_marks && !testimony.told) ||
      !std::ranges::all_of(testimony.kinds(), [&](const RuleKind* kind) { return layout.has(*kind); });
  JudgeOptions limits = options;
  if (evidence.is_shape_assumed || has_unread_marks)
    limits.max_digit_repair_cost = limits.max_mark_repair_cost = options.max_cost_under_unsure_rules;
  settle(evidence, limits, verdict);
  if (has_unread_marks && lacks_clues(verdict, options)) {
    verdict.status = Status::kUnsupported;
    verdict.obstacle = Obstacle::kUnreadMarks;
  }
  std::string doubt = doubt_from_words(evidence, testimony, layout);
  if (doubt.empty()) return verdict;
  verdict.rules_advice = std::move(doubt);
  if (verdict.status == Status::kSolved) verdict.guess = {layout, std::exchange(verdict.solution, {})};
  verdict.status = Status::kUnsupported;
  verdict.conflicts.clear();
  return verdict;
}

bool only_adds_doubt(const Verdict& solved, const Evidence& evidence, const Verdict& now) {
  const Layout& before = solved.puzzle.layout;
  const Layout& after = now.puzzle.layout;
  if ((now.status != Status::kUncertain && now.obstacle != Obstacle::kUnreadMarks) ||
      before.shape != after.shape)
    return false;
  const auto is_doubtful = [&](Cell cell) { return std::ranges::binary_search(now.doubtful, cell); };
  const auto is_among = [&](const Layout& layout) {
    return [&](const Rule& rule) {
      return std::ranges::count(layout.rules, rule) > 0 || std::ranges::any_of(rule.cells, is_doubtful);
    };
  };
  return std::ranges::all_of(before.rules, is_among(after)) &&
         std::ranges::all_of(first_layout(evidence, Decoration::kMeansNothing).rules, is_among(before)) &&
         std::ranges::equal(now.puzzle.givens, solved.solution,
                            [](int given, int value) { return given == 0 || given == value; });
}

}  // namespace lens
