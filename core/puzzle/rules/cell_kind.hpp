#pragma once

#include "puzzle/rules/toolkit.hpp"

namespace lens {

// A kind whose clue is one cell, which a setter may mark in any way.
class CellKind : public RuleKind {
 public:
  // The tags of such marks, for a phrase's subject.
  static constexpr const char* kMarked = "circle|square|shading|cage|line";

  // It is drawn as a circle with that rim.
  CellKind(KindInfo kind_info, Colour rim) : RuleKind(std::move(kind_info)), rim_(rim) {}

  [[nodiscard]] std::string fault(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] Marks draw(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override;
  // The cells where one of its forms happens to hold.
  [[nodiscard]] std::vector<Rule> invent(const Shape& shape, const Board& solution,
                                         std::mt19937& random) const override;

 protected:
  // Those of every clue of this kind, in order.
  [[nodiscard]] std::vector<Cell> cells_of_kind(const Layout& layout) const;

 private:
  Colour rim_;
};

}  // namespace lens
