#include "coach/setter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "solve/random_layout.hpp"

namespace lens {
namespace {

// With every cell given.
GeneratedPuzzle full_grid(const PuzzleOrder& order, std::mt19937& random) {
  Layout layout{order.shape};
  for (const RuleKind* kind : order.kinds) {
    if (kind->info.hides != Hides::kNothing)
      throw std::invalid_argument(
          fmt::format("{} puzzles cannot be graded, and so are not made", kind->info.title));
    for (const Rule& rule : kind->when_named()) {
      if (const std::string fault = fault_of(rule, layout.shape); !fault.empty())
        throw std::invalid_argument(fault);
    }
  }
  if (order.is_jigsaw) layout = generate_jigsaw(layout, random());
  // A killer by itself has a cage on every cell.
  const bool is_killer = order.kinds == std::vector{&kinds::killer()};
  GeneratedPuzzle full = generate_variant(layout, is_killer ? std::vector<const RuleKind*>() : order.kinds,
                                          random(), layout.cell_count());
  const int most_cells = std::min(3 + order.grade / 2 + static_cast<int>(random() % 2), layout.size() - 1);
  if (is_killer) full.layout.add(random_cages(full.solution, layout.size(), most_cells, random()));
  return full;
}

// Takes away as many of `count` things as it can, in a random order. Most go at first, so they are tried in
// batches. `try_without` keeps the change if it says yes.
void take_away(int count, std::mt19937& random,
               const std::function<bool(std::span<const int>)>& try_without) {
  const std::vector<int> order = shuffled_indices(count, random);
  std::span<const int> left = order;
  for (std::size_t batch = std::max(count / 3, 1); !left.empty();) {
    batch = std::min(batch, left.size());
    if (try_without(left.first(batch)) || batch == 1) {
      left = left.subspan(batch);
    } else {
      batch /= 2;
    }
  }
}

class Digger {
 public:
  Digger(GeneratedPuzzle full, float limit, const std::stop_token& stop)
      : puzzle_{std::move(full)}, limit_(limit), stop_(stop) {}

  // For as long as there is one solution, and with `keeps_grade` for as long as it stays below the limit.
  void take_givens(std::mt19937 random, bool keeps_grade) {
    const Solver solver(puzzle_.layout);
    take_away(puzzle_.layout.cell_count(), random, [&](std::span<const int> cells) {
      Board givens = puzzle_.givens;
      for (const Cell cell : cells) givens[cell] = 0;
      if (!is_unique(solver, givens) || (keeps_grade && !rating_below(puzzle_.layout, givens, limit_, stop_)))
        return false;
      puzzle_.givens = std::move(givens);
      return true;
    });
  }

  // Until it is as hard as `least`. A third of the clues stay, so that it is still that variant.
  void take_clues(std::mt19937& random, float least) {
    const std::vector<Rule> all = puzzle_.layout.rules;
    for (const int index : shuffled_indices(static_cast<int>(all.size()), random)) {
      const Rule& clue = all[index];
      const auto count_in = [&](const std::vector<Rule>& rules) {
        return std::ranges::count(rules, clue.kind, &Rule::kind);
      };
      if (clue.cells.empty() || 3 * (count_in(puzzle_.layout.rules) - 1) < count_in(all)) continue;
      Layout fewer = puzzle_.layout;
      std::erase(fewer.rules, clue);
      // A rule such as "all dots are given" may no longer hold.
      if (!obeys(fewer, puzzle_.solution) || !is_unique(Solver(fewer), puzzle_.givens)) continue;
      const std::optional<float> rating = rating_below(fewer, puzzle_.givens, limit_, stop_);
      if (rating) puzzle_.layout = std::move(fewer);
      if (rating >= least) return;
    }
  }

  // None if it is beyond the limit.
  [[nodiscard]] std::optional<GradedPuzzle> graded() const {
    if (!rating_below(puzzle_.layout, puzzle_.givens, limit_, stop_)) return std::nullopt;
    return GradedPuzzle{puzzle_, explain(puzzle_.layout, puzzle_.givens, stop_).rating};
  }

 private:
  [[nodiscard]] bool is_unique(const Solver& solver, const Board& givens) const {
    // A given that takes longer to prove spare is kept.
    const long nodes = solver.layout().size() > 9 ? 60 : solver.layout().is_classic() ? 5000 : 400;
    return solver.solve(givens, nodes, stop_).count == SolutionCount::kOne;
  }

  GeneratedPuzzle puzzle_;
  float limit_;
  const std::stop_token& stop_;
};

std::optional<GradedPuzzle> attempt(const PuzzleOrder& order, std::mt19937& random,
                                    const std::stop_token& stop) {
  constexpr int kMedium = 1;
  const GeneratedPuzzle full = full_grid(order, random);
  if (!std::ranges::all_of(order.kinds, [&](const RuleKind* kind) { return full.layout.has(*kind); }) ||
      !obeys(full.layout, full.solution))
    return std::nullopt;
  const float limit = kGrades[order.grade].limit;
  const std::mt19937 digging(random());
  Digger digger(full, limit, stop);
  // Rating every step of the way is dear, and a hard puzzle often needs none of it.
  digger.take_givens(digging, order.grade <= kMedium);
  std::optional<GradedPuzzle> puzzle = digger.graded();
  if (!puzzle && order.grade > kMedium) {
    if (full.layout.is_classic() && full.layout.size() <= 9)
      return std::nullopt;  // another is quicker to find
    Digger careful(full, limit, stop);
    careful.take_givens(digging, true);
    return careful.graded();
  }
  if (!puzzle || grade_of(puzzle->rating) == order.grade || full.layout.rules.empty()) return puzzle;
  digger.take_clues(random, kGrades[order.grade - 1].limit);
  return digger.graded();
}

}  // namespace

GradedPuzzle set_puzzle(const PuzzleOrder& order, std::uint32_t seed, const std::stop_token& stop) {
  const int size = order.shape.size();
  const int tries = size > 9 ? 12 : order.kinds.empty() && !order.is_jigsaw ? 600 : size < 8 ? 200 : 60;
  std::mt19937 random(seed);
  std::optional<GradedPuzzle> hardest;
  for (int tried = 0; tried < tries && !(hardest && grade_of(hardest->rating) == order.grade); ++tried) {
    std::optional<GradedPuzzle> puzzle = attempt(order, random, stop);
    if (stop.stop_requested()) throw std::runtime_error("The new puzzle was given up");
    if (puzzle && (!hardest || puzzle->rating > hardest->rating)) hardest = std::move(puzzle);
  }
  if (!hardest) throw std::invalid_argument("found no puzzle with all of these rules");
  return *hardest;
}

}  // namespace lens
