#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Each 5 has a 1 just above it or a 9 just below it.
class Flatmates final : public RuleKind {
 public:
  Flatmates()
      : RuleKind({.name = "flatmates",
                  .title = "Dutch Flatmates",
                  .noun = "rule of flatmates",
                  .meaning = "Every 5 has a 1 directly above it or a 9 directly below it.",
                  .needs_naming = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "", "[dutch] (flatmate / flat mate) / 5|5s live in dutch flat"},
            {kClaim, "", "5|5s [in grid] have [either] 1 above [it] [and] or 9 below [it] [or both]"},
            {kAside, "", "[it] may have both [but it not need both]"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string fault(const Rule& /*rule*/, const Shape& shape) const override {
    return shape.size() == kLower ? "" : "flatmates need the digits 1 to 9";
  }

  bool holds(const Rule& /*rule*/, const Layout& layout, const Board& full) const override {
    const Shape& shape = layout.shape;
    const auto has = [&](Place place, int digit) {
      return shape.cell_at(place) && full[*shape.cell_at(place)] == digit;
    };
    return std::ranges::all_of(shape.places(), [&](Place place) {
      return !has(place, kTenant) || has(place - Place{1, 0}, kUpper) || has(place + Place{1, 0}, kLower);
    });
  }

  // The state says whether the cell is still without a mate.
  void constrain(const Rule& /*rule*/, const Layout& layout, Constraints& constraints) const override {
    for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
      std::vector<Cell> cells = {cell};
      std::vector<int> digits = {kTenant};
      for (const auto& [rows, digit] : {std::pair(-1, +kUpper), std::pair(1, +kLower)}) {
        const std::optional<Cell> other = layout.shape.cell_at(layout.shape.place_of(cell) + Place{rows, 0});
        if (!other) continue;
        cells.push_back(*other);
        digits.push_back(digit);
      }
      const auto step = [&](Automaton::State is_alone, int index, int value) {
        if (value == digits[index]) is_alone[0] = index == 0 ? 1 : 0;
        return std::optional(is_alone);
      };
      constraints.add_automaton(cells, {step, [](const auto& is_alone) { return is_alone[0] == 0; }});
    }
  }

 private:
  static constexpr int kUpper = 1;
  static constexpr int kTenant = 5;
  static constexpr int kLower = 9;
};

}  // namespace

const RuleKind& kinds::flatmates() {
  static const Flatmates kind;
  return kind;
}

}  // namespace lens
