#include "coach/techniques/open_sum.hpp"

#include "puzzle/sums.hpp"

namespace lens::coach {
namespace {

// Adds to `used` each cell's values in the ways of filling `cells` from `index` on. False if there is none.
bool try_fillings(const Position& position, const std::vector<int>& cells, std::vector<ValueSet> options,
                  std::size_t index, int sum, std::vector<ValueSet>& used) {
  if (index == cells.size()) return sum == 0;
  if (!narrow_to_sum(std::span(options).subspan(index), sum)) return false;
  bool possible = false;
  for_each_value(options[index], [&](int value) {
    std::vector<ValueSet> rest = options;
    for (std::size_t later = index + 1; later < cells.size(); ++later) {
      if (position.peers(cells[index]).has(cells[later])) rest[later] &= ~just(value);
    }
    if (!try_fillings(position, cells, std::move(rest), index + 1, sum - value, used)) return;
    used[index] |= just(value);
    possible = true;
  });
  return possible;
}

}  // namespace

OpenSum::OpenSum(const Position& position, const Cells& all, int total)
    : cells(all & position.open()), sum(total) {
  (all - cells).for_each([&](int cell) { sum -= position.board()[cell]; });
  cells.for_each([&](int cell) { all_differ &= (cells - Cells::of(cell)).within(position.peers(cell)); });
  if (!all_differ) return;
  ValueSet allowed = 0;
  for (int value = 1; value <= position.size(); ++value) {
    if (cells.meets(position.places(value) | position.struck()[value])) allowed |= just(value);
  }
  for (const ValueSet way : combinations(position.size(), cells.count(), sum)) {
    if ((way & ~allowed) == 0) ways.push_back(way);
  }
}

bool OpenSum::narrow(const Position& position, Options& values) const {
  // Trying every filling of more cells takes too long.
  constexpr std::size_t kMostCellsToTry = 3;
  const std::vector<int> list = cells.list();
  std::vector<ValueSet> options(list.size());
  for (std::size_t i = 0; i < list.size(); ++i) options[i] = values[list[i]];
  std::vector<ValueSet> used(list.size());
  if (list.size() <= kMostCellsToTry) {
    try_fillings(position, list, options, 0, sum, used);
  } else if (all_differ ? narrow_to_combinations(options, position.size(), sum).has_value()
                        : narrow_to_sum(options, sum)) {
    used = options;
  }
  for (std::size_t i = 0; i < list.size(); ++i) values[list[i]] = used[i];
  return used[0] != 0;
}

void OpenSum::conclude(const Position& position, Deduction& step) const {
  const Cell cell = cells.first();
  // Nothing fits only on a board with a mistake, about which no hint is right.
  if (sum < 1 || sum > position.size() || !position.places(sum).has(cell)) return;
  // The sum alone settles the cell, so the step repeats earlier eliminations there instead of needing them.
  for (int value = 1; value <= position.size(); ++value) {
    if (value != sum && (position.places(value) | position.struck()[value]).has(cell))
      step.eliminations.push_back({cell, value});
  }
  step.conclude({cell, sum});
}

std::string OpenSum::ways_text(const Position& position) const {
  constexpr std::size_t kMostWaysToList = 4;
  if (ways.size() > kMostWaysToList) return {};
  std::vector<std::string> texts;
  for (const ValueSet way : ways) {
    std::string& text = texts.emplace_back();
    for_each_value(
        way, [&](int value) { text.append(text.empty() ? "" : "+").append(digit_of(position, value)); });
  }
  return listed(texts, "or");
}

}  // namespace lens::coach
