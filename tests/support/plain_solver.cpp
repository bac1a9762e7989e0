#include "support/plain_solver.hpp"

#include <algorithm>

namespace lens::test {
namespace {

struct Backtracker {
  const Rules& rules;
  Board board;
  int limit;
  long node_budget;
  std::vector<std::vector<int>> peers;
  SolveResult result;
  int found = 0;

  [[nodiscard]] bool sums_hold() const {
    return std::ranges::all_of(rules.cages, [&](const Cage& cage) {
      int sum = 0;
      for (const int cell : cage.cells) sum += board[cell];
      return sum == cage.sum;
    });
  }

  void fill(int cell) {
    if (cell == rules.cell_count()) {
      if (sums_hold() && found++ == 0) result.solution = board;
      return;
    }
    if (board[cell] != 0) return fill(cell + 1);
    for (int value = 1; value <= rules.size && found < limit && result.nodes < node_budget; ++value) {
      if (std::ranges::any_of(peers[cell], [&](int peer) { return board[peer] == value; })) continue;
      ++result.nodes;
      board[cell] = value;
      fill(cell + 1);
      board[cell] = 0;
    }
  }
};

}  // namespace

SolveResult solve_plainly(const Rules& rules, const Board& givens, int limit, long node_budget) {
  if (!clashing_cells(rules, givens).empty()) return {};
  Backtracker search{rules, givens, limit, node_budget, std::vector<std::vector<int>>(givens.size())};
  std::vector<std::vector<int>> groups = rules.groups;
  for (const Cage& cage : rules.cages) groups.push_back(cage.cells);
  for (const auto& group : groups) {
    for (const int cell : group)
      search.peers[cell].insert(search.peers[cell].end(), group.begin(), group.end());
  }
  search.fill(0);
  search.result.count = static_cast<SolutionCount>(search.found);
  if (search.result.nodes >= node_budget) search.result.count = SolutionCount::kOutOfBudget;
  return search.result;
}

}  // namespace lens::test
