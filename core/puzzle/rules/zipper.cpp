#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

// Pairs equally far from the middle of the line have one sum, which is the middle digit if there is one.
class Zipper final : public LineKind {
 public:
  Zipper()
      : LineKind({.name = "zipper",
                  .title = "Zipper Line",
                  .noun = "zipper line",
                  .meaning = "On a lavender zipper line, digits equally far from its centre have the same "
                             "sum, which is the central digit if there is one.",
                  .reads = Reads::kValues},
                 {{196, 170, 245}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "line", "zipper [line]"},
            {kClaim, "line ?pair",
             "[that be] (equally far / equidistant / [at] <same> distance [away]) (from|to) [<this>] "
             "<middle> [that be marked (with|by) dot|circle] (<one-sum> / <adds-to> <middle-digit> [if "
             "(line|it) have (centre|middle / 1) / if there be 1])"},
            {kAside, "line",
             "<middle> be marked (by|with) <looks> circle|dot|spot / [(for|on) (odd length <marks> / "
             "<marks> (of|with) odd length)] ([<this>] sum|total / that) be <middle-digit> [if there be "
             "1] / <middle-digit> represent sum / [each of that] have odd length"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const std::vector<std::vector<Cell>> parts = parts_of(rule);
    const Counts counts(layout, full);
    return std::ranges::all_of(
        parts, [&](const auto& part) { return counts.sum_of(part) == counts.sum_of(parts[0]); });
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const std::vector<std::vector<Cell>> parts = parts_of(rule);
    const bool has_middle = parts[0].size() == 1;
    for (std::size_t i = 0; i < (has_middle ? 1 : parts.size()); ++i) {
      for (std::size_t j = i + 1; j < parts.size(); ++j)
        constraints.add_sum_of_counts(equation(parts[j], parts[i]), 0);
    }
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const std::vector<std::vector<Cell>> parts = parts_of(rule);
    const auto own = std::ranges::find_if(
        parts, [&](const auto& part) { return std::ranges::count(part, narrowing.cell) > 0; });
    if (parts[0].size() != 1 || own == parts.begin())
      return fmt::format(
          "On a zipper line, the pairs that are equally far from the middle have one sum{}. Given what they "
          "may hold, {}.",
          parts[0].size() == 1 ? ", the middle digit" : "", conclusion(layout, narrowing));
    return fmt::format("On their zipper line, {} add up to the middle, {}. {}", names_of(layout.shape, *own),
                       layout.shape.name_of(parts[0][0]),
                       because_of(layout, narrowing, {parts[0][0], (*own)[0], (*own)[1]}));
  }

 private:
  // From the middle outwards.
  static std::vector<std::vector<Cell>> parts_of(const Rule& rule) {
    std::vector<std::vector<Cell>> parts;
    for (std::size_t j = rule.cells.size() / 2; j < rule.cells.size(); ++j) {
      const std::size_t i = rule.cells.size() - 1 - j;
      parts.push_back(i == j ? std::vector{rule.cells[i]} : std::vector{rule.cells[i], rule.cells[j]});
    }
    return parts;
  }
};

}  // namespace

const RuleKind& kinds::zipper() {
  static const Zipper kind;
  return kind;
}

}  // namespace lens
