#pragma once

#include "puzzle/rules/toolkit.hpp"

namespace lens {

// A kind whose clue is drawn as an arrow and has its fields; see arrow.cpp.
class ArrowKind : public RuleKind {
 public:
  ArrowKind(KindInfo kind_info, Colour colour) : RuleKind(std::move(kind_info)), colour_(colour) {}

  [[nodiscard]] std::string fault(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] Marks draw(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override;
  [[nodiscard]] std::vector<Rule> invent(const Shape& shape, const Board& solution,
                                         std::mt19937& random) const override;

 protected:
  // In its circle or its pill.
  static int number_in_head(const Rule& rule, const Board& full);

 private:
  Colour colour_;
};

}  // namespace lens
