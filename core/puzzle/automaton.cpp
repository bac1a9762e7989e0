#include "puzzle/automaton.hpp"

#include <cstdint>
#include <map>

namespace lens {
namespace {

// The values that lead to each node of the next layer.
using Exits = std::map<int, ValueSet>;

// For each cell, and after the last, the states that can be reached. None has a node yet.
std::vector<std::map<Automaton::State, std::optional<int>>> reachable_states(const Automaton& automaton,
                                                                             int cell_count, int size) {
  std::vector<std::map<Automaton::State, std::optional<int>>> states(cell_count + 1);
  for (const Automaton::State& start : automaton.starts) states[0][start];
  for (int index = 0; index < cell_count; ++index) {
    for (const auto& [state, node] : states[index]) {
      for (int value = 1; value <= size; ++value) {
        if (const std::optional<Automaton::State> next = automaton.step(state, index, value))
          states[index + 1][*next];
      }
    }
  }
  return states;
}

}  // namespace

Paths paths_of(const Automaton& automaton, int cell_count, int size) {
  auto states = reachable_states(automaton, cell_count, size);
  for (auto& [state, node] : states.back()) {
    if (automaton.accepts(state)) node = Paths::kLast;
  }
  Paths paths{std::vector<std::vector<Paths::Edge>>(cell_count)};
  for (int index = cell_count - 1; index >= 0; --index) {
    std::map<Exits, int> nodes;
    for (auto& [state, node] : states[index]) {
      Exits exits;
      for (int value = 1; value <= size; ++value) {
        const std::optional<Automaton::State> next = automaton.step(state, index, value);
        if (const std::optional<int> to = next ? states[index + 1][*next] : std::nullopt)
          exits[*to] |= just(value);
      }
      if (exits.empty()) continue;
      const auto [known, is_new] = nodes.try_emplace(exits, index == 0 ? Paths::kFirst : paths.node_count);
      node = known->second;
      if (!is_new) continue;
      if (index > 0) ++paths.node_count;
      for (const auto& [to, values] : exits) paths.layers[index].push_back({*node, to, values});
    }
  }
  return paths;
}

void narrow_to_paths(std::span<ValueSet> values, const Paths& paths) {
  enum : std::uint8_t { kUnreached, kReached, kOnPath };
  thread_local std::vector<std::uint8_t> nodes;  // saves an allocation for each call
  nodes.assign(paths.node_count, kUnreached);
  nodes[Paths::kFirst] = kReached;
  for (std::size_t index = 0; index < values.size(); ++index) {
    for (const Paths::Edge& edge : paths.layers[index]) {
      if (nodes[edge.from] != kUnreached && (edge.values & values[index]) != 0) nodes[edge.to] = kReached;
    }
  }
  nodes[Paths::kLast] = kOnPath;
  for (std::size_t index = values.size(); index-- > 0;) {
    ValueSet used = 0;
    for (const Paths::Edge& edge : paths.layers[index]) {
      if (nodes[edge.from] == kUnreached || nodes[edge.to] != kOnPath || (edge.values & values[index]) == 0)
        continue;
      nodes[edge.from] = kOnPath;
      used |= edge.values;
    }
    values[index] &= used;
  }
}

}  // namespace lens
