#pragma once

#include "puzzle/puzzle.hpp"

namespace lens::ui {

// A clue that the user is drawing or changing. Rules are plain data, so this works alike for every kind.
class ClueDraft {
 public:
  // A new clue on `layout`, from that cell on.
  ClueDraft(Layout layout, const RuleKind& kind, int form, Cell first);
  // Takes up one of the layout's rules.
  ClueDraft(Layout layout, int rule);

  // Going back to the cell before the last takes the last one away.
  void extend(Cell cell);
  void type(int digit);
  void retype(const RuleKind& kind, int form);

  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] const Layout& layout_without() const { return others_; }
  // With the clue once it makes sense.
  [[nodiscard]] Layout layout() const;
  // Why it does not yet; empty if it does.
  [[nodiscard]] std::string fault() const { return fault_of(fitted(), others_.shape); }

 private:
  [[nodiscard]] Rule fitted() const;

  Layout others_;
  Rule rule_;
  bool has_typed_ = false;
};

}  // namespace lens::ui
