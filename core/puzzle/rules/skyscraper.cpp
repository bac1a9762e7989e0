#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/sums.hpp"

namespace lens {
namespace {

// A state is how many digits have been seen and the highest of them. The states that can be reached from the
// clue are worked out first, then those from which the end can be.
bool narrow_to_skyline(std::span<ValueSet> values, int count) {
  const auto size = static_cast<int>(values.size());
  if (count < 1 || count > size) return false;
  const auto above_lowest = [](ValueSet set) { return set == 0 ? 0 : ~values_up_to(lowest_value(set)); };
  const auto below_highest = [](ValueSet set) { return set == 0 ? 0 : values_up_to(highest_value(set) - 1); };
  // By cell and by digits seen: what the highest can be after that cell.
  std::array<std::array<ValueSet, Shape::kMaxSize + 2>, Shape::kMaxSize> highest{};
  highest[0][1] = values[0];
  for (int i = 1; i < size; ++i) {
    for (int seen = 1; seen <= count; ++seen) {
      // The highest of i + 1 different digits is at least that.
      highest[i][seen] = ((highest[i - 1][seen] & above_lowest(values[i])) |
                          (values[i] & above_lowest(highest[i - 1][seen - 1]))) &
                         ~values_up_to(i);
    }
  }
  std::array<ValueSet, Shape::kMaxSize + 2> wanted{};
  wanted[count] = highest[size - 1][count] & just(size);
  for (int i = size - 1; i > 0; --i) {
    ValueSet possible = 0;
    for (int seen = 1; seen <= count; ++seen) {
      const ValueSet stays = highest[i - 1][seen] & wanted[seen] & above_lowest(values[i]);
      const ValueSet rises_to = values[i] & wanted[seen + 1] & above_lowest(highest[i - 1][seen]);
      possible |= below_highest(stays) | rises_to;
      wanted[seen] = stays | (highest[i - 1][seen] & below_highest(rises_to));
    }
    values[i] &= possible;
  }
  values[0] &= wanted[1];
  return true;
}

// The number counts the digits of a row or column that exceed all before them.
class Skyscraper final : public OutsideKind {
 public:
  Skyscraper()
      : OutsideKind({.name = "skyscraper",
                     .title = "Skyscraper Clue",
                     .noun = "skyscraper clue",
                     .meaning = "A skyscraper clue outside the grid counts the digits that are seen from "
                                "that side, where higher digits hide lower ones.",
                     .most_numbers = 1},
                    Sight::kAlongLines, Frame::kSquare) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "outside", "skyscraper [clue]"},
            {kClaim, "outside",
             "[outside [of] grid] (<shows> (how many / number of) / count [number of / how many]) "
             "[building|skyscraper|digit] [that] [may] [be] (seen|visible) <from-side> [<looking>] [along "
             "corresponding row or column]"},
            {kAside, "?outside",
             "[<each>] <digit> [n] [in grid / you place into grid] (represent|indicate|be) (height of "
             "(building|skyscraper) [in its cell] / (building|skyscraper) (of (that|their height / height "
             "n) / (whose height be / with height equal to) (its value / <digit> [in that cell]))) / "
             "(taller|higher|larger) (building|skyscraper|digit) (block|hide|obscure) [view of] [any] "
             "(smaller|shorter|lower) (building|skyscraper|digit|ones) [behind them / from view] / "
             "building be visible if there be no taller building before it"}};
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    constraints.add(ray_of(rule, layout.shape), Filter{[count = *rule.number()](std::span<ValueSet> values) {
                      return narrow_to_skyline(values, count);
                    }});
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    return fmt::format(
        "From this side, {} {} seen, as higher digits hide lower ones behind them. Given what this line may "
        "hold, {}.",
        *rule.number(), *rule.number() == 1 ? "digit is" : "digits are", conclusion(layout, narrowing));
  }

 private:
  std::optional<int> number_for(const std::vector<int>& values, int /*size*/) const override {
    int highest = 0;
    return static_cast<int>(std::ranges::count_if(
        values, [&](int value) { return std::exchange(highest, std::max(highest, value)) < value; }));
  }
};

}  // namespace

const RuleKind& kinds::skyscraper() {
  static const Skyscraper kind;
  return kind;
}

}  // namespace lens
