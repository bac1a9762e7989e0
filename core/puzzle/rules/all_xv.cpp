#include <fmt/format.h>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/rules/unmarked_borders.hpp"

namespace lens {
namespace {

// Side neighbours without an X or a V add up to neither 5 nor 10. With one of those as its number, only that
// sum is banned.
class AllXv final : public UnmarkedBordersKind {
 public:
  AllXv()
      : UnmarkedBordersKind(
            {.name = "all-xv",
             .title = "All X and V Given",
             .noun = "rule that every X and V is given",
             .meaning = "Cells that share a side add up to neither 5 nor 10, unless an X or a V joins them.",
             .most_numbers = 1,
             .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kClaim, "x v all", "<all-given>"},
            {kClaim, "x all", "<all-given>", std::nullopt, 10},
            {kClaim, "v all", "<all-given>", std::nullopt, 5},
            {kClaim, "",
             "no <neighbours> [in grid] [may] [contain <digit> [that]] <adds-to> (5 or 10 / 10 or 5)"},
            {kClaim, "adjacent ?pair",
             "(not <adds-to> [either] (5 or 10 / 10 or 5) / <adds-to> neither (5 nor 10 / 10 nor 5)) "
             "[unless x or v join them]"},
            {kClaim, "?adjacent ?pair",
             "(with no / without / not joined|separate|connected by) (x or v / v or x) [between them] not "
             "<adds-to> (5 or 10 / 10 or 5)"},
            {kClaim, "adjacent ?pair",
             "not <adds-to> 10 [unless (x join them / [they be] joined|separate|marked by|with x)]",
             std::nullopt, 10},
            {kClaim, "", "no <neighbours> [in grid] [may] [contain <digit> [that]] <adds-to> 10",
             std::nullopt, 10},
            {kClaim, "adjacent ?pair",
             "not <adds-to> 5 [unless (v join them / [they be] joined|separate|marked by|with v)]",
             std::nullopt, 5},
            {kAside, "v", "there be no v @v"},
            {kClaim, "x v all",
             "all [adjacent] pair|domino [of [adjacent] <digit>] [that] <adds-to> (5 or 10 / 10 or 5) be "
             "<given> [with|by (x or v / v or x)] @x @v @all"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    const int sum = rule.number().value_or(10);
    return sum == 5 || sum == 10 ? ""
                                 : fmt::format("{} cannot have the number {}", name_of(rule, shape), sum);
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    if (!rule.number()) return std::string(info.meaning);
    return fmt::format("Cells that share a side do not add up to {}, unless {} joins them.", *rule.number(),
                       rule.number() == 10 ? "an X" : "a V");
  }

  const RuleKind& exception() const override { return kinds::xv(); }
  bool forbids(const Rule& rule, double a, double b) const override {
    return rule.number() ? a + b == rule.number() : a + b == 5 || a + b == 10;
  }
};

}  // namespace

const RuleKind& kinds::all_xv() {
  static const AllXv kind;
  return kind;
}

}  // namespace lens
