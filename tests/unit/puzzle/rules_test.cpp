// These run over the list, so a new kind of rule needs no line here. What is hidden is in unknowns_test.cpp.

#include <doctest/doctest.h>

#include <algorithm>

#include "judge/meaning.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/words.hpp"
#include "solve/generator.hpp"
#include "solve/search.hpp"
#include "support/plain_solver.hpp"

namespace lens::test {
namespace {

// Those whose truth the digits alone settle.
std::vector<const RuleKind*> kinds_on_digits() {
  std::vector<const RuleKind*> kinds(rule_kinds().begin(), rule_kinds().end());
  std::erase_if(kinds, [](const RuleKind* kind) { return kind->info.hides != Hides::kNothing; });
  return kinds;
}

// Filled grids with the rules of one kind, at each size where it makes sense.
std::vector<GeneratedPuzzle> samples_of(const RuleKind* kind) {
  std::vector<GeneratedPuzzle> samples;
  std::vector<Shape> shapes = {Shape::with_boxes(2, 2), Shape::with_boxes(2, 3), Shape()};
  if (kind == &kinds::digit_set()) shapes = {shapes[0].with_size(5)};
  for (const Shape& shape : shapes) {
    const std::vector<Rule> named = kind->when_named();
    if (!named.empty() && !fault_of(named[0], shape).empty()) continue;
    if (Solver({shape, named}).solve(Board(shape.cell_count())).count == SolutionCount::kNone) continue;
    for (std::uint32_t seed = 0; seed < 4; ++seed)
      samples.push_back(generate_variant({shape}, {&kind, 1}, seed, shape.cell_count()));
  }
  std::erase_if(samples, [](const GeneratedPuzzle& sample) { return sample.layout.rules.empty(); });
  REQUIRE(samples.size() >= 4);
  return samples;
}

// Grids that keep the shape's houses, and that break few or many of the rules.
std::vector<Board> grids_near(const GeneratedPuzzle& sample, std::mt19937& random) {
  const Layout& layout = sample.layout;
  std::vector<Board> grids = {sample.solution};
  for (int round = 0; round < 4; ++round) {
    grids.push_back(generate_puzzle({layout.shape}, random(), layout.cell_count()).solution);
    const int a = 1 + static_cast<int>(random() % layout.size());
    const int b = a % layout.size() + 1;
    for (std::uint8_t& value : grids.emplace_back(sample.solution))
      value = value == a ? b : value == b ? a : value;
  }
  return grids;
}

}  // namespace

TEST_CASE("the constraints of every rule accept just the grids that its plain check does") {
  for (const RuleKind* kind : kinds_on_digits()) {
    if (kind == &kinds::area_cage()) continue;  // no digit bears on it while the regions are drawn
    std::mt19937 random(1);
    std::array<int, 2> outcomes{};
    for (const GeneratedPuzzle& sample : samples_of(kind)) {
      const std::vector<Board> grids = grids_near(sample, random);
      for (const Rule& rule : sample.layout.rules) {
        INFO(name_of(rule, sample.layout.shape));
        REQUIRE(fault_of(rule, sample.layout.shape).empty());
        // Some kinds compare their clues with each other.
        Layout alone{sample.layout.shape, {rule}};
        if (kind->info.adds_to_others || kind == &kinds::equal_dots())
          alone.rules.push_back(sample.layout.rules[0]);
        const Solver solver(alone);
        for (const Board& grid : grids) {
          const bool holds = obeys(alone, grid);
          REQUIRE(holds == (solver.solve(grid).count == SolutionCount::kOne));
          ++outcomes.at(holds ? 1 : 0);
        }
      }
    }
    INFO(kind->info.name);
    CHECK(std::ranges::min(outcomes) > 0);
  }
}

TEST_CASE("no rule's constraints remove a value of a grid that obeys it") {
  for (const RuleKind* kind : kinds_on_digits()) {
    std::mt19937 random(2);
    for (const GeneratedPuzzle& sample : samples_of(kind)) {
      INFO(kind->info.name, " on ", to_text(sample.solution));
      REQUIRE(obeys(sample.layout, sample.solution));
      const Constraints constraints = constraints_of(sample.layout);
      for (int round = 0; round < 20; ++round) {
        std::vector<ValueSet> values;
        for (const int value : sample.solution) {
          const ValueSet others = random() % 4 == 0 ? 0 : random() & values_up_to(sample.layout.size());
          values.push_back(just(value) | others);
        }
        REQUIRE(narrow_by(constraints.list(), values, sample.layout.size()));
        CHECK(std::ranges::equal(values, sample.solution,
                                 [](ValueSet left, int value) { return (left & just(value)) != 0; }));
      }
    }
  }
}

TEST_CASE("under every kind of rule, the solver counts solutions as plain backtracking does") {
  for (const RuleKind* kind : kinds_on_digits()) {
    std::mt19937 random(3);
    for (const GeneratedPuzzle& sample : samples_of(kind)) {
      for (int round = 0; round < 4; ++round) {
        Board givens = sample.solution;
        for (int blank = 0; blank < 3 * sample.layout.size() + 12; ++blank)
          givens[random() % givens.size()] = 0;
        INFO(kind->info.name, " on ", to_text(givens));
        CHECK(Solver(sample.layout).solve(givens).count ==
              solve_plainly(sample.layout, givens, 2, 10'000'000).count);
      }
    }
  }
}

TEST_CASE("under every kind of rule, the search that learns clauses counts as plain backtracking does") {
  for (const RuleKind* kind : kinds_on_digits()) {
    std::mt19937 random(4);
    for (const GeneratedPuzzle& sample : samples_of(kind)) {
      const int size = sample.layout.size();
      Board givens = sample.solution;
      for (int blank = 0; blank < 3 * size + 12; ++blank) givens[random() % givens.size()] = 0;
      if (random() % 4 == 0) givens[random() % givens.size()] = 1 + random() % size;
      std::vector<ValueSet> candidates;
      for (const int given : givens) candidates.push_back(given == 0 ? values_up_to(size) : just(given));
      SolveResult result;
      finish_with_clauses(constraints_of(sample.layout), candidates,
                          {Solver::kDefaultNodeBudget, std::stop_token()}, result);
      INFO(kind->info.name, " on ", to_text(givens));
      CHECK(result.count == solve_plainly(sample.layout, givens, 2, 10'000'000).count);
      CHECK((result.solution.empty() || obeys(sample.layout, result.solution)));
    }
  }
}

TEST_CASE("the marks that a rule draws are read back as that rule") {
  for (const RuleKind* kind : kinds_on_digits()) {
    for (const GeneratedPuzzle& sample : samples_of(kind)) {
      const Marks marks = draw_rules(sample.layout);
      INFO(kind->info.name);
      if (marks.empty()) {
        CHECK(sample.layout.rules == kind->when_named());  // only a rule that can be named may be undrawn
        continue;
      }
      // A kind without a look of its own has its form and its number in the words.
      const Testimony named({.layout = {sample.layout.shape},
                             .told = kind->info.needs_naming ? ToldRules{.text = rules_text_of(sample.layout)}
                                                             : ToldRules{.kinds = {{kind}}}});
      INFO(rules_text_of(sample.layout));
      const Meaning meaning = meanings_of(marks, {sample.layout.shape}, named, 1).at(0);
      const auto says_the_same = [&](const Rule& a, const Rule& b) {
        return a == b ||
               (kind->info.needs_naming && a.kind == b.kind && a.form == b.form && a.cells == b.cells &&
                kind->wording(a, sample.layout) == kind->wording(b, sample.layout) &&
                kind->draw(a, sample.layout.shape) == kind->draw(b, sample.layout.shape));
      };
      CHECK(std::ranges::is_permutation(meaning.layout.rules, sample.layout.rules, says_the_same));
      CHECK(meaning.unexplained.empty());
    }
  }
}

}  // namespace lens::test
