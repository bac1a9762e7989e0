#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The rows, columns and diagonals of a box of a 9x9 add up to 15. It is the box of that number, or the middle
// one.
class MagicSquare final : public RuleKind {
  static constexpr int kMiddleBox = 5;

 public:
  MagicSquare()
      : RuleKind({.name = "magic-square",
                  .title = "Magic Square",
                  .noun = "magic square",
                  .meaning = "The central box is a magic square: each of its rows, columns and diagonals has "
                             "the same sum.",
                  .most_numbers = 1,
                  .needs_naming = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string is_magic = " [of grid|puzzle] (be / form) [3x3] magic square";
    return {{kClaim, "", "(central|centre|middle) [3x3] (box|region|block|square)" + is_magic},
            {kClaim, "", "box #" + is_magic},
            {kClaim, "shading|cage", is_magic},
            {kAside, "",
             "[where|in that] [its] [3 cell] [of its] row [and] column and [2] [main] diagonal [(of|in) (it "
             "/ [3x3] box|square)] <one-sum>"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return rule.number() ? fmt::format("Box {} is a magic square.", *rule.number())
                         : std::string(info.meaning);
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    const int box = rule.number().value_or(kMiddleBox);
    return shape == Shape() && box >= 1 && box <= 9 ? "" : "a magic square needs a box of a 9x9 grid";
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return std::ranges::all_of(lines_of(rule),
                               [&](const std::vector<Cell>& line) { return sum_of(line, full) == 15; });
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    for (const std::vector<Cell>& line : lines_of(rule)) constraints.add_sum(equation(line, {}), 15);
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    return {mark::Shading{box_of(rule), {190, 215, 245}}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> squares;
    for (int box = 1; box <= 9 && shape == Shape(); ++box) {
      const Rule rule{this, 0, std::vector(box == kMiddleBox ? 0 : 1, box)};
      for (int index = 0; index < std::ssize(marks); ++index) {
        const auto* shading = std::get_if<mark::Shading>(&marks[index]);
        const auto* cage = std::get_if<mark::Cage>(&marks[index]);
        if ((shading != nullptr && shading->cells == box_of(rule)) ||
            (cage != nullptr && cage->cells == box_of(rule)))
          squares.push_back({{rule}, {index}});
      }
    }
    return squares;
  }

 private:
  static std::vector<Cell> box_of(const Rule& rule) {
    return regions_of(Shape())[rule.number().value_or(kMiddleBox) - 1].cells;
  }

  static std::vector<std::vector<Cell>> lines_of(const Rule& rule) {
    const std::vector<Cell> box = box_of(rule);
    std::vector<std::vector<Cell>> lines;
    for (const auto& [first, step] :
         {std::pair(0, 1), {3, 1}, {6, 1}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {2, 2}})
      lines.push_back({box[first], box[first + step], box[first + 2 * step]});
    return lines;
  }
};

}  // namespace

const RuleKind& kinds::magic_square() {
  static const MagicSquare kind;
  return kind;
}

}  // namespace lens
