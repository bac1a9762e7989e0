#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/sums.hpp"

namespace lens {
namespace {

// Tries each two places for the crusts, and each set of digits for the filling.
bool narrow_to_sandwich(std::span<ValueSet> values, int sum) {
  const auto size = static_cast<int>(values.size());
  const ValueSet crusts = just(1) | just(size);
  std::array<ValueSet, Shape::kMaxSize> possible{};
  for (int first = 0; first < size; ++first) {
    for (int last = first + 1; last < size && (values[first] & crusts) != 0; ++last) {
      if ((values[last] & crusts) == 0 || ((values[first] | values[last]) & crusts) != crusts) continue;
      for (const ValueSet filling : combinations(size - 1, last - first - 1, sum)) {
        const auto allowed = [&](int i) {
          return i == first || i == last ? crusts : i > first && i < last ? filling : ~(filling | crusts);
        };
        ValueSet covered = 0;
        bool fits = (filling & crusts) == 0;
        for (int i = 0; fits && i < size; ++i) {
          fits = (values[i] & allowed(i)) != 0;
          covered |= values[i] & allowed(i);
        }
        for (int i = 0; fits && covered == values_up_to(size) && i < size; ++i) possible[i] |= allowed(i);
      }
    }
  }
  for (int i = 0; i < size; ++i) values[i] &= possible[i];
  return true;
}

// The digits between the lowest and the highest of a row or column add up to the number.
class Sandwich final : public OutsideKind {
 public:
  Sandwich()
      : OutsideKind({.name = "sandwich",
                     .title = "Sandwich",
                     .noun = "sandwich clue",
                     .meaning = "A sandwich clue outside the grid is the sum of the digits between the "
                                "lowest and the highest digit of its row or column.",
                     .most_numbers = 1},
                    Sight::kAlongLines) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "outside", "sandwich|sandwiches [sum] [clue]"},
            {kClaim, "outside",
             "[outside [of] grid] (<shows> [total] (sum|total) of / sum|total|add [up]) [<each>] <digit> "
             "<from-side> [that be|lie] [sandwiched|located|placed|lie] <from-side> between ([<digit>] (1 "
             "and <highest> / <highest> and 1) / lowest|smallest and highest|largest <digit>) <from-side> "
             "[(not including / excluding) 1 and <highest> [themselves]]"}};
  }

  std::string wording(const Rule& /*rule*/, const Layout& layout) const override {
    return fmt::format(
        "A sandwich clue outside the grid is the sum of the digits between the 1 and the {} of its row or "
        "column.",
        layout.size());
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    constraints.add(ray_of(rule, layout.shape), Filter{[sum = *rule.number()](std::span<ValueSet> values) {
                      return narrow_to_sandwich(values, sum);
                    }});
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    return fmt::format(
        "The digits between the 1 and the {} of this line add up to {}. Whichever places those two take, {}.",
        label_of(layout.size(), layout.alphabet), *rule.number(), conclusion(layout, narrowing));
  }

 private:
  std::optional<int> number_for(const std::vector<int>& values, int size) const override {
    const auto [first, last] = std::minmax({std::ranges::find(values, 1), std::ranges::find(values, size)});
    return std::accumulate(first + 1, last, 0);
  }
};

}  // namespace

const RuleKind& kinds::sandwich() {
  static const Sandwich kind;
  return kind;
}

}  // namespace lens
