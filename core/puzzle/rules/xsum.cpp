#include <fmt/format.h>

#include <array>
#include <numeric>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/sums.hpp"

namespace lens {
namespace {

// Tries each X, and each set of digits for the first X cells.
bool narrow_to_x_sum(std::span<ValueSet> values, int sum) {
  const auto size = static_cast<int>(values.size());
  std::array<ValueSet, Shape::kMaxSize> possible{};
  for_each_value(values[0], [&](int count) {
    for (const ValueSet summed : combinations(size, count, sum)) {
      const auto allowed = [&](int i) {
        return i == 0 ? just(count) : i < count ? summed & ~just(count) : ~summed;
      };
      ValueSet covered = 0;
      bool fits = (summed & just(count)) != 0;
      for (int i = 0; fits && i < size; ++i) {
        fits = (values[i] & allowed(i)) != 0;
        covered |= values[i] & allowed(i);
      }
      for (int i = 0; fits && covered == values_up_to(size) && i < size; ++i) possible[i] |= allowed(i);
    }
  });
  for (int i = 0; i < size; ++i) values[i] &= possible[i];
  return true;
}

// The first X digits of a row or column add up to the number, where X is the first of them.
class XSum final : public OutsideKind {
 public:
  XSum()
      : OutsideKind({.name = "xsum",
                     .title = "X-Sum",
                     .noun = "X-sum clue",
                     .meaning = "An X-sum clue outside the grid is the sum of the first X digits from that "
                                "side, where X is the first of them.",
                     .most_numbers = 1},
                    Sight::kAlongLines, Frame::kCircle) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "outside", "x sum [clue]"},
            {kClaim, "outside",
             "[outside [of] grid] <shows> [total] (sum|total) of [<digit> in] (first|nearest) x|n <digit> "
             "[it see] <from-side> [<looking>] <from-side> [where|with] x|n (be / equal) <x-digit> / "
             "<shows> [total] (sum|total) of (first|nearest) x|n <digit> <from-side> [<looking>]"},
            {kAside, "?outside", "x|n be <x-digit>"}};
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    constraints.add(ray_of(rule, layout.shape), Filter{[sum = *rule.number()](std::span<ValueSet> values) {
                      return narrow_to_x_sum(values, sum);
                    }});
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const std::string first = layout.shape.name_of(rule.cells[0]);
    const std::string start =
        fmt::format("{} says how many digits from that side add up to {}.", first, *rule.number());
    if (narrowing.cell == rule.cells[0])
      return fmt::format("{} Not every count can make that sum: {}.", start, conclusion(layout, narrowing));
    return fmt::format("{} {}", start, because_of(layout, narrowing, {rule.cells[0]}));
  }

 private:
  std::optional<int> number_for(const std::vector<int>& values, int /*size*/) const override {
    return std::accumulate(values.begin(), values.begin() + values[0], 0);
  }
};

}  // namespace

const RuleKind& kinds::xsum() {
  static const XSum kind;
  return kind;
}

}  // namespace lens
