#include "puzzle/rules/thirds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/words.hpp"

namespace lens {

std::array<ValueSet, 3> ThirdsKind::thirds(int size) const {
  std::array<ValueSet, 3> sets{};
  for (int value = 1; value <= size; ++value) sets.at(third_of(value, size)) |= just(value);
  return sets;
}

bool ThirdsKind::holds(const Rule& rule, const Layout& layout, const Board& full) const {
  const std::vector<int> values = values_of(unrolled(rule), full);
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t j = i + 1; j < std::min(i + 3, values.size()); ++j) {
      if (third_of(values[i], layout.size()) == third_of(values[j], layout.size())) return false;
    }
  }
  return true;
}

void ThirdsKind::constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const {
  const std::vector<Cell> cells = unrolled(rule);
  for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
    std::vector<Cell> run(cells.begin() + i, cells.begin() + std::min(i + 3, cells.size()));
    // A line that turns back cannot hold, which the filter sees.
    if ((i == 0 || run.size() == 3) && run.size() > 1 && run.front() != run.back())
      constraints.add_distinct(std::move(run));
  }
  // The sets repeat along the line in one of six orders.
  constraints.add(cells, Filter{[sets = thirds(layout.size())](std::span<ValueSet> values) {
                    std::array<ValueSet, 3> possible{};
                    std::array order = {0, 1, 2};
                    do {
                      bool fits = true;
                      for (std::size_t i = 0; i < values.size(); ++i)
                        fits &= (values[i] & sets[order[i % 3]]) != 0;
                      for (int i = 0; fits && i < 3; ++i) possible[i] |= sets[order[i]];
                    } while (std::ranges::next_permutation(order).found);
                    for (std::size_t i = 0; i < values.size(); ++i) values[i] &= possible[i % 3];
                    return true;
                  }});
}

std::string ThirdsKind::explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const {
  const std::array<ValueSet, 3> sets = thirds(layout.size());
  // For each place in the round, the cell that is most telling.
  std::vector<Cell> telling;
  for (std::size_t first = 0; first < 3; ++first) {
    std::vector<Cell> alike;
    for (std::size_t i = first; i < rule.cells.size(); i += 3) {
      if (rule.cells[i] != narrowing.cell) alike.push_back(rule.cells[i]);
    }
    if (!alike.empty())
      telling.push_back(
          std::ranges::min(alike, {}, [&](Cell cell) { return std::popcount(narrowing.after[cell]); }));
  }
  return fmt::format(
      "Any three cells in a row on this {} hold one of {}, one of {} and one of {}, so every third "
      "cell is from the same set. {}",
      info.noun, digits_of(layout, sets[0], "or"), digits_of(layout, sets[1], "or"),
      digits_of(layout, sets[2], "or"), because_of(layout, narrowing, telling));
}

}  // namespace lens
