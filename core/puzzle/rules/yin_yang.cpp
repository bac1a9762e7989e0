#include <algorithm>

#include "puzzle/partition.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Each cell is shaded or not. Both colours are connected, and no 2x2 square has only one. In the second form
// an unshaded cell counts as the negative of its digit.
class YinYang final : public RuleKind {
  enum Form { kPlain, kNegating };

  static constexpr int kUnshaded = 1;

 public:
  YinYang()
      : RuleKind({.name = "yin-yang",
                  .title = "Yin-Yang",
                  .noun = "yin-yang rule",
                  .meaning = "Shade some cells so that all shaded cells are connected, all unshaded cells "
                             "are connected, and no 2x2 area is entirely one colour.",
                  .forms = {"plain", "negating"},
                  .needs_naming = true,
                  .reads = Reads::kValues,
                  .hides = Hides::kAreas}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string linked =
        " (be [<sideways>] connected [to each other] / form [1|single] [<sideways>] connected "
        "area|region|group) ";
    return {
        {kFirstHalf, "",
         "[i] shade cell" + linked + "[and] [ii] unshaded cell" + linked + "/ shade cell" + linked +
             "as unshaded cell / "
             "((cell|instance) of (same|either|each) colour / each colour)" +
             linked,
         kPlain},
        {kSecondHalf, "",
         "[iii] (no (2x2 / 2 x 2) [area|region|block|square] [of cell] [(in|of|within) grid|puzzle] [may] be "
         "<wholly> "
         "(shade or <wholly> unshaded / (1|single|same) colour) / (2x2 / 2 x 2) [area|region] contain (both "
         "colour / shade and unshaded cell))",
         kPlain},
        {kClaim, "?cage",
         "@by-colour ([<at>] shade <digit> count as positive [<digit>] [and] unshaded <digit> count as "
         "negative "
         "[<digit>] / "
         "value of shade cell be its digit and value of unshaded cell be (negative [of] / 0 minus) its "
         "digit)",
         kNegating},
        {kAside, "",
         "yin [and|or] yang [shading] , / shade some cell [in|of grid] / (shade|colour) [grid / cell [in "
         "grid]] (using|with|in / 1 of) 2 colour"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string fault(const Rule& /*rule*/, const Shape& shape) const override {
    return shape.is_one_grid() && shape.size() > 2 ? "" : "yin-yang needs a single grid";
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return std::string(info.meaning) +
           (rule.form == kNegating
                ? " Shaded digits count as positive, and unshaded digits count as negative."
                : "");
  }

  std::optional<Modifier> modifier(const Rule& rule) const override {
    return rule.form == kNegating ? std::optional(Modifier{-1}) : std::nullopt;
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const Shape& shape = layout.shape;
    const auto colour = [&](Cell cell) { return area_at(shape, full, cell); };
    for (Cell cell = 0; rule.form == kNegating && cell < shape.cell_count(); ++cell) {
      if ((modifier_at(shape, full, cell) == modifier_number(rule, layout)) != (colour(cell) == kUnshaded))
        return false;
    }
    const auto has_one_colour = [&](const std::vector<Cell>& square) {
      return std::ranges::count(square, colour(square[0]), colour) == std::ssize(square);
    };
    const auto is_wall = [&](Border border) { return colour(border.first) != colour(border.second); };
    return std::ranges::none_of(squares_of(shape), has_one_colour) &&
           std::ranges::max(connected_parts(shape, is_wall)) == 1;
  }

  // A chequered square, or a third stretch of colour along the rim, would cut a colour in two.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    Unknowns& unknowns = constraints.unknowns();
    const std::vector<Variable> colours = unknowns.hide_colours();
    for (const std::vector<Cell>& square : squares_of(layout.shape)) {
      for (const ValueSet one : {Unknowns::kNo, Unknowns::kYes}) {
        for (const ValueSet across : {one, ~one})
          unknowns.require_any({{colours[square[0]], one},
                                {colours[square[1]], across},
                                {colours[square[2]], across},
                                {colours[square[3]], one}});
      }
    }
    std::vector<Variable> rim;
    for (const Cell cell : rim_of(layout.size())) rim.push_back(colours[cell]);
    unknowns.require_run(
        rim, {[](Automaton::State state, int index, int colour) {
          const Automaton::State next{colour, state[1] + (index > 0 && colour != state[0] ? 1 : 0)};
          return next[1] <= 2 ? std::optional(next) : std::nullopt;
        }});
    for (Cell cell = 0; rule.form == kNegating && cell < layout.cell_count(); ++cell) {
      unknowns.require_pair(colours[cell], unknowns.modifier_of(cell), [&](int colour, int modifier) {
        return (colour == kUnshaded) == (modifier - 1 == modifier_number(rule, layout));
      });
    }
  }

 private:
  // Clockwise.
  static std::vector<Cell> rim_of(int size) {
    std::vector<Cell> rim;
    Cell cell = 0;
    for (const int step : {1, size, -1, -size}) {
      for (int count = 1; count < size; ++count) rim.push_back(cell += step);
    }
    return rim;
  }
};

}  // namespace

const RuleKind& kinds::yin_yang() {
  static const YinYang kind;
  return kind;
}

}  // namespace lens
