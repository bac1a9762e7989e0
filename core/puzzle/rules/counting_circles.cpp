#include <algorithm>

#include "puzzle/rules/cell_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/sums.hpp"

namespace lens {
namespace {

// The digits that occur add up to the number of circles.
bool narrow_to_whole_counts(std::span<ValueSet> values, int size) {
  ValueSet needed = 0;
  ValueSet possible = 0;
  for (const ValueSet each : values) needed |= has_several(each) ? 0 : each;
  for (int value = 1; value <= size; ++value) {
    if (std::ranges::count_if(values, [&](ValueSet each) { return (each & just(value)) != 0; }) >= value)
      possible |= just(value);
  }
  ValueSet used = 0;
  for (int count = 1; count <= size && std::ssize(values) <= triangle(size); ++count) {
    for (const ValueSet set : combinations(size, count, static_cast<int>(values.size())))
      used |= (needed & ~set) == 0 && (set & ~possible) == 0 ? set : 0;
  }
  for (ValueSet& each : values) each &= used;
  return true;
}

// The one cell's digit is in as many of the cells of this kind as it says.
class CountingCircles final : public CellKind {
  using State = Automaton::State;

 public:
  CountingCircles()
      : CellKind({.name = "counting-circles",
                  .title = "Counting Circles",
                  .noun = "counting circle",
                  .meaning = "A digit in a circle is the number of circles that contain that digit.",
                  .needs_naming = true,
                  .adds_to_others = true},
                 kBlack) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string everywhere =
        " [combined / in total] [[anywhere] in [whole] grid|puzzle] [including itself]";
    return {{kName, "circle", "counting circle"},
            {kClaim, kMarked,
             "<counts> <marks> [in grid|puzzle] (contain|have|hold) ([same] <digit> / it)" + everywhere +
                 " / <counts> times (<digit> / it) <appears> <in> [either] (<marks> / circled cell @circle)" +
                 everywhere},
            {kAside, "circle", "be part of both of above constraint|rule"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const std::vector<int> values = values_of(cells_of_kind(layout), full);
    return std::ranges::count(values, full[rule.cells[0]]) == full[rule.cells[0]];
  }

  // The first circle speaks for them all.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const std::vector<Cell> circles = cells_of_kind(layout);
    if (rule.cells[0] != circles[0]) return;
    for (int digit = 1; digit <= layout.size(); ++digit) {
      const auto count = [digit](State state, int /*index*/, int value) {
        state[0] += value == digit ? 1 : 0;
        return state[0] <= digit ? std::optional(state) : std::nullopt;
      };
      constraints.add_automaton(circles,
                                {count, [digit](const State& state) { return state[0] % digit == 0; }});
    }
    constraints.add(circles, Filter{[size = layout.size()](std::span<ValueSet> values) {
                      return narrow_to_whole_counts(values, size);
                    }});
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> circles;
    for (int digit = 1; digit <= shape.size(); ++digit) {
      std::vector<Cell> cells;
      for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
        if (solution[cell] == digit) cells.push_back(cell);
      }
      for (int count = digit == 1 || random() % 2 == 0 ? digit : 0; count > 0; --count) {
        const auto chosen = cells.begin() + static_cast<long>(random() % cells.size());
        circles.push_back({this, 0, {}, {*chosen}});
        cells.erase(chosen);
      }
    }
    return circles;
  }
};

}  // namespace

const RuleKind& kinds::counting_circles() {
  static const CountingCircles kind;
  return kind;
}

}  // namespace lens
