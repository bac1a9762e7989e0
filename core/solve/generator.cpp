#include "solve/generator.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <stdexcept>
#include <utility>

#include "solve/random_layout.hpp"

namespace lens {
namespace {

constexpr long kNodesPerTry = 5000;

// Large and irregular grids can take minutes to prove a given spare; such a given is kept.
long removal_budget(const Layout& layout) {
  return layout.size() > 9 ? 30 : layout.is_classic() ? kNodesPerTry : 500;
}

// Few scatterings fit tight rules, so those get fewer digits with each try.
SolveResult random_solution(const Solver& solver, std::mt19937& random) {
  const int size = solver.layout().size();
  const int cells = solver.layout().cell_count();
  const int full_tries = solver.layout().is_classic() ? 100 : 0;
  for (int tries_left = full_tries + size + size / 2; tries_left >= 0; --tries_left) {
    Board scattered(cells);
    const std::vector<int> order = shuffled_indices(cells, random);
    for (int i = 0; i < std::min({tries_left, size + size / 2, cells}); ++i)
      scattered[order[i]] = 1 + i % size;
    SolveResult result = solver.solve(scattered, kNodesPerTry);
    if (!result.solution.empty()) return result;
  }
  throw std::invalid_argument("found no grid that fits these rules");
}

GeneratedPuzzle with_fewer_givens(const Solver& solver, const Board& solution, int given_count,
                                  std::mt19937& random) {
  GeneratedPuzzle puzzle{{solver.layout(), solution}, solution};
  const long node_budget = removal_budget(solver.layout());
  int left = solver.layout().cell_count();
  for (const int cell : shuffled_indices(left, random)) {
    if (left <= given_count) break;
    puzzle.givens[cell] = 0;
    if (solver.solve(puzzle.givens, node_budget).count == SolutionCount::kOne) {
      --left;
    } else {
      puzzle.givens[cell] = solution[cell];
    }
  }
  return puzzle;
}

// A kind invents its clues for digits. Where cells count as something else, it is shown those counts that
// could be digits, and what does not hold of the rest is dropped.
void add_true_clues(const RuleKind& kind, const Board& full, std::mt19937& random, Layout& layout) {
  Board shown = full;
  if (!layout.hides(Hides::kAreas)) shown.resize(layout.cell_count());
  const Counts counts(layout, full);
  for (Cell cell = 0; cell < layout.cell_count() && kind.info.reads == Reads::kValues; ++cell) {
    if (counts[cell] >= 1 && counts[cell] == std::round(counts[cell]))
      shown[cell] = static_cast<std::uint8_t>(counts[cell]);
  }
  const bool is_plain = valuation_of(layout).is_plain();
  std::vector<Rule> clues = kind.invent(layout.shape, shown, random);
  std::erase_if(clues, [&](const Rule& clue) {
    return !is_plain && (!fault_of(clue, layout.shape).empty() || !clue.kind->holds(clue, layout, full));
  });
  layout.add(std::move(clues));
}

}  // namespace

std::vector<int> shuffled_indices(int count, std::mt19937& random) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int i = count - 1; i > 0; --i) std::swap(order[i], order[random() % (i + 1)]);
  return order;
}

GeneratedPuzzle generate_puzzle(const Layout& layout, std::uint32_t seed, int given_count) {
  std::mt19937 random(seed);
  const Solver solver(layout);
  return with_fewer_givens(solver, random_solution(solver, random).solution, given_count, random);
}

GeneratedPuzzle generate_variant(Layout layout, std::span<const RuleKind* const> kinds, std::uint32_t seed,
                                 int given_count) {
  std::mt19937 random(seed);
  for (const RuleKind* kind : kinds) layout.add(kind->when_named());
  const SolveResult found = random_solution(Solver(layout), random);
  const Board& solution = found.solution;
  Board full = solution;
  full.insert(full.end(), found.layers.begin(), found.layers.end());
  constexpr int kMostTries = 20;  // some kinds seldom hold by chance
  for (const RuleKind* kind : kinds) {
    for (int tries = 0; tries < kMostTries && (tries == 0 || !layout.has(*kind)); ++tries)
      add_true_clues(*kind, full, random, layout);
  }
  return with_fewer_givens(Solver(layout), solution, given_count, random);
}

Layout generate_jigsaw(const Layout& layout, std::uint32_t seed) {
  constexpr int kMostShapes = 1000;
  std::mt19937 random(seed);
  Layout jigsaw = layout;
  for (int shape = 0; shape < kMostShapes; ++shape) {
    jigsaw.shape = random_regions(layout.shape, random());
    if (!Solver(jigsaw).solve(Board(layout.cell_count()), kNodesPerTry / 5).solution.empty()) return jigsaw;
  }
  throw std::invalid_argument("found no jigsaw pieces that fit these rules");
}

GeneratedPuzzle generate_killer(const Layout& layout, std::uint32_t seed, int max_cage_cells) {
  constexpr int kMostCagings = 20;
  std::mt19937 random(seed);
  const Board solution = generate_puzzle(layout, random(), layout.cell_count()).solution;
  GeneratedPuzzle killer{{layout, Board(solution.size())}, solution};
  for (int caging = 0; caging < kMostCagings; ++caging) {
    killer.layout = layout;
    killer.layout.add(random_cages(solution, layout.size(), max_cage_cells, random()));
    if (Solver(killer.layout).solve(killer.givens, removal_budget(layout)).count == SolutionCount::kOne)
      return killer;
  }
  return with_fewer_givens(Solver(killer.layout), solution, 0, random);
}

}  // namespace lens
