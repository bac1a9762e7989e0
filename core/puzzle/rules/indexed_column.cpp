#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Every cell of the column with the rule's number is a column indexer, whether it is shaded or not.
class IndexedColumn final : public RuleKind {
 public:
  IndexedColumn()
      : RuleKind(
            {.name = "indexed-column",
             .title = "159",
             .noun = "rule of indexing columns",
             .meaning = "Digits in columns 1, 5 and 9 say where in their row the 1, the 5 and the 9 are.",
             .most_numbers = 1,
             .needs_naming = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string in_row = " (in|within) (its|their|that) [respective] row";
    std::vector<Phrase> all = {{kAside, "", "1 to 5 to 9 ,"}};
    for (int column = 1; column <= Shape().size(); ++column)
      all.push_back(
          {kClaim, "shading",
           fmt::format("<digit> in column {0} ((indicate|give|show) (column (in that / where) [digit] {0} "
                       "appear / (position|location) of [digit] {0}) / index|indexes {0}){1} @shading",
                       column, in_row),
           std::nullopt, column});
    for (int column = 1; column <= Shape().size(); ++column)
      all.push_back({kClaim, "shading",
                     fmt::format("<digit> in column ({}) respectively @shading", lists_with(column)),
                     std::nullopt, column});
    for (const int column : {5, 9})
      all.push_back({kClaim, "?shading",
                     fmt::format("same (be true of / [rule] apply to) column 5 (and digit 5 / [digit] "
                                 "indexing 5{0}) and column 9 (and digit 9 / [digit] indexing 9{0})",
                                 in_row),
                     std::nullopt, column});
    return all;
  }

  std::vector<Rule> when_named() const override { return {{this, 0, {1}}, {this, 0, {5}}, {this, 0, {9}}}; }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return fmt::format("Each digit in column {0} gives the position of the {0} in its row.", *rule.number());
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    const int column = rule.number().value_or(0);
    return shape.is_one_grid() && shape.size() == Shape().size() && column >= 1 && column <= shape.size()
               ? ""
               : "an indexing column needs its number, and a single 9x9 grid";
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return std::ranges::all_of(indexers_of(rule, layout.size()),
                               [&](const Rule& each) { return each.kind->holds(each, layout, full); });
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    for (const Rule& each : indexers_of(rule, layout.size())) each.kind->constrain(each, layout, constraints);
  }

 private:
  // Any three columns with that one among them, and then the same three digits in the same order.
  static std::string lists_with(int column) {
    std::vector<std::string> lists;
    for (int last = 3; last <= Shape().size(); ++last) {
      for (int middle = 2; middle < last; ++middle) {
        for (int first = 1; first < middle; ++first) {
          if (column == first || column == middle || column == last)
            lists.push_back(
                fmt::format("{0} {1} [and] {2} (indicate|give|show) (position|location) of {0} {1} [and] {2}",
                            first, middle, last));
        }
      }
    }
    return fmt::format("{}", fmt::join(lists, " / "));
  }

  static std::vector<Rule> indexers_of(const Rule& rule, int size) {
    std::vector<Rule> indexers;
    indexers.reserve(size);
    for (int row = 0; row < size; ++row)
      indexers.push_back({.kind = &kinds::indexer(), .cells = {row * size + *rule.number() - 1}});
    return indexers;
  }
};

}  // namespace

const RuleKind& kinds::indexed_column() {
  static const IndexedColumn kind;
  return kind;
}

}  // namespace lens
