#include "puzzle/valuation.hpp"

#include <algorithm>
#include <set>

#include "puzzle/puzzle.hpp"

namespace lens {

double Valuation::count_of(int value, int modifier) const {
  const int digit = value - 1 + lowest_digit;
  return modifier == 0 ? digit : modifiers[modifier - 1].factor * digit + modifiers[modifier - 1].offset;
}

std::vector<double> Valuation::counts(int size) const {
  std::set<double> all;
  for (int modifier = 0; modifier <= std::ssize(modifiers); ++modifier) {
    for (int value = 1; value <= size; ++value) all.insert(count_of(value, modifier));
  }
  return {all.begin(), all.end()};
}

Valuation valuation_of(const Layout& layout) {
  Valuation valuation{layout.lowest_digit()};
  for (const Rule& rule : layout.rules) {
    if (rule.kind->info.hides == Hides::kNothing) continue;
    if (const std::optional<Modifier> modifier = rule.kind->modifier(rule))
      valuation.modifiers.push_back(*modifier);
  }
  return valuation;
}

int modifier_number(const Rule& rule, const Layout& layout) {
  const auto modifies = [](const Rule& each) { return each.kind->modifier(each).has_value(); };
  return 1 + static_cast<int>(
                 std::count_if(layout.rules.begin(), std::ranges::find(layout.rules, rule), modifies));
}

const Rule* misfit_in(const Layout& layout) {
  const auto misfit =
      std::ranges::find(layout.rules, Reads::kDigits, [](const Rule& rule) { return rule.kind->info.reads; });
  return misfit == layout.rules.end() || valuation_of(layout).is_plain() ? nullptr : &*misfit;
}

Counts::Counts(const Layout& layout, const Board& full)
    : layout_(layout), full_(full), valuation_(valuation_of(layout)) {}

double Counts::operator[](Cell cell) const {
  return valuation_.count_of(full_[cell],
                             valuation_.modifiers.empty() ? 0 : modifier_at(layout_.shape, full_, cell));
}

double Counts::sum_of(const std::vector<Cell>& cells) const {
  double sum = 0;
  for (const Cell cell : cells) sum += (*this)[cell];
  return sum;
}

std::vector<double> Counts::of(const std::vector<Cell>& cells) const {
  std::vector<double> counts;
  counts.reserve(cells.size());
  for (const Cell cell : cells) counts.push_back((*this)[cell]);
  return counts;
}

}  // namespace lens
