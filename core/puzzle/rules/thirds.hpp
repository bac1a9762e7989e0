#pragma once

#include <array>

#include "puzzle/rules/line_kind.hpp"

namespace lens {

// A line on which any three cells in a row hold a value from each of three sets.
class ThirdsKind : public LineKind {
 public:
  using LineKind::LineKind;

  [[nodiscard]] bool holds(const Rule& rule, const Layout& layout, const Board& full) const override;
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override;
  [[nodiscard]] std::string explain(const Rule& rule, const Layout& layout,
                                    const Narrowing& narrowing) const override;

 protected:
  // 0, 1 or 2.
  [[nodiscard]] virtual int third_of(int value, int size) const = 0;

 private:
  [[nodiscard]] std::array<ValueSet, 3> thirds(int size) const;
};

}  // namespace lens
