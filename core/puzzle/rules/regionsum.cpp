#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Each run of the line within one region has the same sum.
class RegionSum final : public LineKind {
 public:
  RegionSum()
      : LineKind({.name = "regionsum",
                  .title = "Region Sum Line",
                  .noun = "region sum line",
                  .meaning = "Box borders cut a blue region sum line into parts that all have the same sum."},
                 {{46, 203, 255}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    return {{"line box sum same", "colour distinct once repeat x divide"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const std::vector<std::vector<Cell>> runs = runs_of(rule, layout.shape);
    return std::ranges::all_of(runs,
                               [&](const auto& run) { return sum_of(run, full) == sum_of(runs[0], full); });
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const std::vector<std::vector<Cell>> runs = runs_of(rule, layout.shape);
    // Tying each run to a few others is nearly as telling as to all, on a line with very many.
    constexpr std::size_t kMostTies = 6;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      for (std::size_t j = i + 1; j < std::min(runs.size(), i + 1 + kMostTies); ++j)
        constraints.add_sum(equation(runs[i], runs[j]), 0);
    }
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    std::vector<std::vector<Cell>> runs = runs_of(rule, layout.shape);
    std::erase_if(runs, [&](const auto& run) { return std::ranges::count(run, narrowing.cell) > 0; });
    if (runs.empty()) return {};
    const auto range_of = [&](const std::vector<Cell>& run) {
      int range = 0;
      for (const Cell cell : run)
        range += highest_value(narrowing.after[cell]) - lowest_value(narrowing.after[cell]);
      return range;
    };
    return fmt::format("Each part of this line within one box has the same sum. {}, so {}.",
                       sum_range(layout, narrowing, std::ranges::min(runs, {}, range_of)),
                       conclusion(layout, narrowing));
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> lines = LineKind::invent(shape, solution, random);
    std::erase_if(lines, [&](const Rule& line) { return runs_of(line, shape).size() < 2; });
    return lines;
  }

 private:
  static std::vector<std::vector<Cell>> runs_of(const Rule& rule, const Shape& shape) {
    const auto region = [&](Cell cell) { return shape.regions()[cell]; };
    std::vector<std::vector<Cell>> runs;
    for (const Cell cell : std::span(rule.cells).first(rule.cells.size() - (is_loop(rule) ? 1 : 0))) {
      if (runs.empty() || region(runs.back().back()) != region(cell)) runs.emplace_back();
      if (std::ranges::count(runs.back(), cell) == 0) runs.back().push_back(cell);
    }
    if (is_loop(rule) && runs.size() > 1 && region(runs.back().back()) == region(runs[0][0])) {
      runs[0].insert(runs[0].end(), runs.back().begin(), runs.back().end());
      runs.pop_back();
    }
    return runs;
  }
};

}  // namespace

const RuleKind& kinds::regionsum() {
  static const RegionSum kind;
  return kind;
}

}  // namespace lens
