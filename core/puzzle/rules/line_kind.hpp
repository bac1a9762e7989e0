#pragma once

#include "puzzle/rules/toolkit.hpp"

namespace lens {

// A kind whose clue is a line through `cells`. A loop repeats its first cell.
class LineKind : public RuleKind {
 public:
  enum class Ends { kPlain, kCircles, kDiamonds };
  struct Style {
    Colour colour;
    float width = 0.18F;
    Ends ends = Ends::kPlain;
  };

  LineKind(KindInfo kind_info, Style usual_style) : RuleKind(std::move(kind_info)), style(usual_style) {}

  [[nodiscard]] std::string fault(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] Marks draw(const Rule& rule, const Shape& shape) const override;
  // Every line with such ends, whatever its colour.
  [[nodiscard]] std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override;
  // Random walks that happen to hold.
  [[nodiscard]] std::vector<Rule> invent(const Shape& shape, const Board& solution,
                                         std::mt19937& random) const override;

  const Style style;

 protected:
  static bool is_loop(const Rule& rule) {
    return rule.cells.size() > 2 && rule.cells.front() == rule.cells.back();
  }
  // Each once, in order of the grid.
  static std::vector<Cell> cells_once(const Rule& rule);
  // All but the ends.
  static std::vector<Cell> inner_cells(const Rule& rule) {
    return {rule.cells.begin() + 1, rule.cells.end() - 1};
  }
  // The cells, and for a loop its second one again, so that every three in a row are among them.
  static std::vector<Cell> unrolled(const Rule& rule);
};

}  // namespace lens
