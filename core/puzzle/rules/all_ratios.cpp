#include <fmt/format.h>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/rules/unmarked_borders.hpp"

namespace lens {
namespace {

// Side neighbours are not in the ratio of the number, or 1:2 without one, unless a dot of either colour joins
// them.
class AllRatios final : public UnmarkedBordersKind {
 public:
  AllRatios()
      : UnmarkedBordersKind(
            {.name = "all-ratios",
             .title = "All Ratios Given",
             .noun = "rule that all ratios are given",
             .meaning = "Cells that share a side are not in the ratio 1:2, unless a dot joins them.",
             .most_numbers = 1,
             .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kClaim, "adjacent ?pair",
             "(not <ratio> / be not <ratio>) [unless (dot join them / [they be] joined|separate by "
             "[black] dot)]"},
            {kClaim, "adjacent ?pair", "(not be / be not) in ratio [of] 1 to # [unless dot join them]"},
            {kClaim, "?adjacent ?pair",
             "(with no / without / not joined|separate|connected by) [black] dot [between them] (not "
             "<ratio> / be not <ratio>)"},
            {kClaim, "dot all ?black", "<all-given>"},
            {kClaim, "dot all white black", "<all-given>"},
            {kClaim, "?adjacent ?pair", "<neither-dot>"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    return !rule.number() || (ratio_of(rule) >= 1 && ratio_of(rule) <= shape.size())
               ? ""
               : fmt::format("{} cannot have the number {}", name_of(rule, shape), ratio_of(rule));
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return fmt::format("Cells that share a side are not in the ratio 1:{}, unless a dot joins them.",
                       ratio_of(rule));
  }

  const RuleKind& exception() const override { return kinds::kropki(); }
  bool forbids(const Rule& rule, double a, double b) const override {
    return a == ratio_of(rule) * b || b == ratio_of(rule) * a;
  }

 private:
  static int ratio_of(const Rule& rule) { return rule.number().value_or(2); }
};

}  // namespace

const RuleKind& kinds::all_ratios() {
  static const AllRatios kind;
  return kind;
}

}  // namespace lens
