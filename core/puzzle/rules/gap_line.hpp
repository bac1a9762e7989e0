#pragma once

#include "puzzle/rules/line_kind.hpp"

namespace lens {

// A line whose neighbours differ by at least some amount.
class GapLineKind : public LineKind {
 public:
  using LineKind::LineKind;

  [[nodiscard]] bool holds(const Rule& rule, const Layout& layout, const Board& full) const override;
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override;
  [[nodiscard]] std::string explain(const Rule& rule, const Layout& layout,
                                    const Narrowing& narrowing) const override;

  [[nodiscard]] virtual int gap_of(const Rule& rule, int size) const = 0;

 protected:
  // A template for saying that digits differ by at least `gap`.
  static std::string apart_by(const std::string& gap);
};

}  // namespace lens
