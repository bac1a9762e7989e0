#include "ui/model/aids.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "overlay/shown_puzzle.hpp"
#include "pipeline/page_fog.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/sums.hpp"
#include "ui/model/layout_edits.hpp"

namespace lens::ui {
namespace {

std::string listed_sets(const std::vector<ValueSet>& sets, const Layout& layout) {
  constexpr std::size_t kMostListed = 40;
  if (sets.size() > kMostListed) return fmt::format("{} ways", sets.size());
  std::vector<std::string> words;
  for (const ValueSet set : sets) {
    std::string& word = words.emplace_back();
    for_each_value(set, [&](int value) {
      word.append(layout.alphabet == Alphabet::kNumbers && !word.empty() ? "+" : "") +=
          label_of(value, layout.alphabet);
    });
  }
  std::ranges::sort(words);
  return sets.empty() ? "none" : fmt::format("{}", fmt::join(words, "  "));
}

std::string cage_combinations(const Rule& cage, const Layout& layout, const Board& digits) {
  ValueSet placed = 0;
  for (const Cell cell : cage.cells) placed |= digits[cell] != 0 ? just(digits[cell]) : 0;
  std::vector<ValueSet> sets;
  std::ranges::copy_if(combinations(layout.size(), static_cast<int>(cage.cells.size()), *cage.number()),
                       std::back_inserter(sets), [&](ValueSet set) { return (placed & ~set) == 0; });
  return fmt::format("{} in {} cells: {}", *cage.number(), cage.cells.size(), listed_sets(sets, layout));
}

std::string sandwich_combinations(int sum, const Layout& layout) {
  const ValueSet crusts = just(1) | just(layout.size());
  std::vector<ValueSet> sets;
  for (int count = 1; count <= layout.size() - 2; ++count)
    std::ranges::copy_if(combinations(layout.size(), count, sum), std::back_inserter(sets),
                         [&](ValueSet set) { return (set & crusts) == 0; });
  return fmt::format("A sandwich of {}: {}", sum, listed_sets(sets, layout));
}

}  // namespace

void Aids::follow(const PageReading& reading, const Layout& layout) {
  // The rules that a setter's solution obeys depend on that solution.
  const bool are_known = are_rules_settled(reading, layout) && !reading.verdict.is_setters_word &&
                         cells_in_fog(reading, reading.entries.values).empty() && !layout.hides_something();
  Layout known = are_known ? layout : Layout{layout.shape, {}, layout.alphabet};
  if (known == known_ && !peers_.empty()) return;
  known_ = std::move(known);
  peers_ = constraints_of(known_).peers();
}

std::vector<Cell> Aids::cells_seen_by(const std::set<Cell>& cells) const {
  if (cells.empty()) return {};
  AnyCells seen = peers_[*cells.begin()];
  for (const Cell cell : cells) seen &= peers_[cell];
  return seen.list();
}

ValueSet Aids::candidates_in(Cell cell, const Board& digits) const {
  ValueSet values = values_up_to(known_.size());
  peers_[cell].for_each([&](Cell peer) { values &= digits[peer] != 0 ? ~just(digits[peer]) : ~ValueSet{0}; });
  return values;
}

std::string Aids::combinations_at(Cell cell, const Board& digits) const {
  if (known_.lowest_digit() != 1) return {};
  if (const Rule* cage = cage_of(known_, cell); cage != nullptr && cage->number())
    return cage_combinations(*cage, known_, digits);
  const auto sandwich = std::ranges::find_if(known_.rules, [&](const Rule& rule) {
    return rule.kind == &kinds::sandwich() && rule.cells[0] == cell && rule.number() > 0;
  });
  return sandwich == known_.rules.end() ? "" : sandwich_combinations(*sandwich->number(), known_);
}

std::optional<int> digits_left(const Shape& shape, const Board& digits, int value) {
  if (shape.grids().empty()) return std::nullopt;
  return std::max(0, shape.cell_count() / shape.size() - static_cast<int>(std::ranges::count(digits, value)));
}

}  // namespace lens::ui
