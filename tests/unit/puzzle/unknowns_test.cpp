// Rules under which cells count as something else, or that leave more than digits to find.

#include <doctest/doctest.h>

#include <algorithm>

#include "coach/coach.hpp"
#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"

namespace lens::test {
namespace {

constexpr int kSmallGridCells = 16;

Shape boxless(int size) {
  return Shape::with_regions(size, std::vector(static_cast<std::size_t>(size) * size, Shape::kNoRegion));
}

Board with_layers(Board digits, const Board& layers) {
  digits.insert(digits.end(), layers.begin(), layers.end());
  return digits;
}

// Each of the 4^4 ways to modify a cell of each row of a 4x4.
std::vector<Board> placings_of_modifiers() {
  std::vector<Board> all(256, Board(2 * kSmallGridCells));
  for (int choice = 0; choice < 256; ++choice) {
    for (int row = 0; row < 4; ++row) all[choice][4 * row + (choice >> 2 * row & 3)] = 1;
  }
  return all;
}

// Those ways to colour a 4x4 that yin-yang allows. An unshaded cell is modified.
std::vector<Board> colourings() {
  const Layout plain{boxless(4), kinds::yin_yang().when_named()};
  std::vector<Board> all;
  for (int choice = 0; choice < 1 << kSmallGridCells; ++choice) {
    Board layers(2 * kSmallGridCells);
    for (Cell cell = 0; cell < kSmallGridCells; ++cell) {
      layers[cell] = choice >> cell & 1;
      layers[kSmallGridCells + cell] = 2 - layers[cell];
    }
    if (plain.rules[0].kind->holds(plain.rules[0], plain, with_layers(Board(kSmallGridCells), layers)))
      all.push_back(layers);
  }
  return all;
}

// Every way to part a 4x4 into four connected regions that the digits allow.
void add_partings(const Layout& plain, Board& full, Cell cell, std::vector<Board>& all) {
  if (cell == kSmallGridCells) {
    if (obeys(plain, full)) all.emplace_back(full.begin() + kSmallGridCells, full.end());
    return;
  }
  for (int region = 0; region < 4; ++region) {
    bool is_free = true;
    for (Cell other = 0; other < cell; ++other)
      is_free &= area_at(plain.shape, full, other) != region || full[other] != full[cell];
    // A region is numbered by the row of its 1.
    if (!is_free || (full[cell] == 1 && region != cell / 4)) continue;
    full[2 * kSmallGridCells + cell] = region;
    add_partings(plain, full, cell + 1, all);
  }
}

// The solver against trying every one of `layers_for` the digits.
void compare_with_plain_check(const Layout& hiding, const RuleKind& kind,
                              const std::function<std::vector<Board>(const Board&)>& layers_for,
                              std::array<int, 2>& outcomes) {
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    const RuleKind* const kinds[] = {&kind};
    const GeneratedPuzzle sample = generate_variant(hiding, kinds, seed, kSmallGridCells);
    const Solver solver(sample.layout);
    for (std::uint32_t other = 0; other < 4; ++other) {
      const Board digits = other == 0
                               ? sample.solution
                               : generate_puzzle({hiding.shape}, 4 * seed + other, kSmallGridCells).solution;
      const bool holds = std::ranges::any_of(layers_for(digits), [&](const Board& layers) {
        return obeys(sample.layout, with_layers(digits, layers));
      });
      const SolveResult result = solver.solve(digits);
      INFO(variant_name(sample.layout), " on ", to_text(digits));
      REQUIRE(holds == (result.count == SolutionCount::kOne));
      CHECK((!holds || obeys(sample.layout, with_layers(digits, result.layers))));
      ++outcomes.at(holds ? 1 : 0);
    }
  }
}

std::vector<const RuleKind*> clues_on_values() {
  std::vector<const RuleKind*> kinds(rule_kinds().begin(), rule_kinds().end());
  std::erase_if(kinds, [](const RuleKind* kind) {
    return kind->info.reads != Reads::kValues || !kind->when_named().empty();
  });
  return kinds;
}

}  // namespace

TEST_CASE("every clue on values is solved as its plain check says, under every modifier") {
  std::vector<Rule> modifiers = kinds::doublers().when_named();
  for (int form = 0; form < std::ssize(kinds::value_modifiers().info.forms); ++form)
    modifiers.push_back({&kinds::value_modifiers(), form});
  const std::vector<Board> placings = placings_of_modifiers();
  for (const Rule& modifier : modifiers) {
    std::array<int, 2> outcomes{};
    for (const RuleKind* kind : clues_on_values())
      compare_with_plain_check(
          {Shape::with_boxes(2, 2), {modifier}}, *kind, [&](const Board&) { return std::vector(placings); },
          outcomes);
    CHECK(std::ranges::min(outcomes) > 50);
  }
}

TEST_CASE("every clue on values is solved as its plain check says, with the digits from 0") {
  std::array<int, 2> outcomes{};
  for (const RuleKind* kind : clues_on_values())
    compare_with_plain_check(
        {Shape::with_boxes(2, 2), {}, Alphabet::kFromZero}, *kind,
        [](const Board&) { return std::vector<Board>(1); }, outcomes);
  CHECK(std::ranges::min(outcomes) > 50);
}

TEST_CASE("clues on colours are solved as trying every colouring does") {
  const std::vector<Board> all = colourings();
  CHECK(all.size() == 96);
  for (const auto& [form, kind] :
       {std::pair(0, &kinds::area_sight()), {0, &kinds::area_sums()}, {1, &kinds::killer()}}) {
    std::array<int, 2> outcomes{};
    compare_with_plain_check(
        {Shape::with_boxes(2, 2), {{&kinds::yin_yang(), form}}}, *kind,
        [&](const Board&) { return std::vector(all); }, outcomes);
    CHECK(std::ranges::min(outcomes) > 0);
  }
}

TEST_CASE("clues on hidden regions are solved as trying every parting does") {
  const Layout plain{boxless(4), kinds::chaos_construction().when_named()};
  const auto partings = [&](const Board& digits) {
    Board full = with_layers(digits, Board(2 * kSmallGridCells));
    std::vector<Board> all;
    add_partings(plain, full, 0, all);
    return all;
  };
  for (const RuleKind* kind : {&kinds::area_sight(), &kinds::area_sums(), &kinds::area_cage()}) {
    std::array<int, 2> outcomes{};
    compare_with_plain_check(plain, *kind, partings, outcomes);
    INFO(kind->info.name);
    CHECK(std::ranges::min(outcomes) > 0);
  }
}

TEST_CASE("generated puzzles with something hidden have one solution, which no hint contradicts") {
  const std::pair<Shape, std::vector<const RuleKind*>> recipes[] = {
      {Shape::with_boxes(2, 3), {&kinds::doublers(), &kinds::killer()}},
      {Shape::with_boxes(2, 3), {&kinds::yin_yang(), &kinds::area_sight()}},
      {boxless(5), {&kinds::chaos_construction(), &kinds::area_sight(), &kinds::area_cage()}}};
  for (const auto& [shape, recipe] : recipes) {
    const GeneratedPuzzle made = generate_variant({shape}, recipe, 1, 0);
    const SolveResult result = Solver(made.layout).solve(made.givens);
    INFO(variant_name(made.layout));
    CHECK(result.count == SolutionCount::kOne);
    CHECK(result.solution == made.solution);
    CHECK(obeys(made.layout, with_layers(result.solution, result.layers)));
    for (const Step& step : explain(made.layout, made.givens).steps) {
      CHECK((!step.placement || made.solution[step.placement->cell] == step.placement->value));
      for (const Candidate gone : step.eliminations) CHECK(made.solution[gone.cell] != gone.value);
    }
  }
}

}  // namespace lens::test
