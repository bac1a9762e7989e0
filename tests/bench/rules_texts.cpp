#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "benchmarks.hpp"
#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "judge/judge.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "reworded_rules.hpp"
#include "solve/generator.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::bench {
namespace {

// Takes one choice of each "{a|b}". They do not nest.
std::string one_wording_of(std::string_view pattern, std::mt19937& random) {
  std::string text;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const std::size_t close = pattern.find('}', open);
    std::string_view choices = pattern.substr(open + 1, close - open - 1);
    for (auto skipped = random() % (std::ranges::count(choices, '|') + 1); skipped > 0; --skipped)
      choices.remove_prefix(choices.find('|') + 1);
    text.append(pattern.substr(0, open)).append(choices.substr(0, choices.find('|')));
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

// The other way to fill a chain of cells that hold two digits. No third way fits the remaining cells.
Board with_two_digits_swapped(const Board& solution, std::mt19937& random) {
  const Shape shape;
  std::vector<Cell> chain = {static_cast<Cell>(random() % solution.size())};
  const int first = solution[chain[0]];
  const int second = (first + static_cast<int>(random() % 8)) % 9 + 1;
  Board other = solution;
  other[chain[0]] = second;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    for (const House& house : shape.houses()) {
      if (std::ranges::count(house.cells, chain[i]) == 0) continue;
      for (const Cell cell : house.cells) {
        if (other[cell] != solution[cell] || (solution[cell] != first && solution[cell] != second)) continue;
        other[cell] = first + second - solution[cell];
        chain.push_back(cell);
      }
    }
  }
  return other;
}

Rule random_clue(const RewordedRule& rule, const Board& solution, std::mt19937& random) {
  const Shape shape;
  const auto may_follow = [&](const std::vector<Cell>& walk, Cell next) {
    return share_a_side(shape, walk.back(), next);
  };
  Rule clue{&rule.kind(), rule.form};
  while (std::ssize(clue.cells) != rule.cell_count)
    clue.cells = random_walk(shape, rule.cell_count, std::vector<bool>(solution.size()), may_follow, random);
  if (clue.kind == &kinds::killer()) {
    std::ranges::sort(clue.cells);
    clue.numbers = {sum_of(clue.cells, solution)};
  }
  return clue;
}

struct TwoWayPuzzle {
  Puzzle puzzle;
  Board usual;    // its only solution by the usual meaning of its clue
  Board changed;  // that by the changed meaning
};

TwoWayPuzzle two_way_puzzle(const RewordedRule& rule, const RuleChange& change, std::mt19937& random) {
  constexpr int kCluesPerGrid = 200;
  const Layout classic;
  while (true) {
    const Board usual = generate_puzzle(classic, random(), classic.cell_count()).solution;
    const Board changed = with_two_digits_swapped(usual, random);
    for (int tries = 0; tries < kCluesPerGrid; ++tries) {
      const Rule clue = random_clue(rule, usual, random);
      const auto fits_change = [&](const Board& board) {
        return change.holds(values_of(clue.cells, board), clue.number().value_or(0));
      };
      if (!clue.kind->holds(clue, classic, usual) || clue.kind->holds(clue, classic, changed) ||
          fits_change(usual) || !fits_change(changed))
        continue;
      Puzzle puzzle{{classic.shape, {clue}}, usual};
      for (Cell cell = 0; cell < classic.cell_count(); ++cell) {
        if (usual[cell] != changed[cell]) puzzle.givens[cell] = 0;
      }
      return {puzzle, usual, changed};
    }
  }
}

// As a drawing with a text, or with its rule named by f-puzzles and the text in one of two places.
Verdict verdict_on(const Puzzle& puzzle, const std::string& text, std::mt19937& random) {
  const auto place = random() % 4;
  if (place < 2) return judge_stated(read_sudokupad(test::only_drawn({puzzle, {.rules_text = text}})));
  Json json = fpuzzles_json({puzzle, {.rules_text = text}});
  if (place == 3) {
    json.erase("ruleset");
    json["cage"].push_back({{"value", "rules: " + text}});
  }
  return judge_stated(read_fpuzzles(json));
}

struct TextTally {
  int texts = 0;
  int solved = 0;
  int wrong = 0;
  int broken = 0;
};

}  // namespace

void measure_rules_texts(int texts, int first_seed) {
  std::vector<std::pair<const RewordedRule*, const RuleChange*>> changes;
  for (const RewordedRule& rule : reworded_rules()) {
    for (const RuleChange& change : rule.changes) changes.emplace_back(&rule, &change);
  }
  std::map<std::string_view, TextTally> tallies;
  for (int seed = first_seed; seed < first_seed + texts; ++seed) {
    std::mt19937 random(seed);
    const auto [rule, change] = changes[seed % changes.size()];
    const TwoWayPuzzle two_way = two_way_puzzle(*rule, *change, random);
    const auto tally = [&](std::string_view sort, std::string_view pattern, const Board& right) {
      const std::string text = one_wording_of(fmt::format("{}{}{}", kOpenings, pattern, kClosings), random);
      const Verdict verdict = verdict_on(two_way.puzzle, text, random);
      const bool is_wrong = verdict.status == Status::kSolved && verdict.solution != right;
      TextTally& row = tallies[sort];
      ++row.texts;
      row.solved += verdict.status == Status::kSolved && !is_wrong ? 1 : 0;
      row.wrong += is_wrong ? 1 : 0;
      row.broken += verdict.status == Status::kNoSolution ? 1 : 0;
      if (is_wrong) fmt::print("wrong answer on seed {}: {}\n", seed, text);
    };
    tally(change->sort, change->pattern, two_way.changed);
    tally("Only reworded", rule->patterns[random() % rule->patterns.size()], two_way.usual);
  }
  fmt::print("| Change | Texts | Solved | Wrong | Called broken |\n");
  for (const auto& [sort, row] : tallies)
    fmt::print("| {} | {} | {} | {} | {} |\n", sort, row.texts, row.solved, row.wrong, row.broken);
}

}  // namespace lens::bench
