#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Cells that touch at a corner differ.
class AntiKing final : public RuleKind {
 public:
  AntiKing()
      : RuleKind({.name = "antiking",
                  .title = "Anti-King",
                  .noun = "anti-king rule",
                  .meaning = "Cells a king's move apart do not hold the same digit.",
                  .reach = "a king's move",
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "king", "anti king [move] / king move / no touch / touchless|untouch"},
            {kClaim, "king ?pair",
             "<distinct> [[in [2] cell [that be]] <move-apart>] / no 2 <digit> [that be] <move-apart> "
             "[may] <has> same [<digit>] / (<same> <digit> (not (be|appear|lie) / be not) / no [2] <same> "
             "<digit> [may] (be|appear|lie)) [placed] [in [2] cell [that be]] <move-apart> / (<digit> not "
             "/ no <digit> [may]) (be <move> [away] from (themselves|itself / [another] <same> <digit>) / "
             "see themselves|itself by|via <move>)"},
            {kClaim, "king",
             "(<same> <digit> not (touch [each other / itself] [[not] even] diagonally / be diagonally "
             "adjacent) / (diagonally adjacent|touching|neighbouring <digit> / <digit> [that] (touch "
             "[each other] diagonally / be diagonally adjacent)) <distinct> / no 2 <adjacent> cell "
             "[<sideways> or] diagonally [may] <has> same <digit> / no <digit> (repeat / re appear) in "
             "any of its surrounding cell not even diagonally) @king"},
            {kAside, "king", "[not] touch [each other] diagonally"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string fault(const Rule& /*rule*/, const Shape& /*shape*/) const override { return {}; }

  bool holds(const Rule& /*rule*/, const Layout& layout, const Board& full) const override {
    for (Cell a = 0; a < layout.cell_count(); ++a) {
      for (Cell b = 0; b < a; ++b) {
        const Place step = layout.shape.place_of(a) - layout.shape.place_of(b);
        if (std::abs(step.row * step.column) == 1 && full[a] == full[b]) return false;
      }
    }
    return true;
  }

  void constrain(const Rule& /*rule*/, const Layout& layout, Constraints& constraints) const override {
    for (const auto [a, b] : cells_a_move_apart(layout.shape, {{1, -1}, {1, 1}}))
      constraints.add_distinct({a, b});
  }
};

}  // namespace

const RuleKind& kinds::antiking() {
  static const AntiKing kind;
  return kind;
}

}  // namespace lens
