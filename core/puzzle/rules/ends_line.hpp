#pragma once

#include "puzzle/rules/line_kind.hpp"

namespace lens {

// A line whose two ends say which values its inner cells may hold.
class EndsLineKind : public LineKind {
 public:
  using LineKind::LineKind;

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override;
  [[nodiscard]] std::string explain(const Rule& rule, const Layout& layout,
                                    const Narrowing& narrowing) const override;

 protected:
  // Nothing if the ends may not hold those values. `low` is at most `high`.
  [[nodiscard]] virtual std::optional<ValueSet> inner_values(int low, int high, int size) const = 0;
};

}  // namespace lens
