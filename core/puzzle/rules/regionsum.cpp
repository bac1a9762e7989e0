#include <fmt/format.h>

#include <algorithm>
#include <utility>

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
                  .meaning = "Box borders cut a blue region sum line into parts that all have the same sum.",
                  .reads = Reads::kValues},
                 {{46, 203, 255}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "line", "(region|equal|box) sum [line] / sumline"},
            {kClaim, "line",
             "<borders> (divide|cut|split|break|separate|partition) (<marks> / it|them) (into|in) "
             "[separate|multiple|several|2] <segment> <with-one-sum>"},
            {kClaim, "line",
             "be (divided|split|cut|broken|partitioned) ((by <borders> into <segment> / into <segment> by "
             "<borders>) <with-one-sum> / into <segment> <with-one-sum> by <borders>)"},
            {kClaim, "line",
             "<one-sum> <in-each-box> / [digit] (sum|total) <at> be <same> <in-each-box> / <one-sum> each "
             "time it enter new box [in grid] / <in-each-box> <subject> <one-sum> / <in-each-box> "
             "<one-sum> / [create <marks> where] [<in-each-box>] <sum-of> [<in-each-box>] be <same> "
             "<in-each-box> / <in-each-box> <sum-of> (be <same> / <one-sum>)"},
            {kClaim, "line",
             "(each|every) [line] <segment> [of <marks>] (in|within) [different|each|single] [<box-size>] "
             "box|region <one-sum>"},
            {kFirstHalf, "line",
             "<borders> (divide|cut|split|break) (<marks> / it|them) (into|in) [separate] <segment> / be "
             "(divided|split|cut) (by <borders> into <segment> / into [%] <segment> by <borders>)"},
            {kSecondHalf, "line",
             "<one-sum> in each <segment> / [<digit> (in|on|within|along|of)] (each|every|all|<this>) "
             "[of] [<this>|such] [line] <segment> [<digit>] [(of|on|along) <marks>] <one-sum> / "
             "(sum|total) of <digit> (in|on|along|within) each [line] <segment> [of <marks>] be <same> "
             "[to each other / (for|on|along) <marks>] / <segment> (on|along|of) <marks> <one-sum>"},
            {kAside, "line",
             "different <marks> may have different [segment] (sum|total|value) [for their [line] "
             "<segment>] / [<this>] [segment] (sum|total) may (differ|vary / be different) "
             "(for|between|on) [different] <marks> / pass through multiple|several box|region [in grid]"},
            {kAside, "line",
             "if <marks> (re enter / reenter|revisit / pass through / enter|visit) [same] [<box-size>] "
             "box|region [more than once / multiple times] (each ([individual] [line] <segment> [of <marks>] "
             "[within that box] / time it pass through / visit) (count / be counted|summed / <adds-to> "
             "n|x) separately / it <adds-to> value for that line)"},
            {kAside, "?line", "in [centre|central] box [%] <segment> [of <marks>] <adds-to> n|x separately"},
            {kClaim, "line", "be (divided|split|cut) by <borders> into sum|total of <same> value"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const std::vector<std::vector<Cell>> runs = runs_of(rule, layout.shape);
    const Counts counts(layout, full);
    return std::ranges::all_of(runs,
                               [&](const auto& run) { return counts.sum_of(run) == counts.sum_of(runs[0]); });
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const std::vector<std::vector<Cell>> runs = runs_of(rule, layout.shape);
    // Tying each run to a few others is nearly as telling as to all, on a line with very many.
    constexpr std::size_t kMostTies = 6;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      for (std::size_t j = i + 1; j < std::min(runs.size(), i + 1 + kMostTies); ++j)
        constraints.add_sum_of_counts(equation(runs[i], runs[j]), 0);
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
  // Stretches that share a cell are one run, as where a loop closes or the line turns back from a branch.
  static std::vector<std::vector<Cell>> runs_of(const Rule& rule, const Shape& shape) {
    std::vector<std::vector<Cell>> runs;
    std::optional<int> region;
    for (const Cell cell : rule.cells) {
      if (std::exchange(region, shape.regions()[cell]) != shape.regions()[cell]) runs.emplace_back();
      const auto met =
          std::ranges::find_if(runs, [&](const auto& run) { return std::ranges::count(run, cell) > 0; });
      if (met == runs.end()) {
        runs.back().push_back(cell);
      } else if (met + 1 != runs.end()) {
        runs.back().insert(runs.back().begin(), met->begin(), met->end());
        runs.erase(met);
      }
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
