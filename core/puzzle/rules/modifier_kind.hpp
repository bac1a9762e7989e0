#pragma once

#include "puzzle/rules/toolkit.hpp"

namespace lens {

// A kind that hides one modified cell in each row, column and box, each with another digit.
class ModifierKind : public RuleKind {
 public:
  // One for each form.
  struct Sort {
    Modifier modifier;
    std::string_view noun;    // as a word of a template too, such as "doubler"
    std::string_view effect;  // what such a cell counts as, such as "double its digit"
    std::string_view phrase;  // the same as a template
  };

  ModifierKind(KindInfo kind_info, std::vector<Sort> sorts);

  [[nodiscard]] std::vector<Rule> when_named() const override { return {{this}}; }
  [[nodiscard]] std::string fault(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] std::string wording(const Rule& rule, const Layout& layout) const override;
  [[nodiscard]] std::vector<Phrase> phrases(int size) const override;
  [[nodiscard]] std::optional<Modifier> modifier(const Rule& rule) const override {
    return sorts_[rule.form].modifier;
  }
  [[nodiscard]] bool holds(const Rule& rule, const Layout& layout, const Board& full) const override;
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override;

 private:
  std::vector<Sort> sorts_;
};

}  // namespace lens
