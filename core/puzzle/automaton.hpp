#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "puzzle/value_set.hpp"

namespace lens {

// Reads the values of some cells one by one, and remembers only a few numbers. It serves for a table, a
// count, or a pattern along a line. Keep the states few: each becomes a variable of the search.
struct Automaton {
  using State = std::array<int, 3>;

  // `index` is that of the cell among the others. Nothing if no values after it could do.
  std::function<std::optional<State>(State, int index, int value)> step;
  std::function<bool(const State&)> accepts = [](const State&) { return true; };
  std::vector<State> starts = {State{}};
};

// What an automaton accepts: the cells' values spell a path from kFirst to kLast, with an edge of each layer.
struct Paths {
  static constexpr int kFirst = 0;
  static constexpr int kLast = 1;

  struct Edge {
    int from = 0;
    int to = 0;
    ValueSet values = 0;
  };

  std::vector<std::vector<Edge>> layers;  // by cell
  int node_count = 2;
};

// States that accept the same values from there on become one node.
Paths paths_of(const Automaton& automaton, int cell_count, int size);

// Leaves the values that lie on a path. A set may become empty.
void narrow_to_paths(std::span<ValueSet> values, const Paths& paths);

}  // namespace lens
