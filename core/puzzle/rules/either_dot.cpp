#include <cmath>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The two cells are consecutive, or one is double the other.
class EitherDot final : public RuleKind {
 public:
  EitherDot()
      : RuleKind({.name = "either-dot",
                  .title = "Either Dot",
                  .noun = "grey dot",
                  .meaning = "Digits joined by a grey dot are consecutive or in the ratio 1:2.",
                  .needs_naming = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kClaim, "dot ?beside ?joined ?pair ?adjacent",
             "[given] ([<has> <digit> that] [be] [either] (<consecutive> or [be] (<ratio> / <double>) / "
             "(<ratio> / "
             "<double>) or <consecutive>) / be [either] (black or white / white or black) [kropki] [dot]) "
             "[or both]"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override { return border_fault(rule, shape); }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return allows(full[rule.cells[0]], full[rule.cells[1]]);
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    constraints.add_pair(rule.cells[0], rule.cells[1], allows);
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    return {mark::Disc{centre_of(shape, rule.cells), 0.27F, {150, 150, 150}, kBlack}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    return any_joints(*this, 2, marks, shape);
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> dots;
    for (const auto [first, second] : shape.borders()) {
      if (allows(solution[first], solution[second])) dots.push_back({this, 0, {}, {first, second}});
    }
    return some_of(std::move(dots), 2, random);
  }

 private:
  static bool allows(int a, int b) { return std::abs(a - b) == 1 || a == 2 * b || b == 2 * a; }
};

}  // namespace

const RuleKind& kinds::either_dot() {
  static const EitherDot kind;
  return kind;
}

}  // namespace lens
