#include <fmt/format.h>

#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

// The two `cells` add up to 10 at an X, and to 5 at a V.
class Xv final : public RuleKind {
 public:
  Xv()
      : RuleKind({.name = "xv",
                  .title = "X or V",
                  .noun = "sign",
                  .meaning = "Digits joined by an X add up to 10, and those joined by a V to 5.",
                  .forms = {"X", "V"},
                  .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "x v", "xv [sum] / x [and|or] v"},
            {kClaim, "x ?joined ?beside ?adjacent ?pair",
             "[<has> <digit> [that]] <adds-to> 10 / <sum-of> <equals> 10 / (indicate|mark|show|mean) sum "
             "of 10 / to 10 / (= / ,) [sum] 10 , / by x [<adds-to> / to] 10 @x",
             kX},
            {kClaim, "v ?joined ?beside ?adjacent ?pair",
             "[<has> <digit> [that]] <adds-to> 5 / <sum-of> <equals> 5 / (indicate|mark|show|mean) sum of "
             "5 / to 5 / (= / ,) [sum] 5 , / by v [<adds-to> / to] 5 @v",
             kV},
            {kClaim, "x v",
             "(if [2] <digit> be / <digit>) (joined|separate|connected) by (x or v [they / <digit> they "
             "contain] <adds-to> 10 or 5 / v or x [they / <digit> they contain] <adds-to> 5 or 10) "
             "respectively @x @v"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override { return border_fault(rule, shape); }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return Counts(layout, full).sum_of(rule.cells) == total_of(rule);
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    constraints.add_sum_of_counts(equation(rule.cells, {}), total_of(rule));
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    return fmt::format("{} share {}, so they add up to {}. {}", names_of(layout.shape, rule.cells),
                       rule.form == kX ? "an X" : "a V", total_of(rule),
                       because_of(layout, narrowing, rule.cells));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    const Spot centre = centre_of(shape, rule.cells);
    return {mark::Disc{centre, 0.3F, kWhite},
            mark::Label{centre, std::string(info.forms[rule.form]), 0.34F, kBlack}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> suggestions;
    for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
      const bool is_x = label->text == "X" || label->text == "x";
      if (!is_x && label->text != "V" && label->text != "v") continue;
      std::vector<int> used = marks_on(marks, label->centre, index);
      used.insert(used.begin(), index);
      suggestions.push_back({{{this, is_x ? kX : kV, {}, cells_meeting_at(shape, label->centre)}}, used});
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> signs;
    for (const auto [first, second] : shape.borders()) {
      const int sum = solution[first] + solution[second];
      if ((sum == 10 || sum == 5) && random() % 4 != 0)
        signs.push_back({this, sum == 10 ? kX : kV, {}, {first, second}});
    }
    return signs;
  }

 private:
  enum Form { kX, kV };

  static int total_of(const Rule& rule) { return rule.form == kX ? 10 : 5; }
};

}  // namespace

const RuleKind& kinds::xv() {
  static const Xv kind;
  return kind;
}

}  // namespace lens
