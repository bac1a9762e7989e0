#pragma once

#include "puzzle/rules/toolkit.hpp"

namespace lens {

// A global rule that forbids some pairs of values on every border that has no clue of one other kind.
class UnmarkedBordersKind : public RuleKind {
 public:
  using RuleKind::RuleKind;

  [[nodiscard]] std::vector<Rule> when_named() const override { return {{this}}; }
  [[nodiscard]] std::string fault(const Rule& /*rule*/, const Shape& /*shape*/) const override { return {}; }
  [[nodiscard]] bool holds(const Rule& rule, const Layout& layout, const Board& full) const override;
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override;
  [[nodiscard]] std::string explain(const Rule& rule, const Layout& layout,
                                    const Narrowing& narrowing) const override;

  // The kind whose clues lift the ban.
  [[nodiscard]] virtual const RuleKind& exception() const = 0;
  [[nodiscard]] virtual bool forbids(const Rule& rule, double a, double b) const = 0;
};

}  // namespace lens
