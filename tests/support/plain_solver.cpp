#include "support/plain_solver.hpp"

#include <algorithm>

namespace lens::test {
namespace {

struct Backtracker {
  const Layout& layout;
  Board board;
  int limit;
  long node_budget;
  std::vector<std::vector<int>> peers;
  SolveResult result;
  int found = 0;

  void fill(int cell) {
    if (cell == layout.cell_count()) {
      if (obeys(layout, board) && found++ == 0) result.solution = board;
      return;
    }
    if (board[cell] != 0) return fill(cell + 1);
    for (int value = 1; value <= layout.size() && found < limit && result.nodes < node_budget; ++value) {
      if (std::ranges::any_of(peers[cell], [&](int peer) { return board[peer] == value; })) continue;
      ++result.nodes;
      board[cell] = value;
      fill(cell + 1);
      board[cell] = 0;
    }
  }
};

}  // namespace

SolveResult solve_plainly(const Layout& layout, const Board& givens, int limit, long node_budget) {
  Backtracker search{layout, givens, limit, node_budget, std::vector<std::vector<int>>(givens.size())};
  for (const House& house : layout.shape.houses()) {
    for (const int cell : house.cells)
      search.peers[cell].insert(search.peers[cell].end(), house.cells.begin(), house.cells.end());
  }
  for (const std::vector<Cell>& cells : layout.shape.short_houses()) {
    for (const int cell : cells)
      search.peers[cell].insert(search.peers[cell].end(), cells.begin(), cells.end());
  }
  if (!clashing_cells({layout.shape}, givens).empty()) return {};
  search.fill(0);
  search.result.count = static_cast<SolutionCount>(search.found);
  if (search.result.nodes >= node_budget) search.result.count = SolutionCount::kOutOfBudget;
  return search.result;
}

}  // namespace lens::test
