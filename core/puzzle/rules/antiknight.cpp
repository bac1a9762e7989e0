#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Cells a knight's move apart differ.
class AntiKnight final : public RuleKind {
 public:
  AntiKnight()
      : RuleKind({.name = "antiknight",
                  .title = "Anti-Knight",
                  .noun = "anti-knight rule",
                  .meaning = "Cells a knight's move apart do not hold the same digit.",
                  .reach = "a knight's move",
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "knight", "anti knight [move] / knight move / no knight step"},
            {kClaim, "knight ?pair",
             "<distinct> [[in [2] cell [that be]] <move-apart>] / no 2 <digit> [that be] <move-apart> "
             "[may] <has> same [<digit>] / (<same> <digit> (not (be|appear|lie) / be not) / no [2] <same> "
             "<digit> [may] (be|appear|lie)) [placed] [in [2] cell [that be]] <move-apart> / (<digit> not "
             "/ no <digit> [may]) (be <move> [away] from (themselves|itself / [another] <same> <digit>) / "
             "see themselves|itself by|via <move>)"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string fault(const Rule& /*rule*/, const Shape& /*shape*/) const override { return {}; }

  bool holds(const Rule& /*rule*/, const Layout& layout, const Board& full) const override {
    for (Cell a = 0; a < layout.cell_count(); ++a) {
      for (Cell b = 0; b < a; ++b) {
        const Place step = layout.shape.place_of(a) - layout.shape.place_of(b);
        if (std::abs(step.row * step.column) == 2 && full[a] == full[b]) return false;
      }
    }
    return true;
  }

  void constrain(const Rule& /*rule*/, const Layout& layout, Constraints& constraints) const override {
    for (const auto [a, b] : cells_a_move_apart(layout.shape, {{1, -2}, {1, 2}, {2, -1}, {2, 1}}))
      constraints.add_distinct({a, b});
  }
};

}  // namespace

const RuleKind& kinds::antiknight() {
  static const AntiKnight kind;
  return kind;
}

}  // namespace lens
