#include <fmt/format.h>

#include <cmath>

#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

// The two `cells` of a white dot differ by the number, or 1 without one. Those of a black dot are in that
// ratio, or 2.
class Kropki final : public RuleKind {
 public:
  Kropki()
      : RuleKind({.name = "kropki",
                  .title = "Kropki Dot",
                  .noun = "dot",
                  .meaning =
                      "Digits joined by a white dot are consecutive, and those joined by a black dot are "
                      "in the ratio 1:2.",
                  .forms = {"white", "black"},
                  .most_numbers = 1,
                  .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {
        {kHeading, "dot", "kropki [dot]"},
        {kHeading, "dot ?white", "consecutive [pair|dot] / difference (pair|dot / kropki [dot])", kWhiteDot},
        {kHeading, "dot ?black", "ratio (pair|dot / kropki [dot])", kBlackDot},
        {kClaim, "dot ?white ?joined ?beside ?adjacent ?pair",
         "<consecutive> / [<joins> / indicate|mark|show|denote] [2 / pair of] [cell with] consecutive "
         "(<digit> / pair) / , consecutive [<digit>] , / = consecutive [<digit>] / difference between "
         "<subject> be [exactly] 1",
         kWhiteDot},
        {kClaim, "dot ?white ?joined ?beside ?adjacent ?pair",
         "<differ-by> [exactly] # / difference between <subject> be [exactly] #", kWhiteDot},
        {kClaim, "dot valued ?white ?joined ?beside ?adjacent ?pair",
         "(have difference (equal to / indicated by / given by) <digit> in|on [kropki] dot / with "
         "number differ by that number / have difference given in|on [<this>] dot / (show|give) "
         "difference between (them / [2] <digit> [they join])) @valued",
         kWhiteDot},
        {kClaim, "dot ?black ?joined ?beside ?adjacent ?pair",
         "[<has> <digit> [that]] <ratio> / [<has> [2] <digit> (where|with / such that / in|of that) / "
         "have] <double> [in cell <where> / if <digits> be <where>] / indicate|mark|show|denote|mean "
         "[that] [<digit> / <subject>] (<ratio> / [with] <double>) / (, / =) [ratio [of]] (1 to 2 / 2 "
         "to 1) [ratio] , / = <double> / <joins> <digit> and its double|half / (<higher> [<digit>] be "
         "(double|twice) [of] <lower> / <lower> [<digit>] be half [of] <higher>) [<digit> / 1] / 1 of "
         "<digits> <where> be (double|twice|half) [of] other [<digit>]",
         kBlackDot},
        {kClaim, "dot ?black ?joined ?beside ?adjacent ?pair",
         "(be in / have) ([ratio [of]] (1 to # / # to 1) [ratio])", kBlackDot},
        {kClaim, "dot valued ?black ?joined ?beside ?adjacent ?pair", "with number be in that ratio @valued",
         kBlackDot},
        {kAside, "dot",
         "be [<usual>] [white|black] kropki [dot] / dot between 1 and 2 may be [either] (white or "
         "black / black or white) @dot / 1 and|or 2 [pair] may (have / be joined|separate by) (white "
         "or black / black or white) dot @dot"},
        {kClaim, "dot white",
         "<dot-looks> circle|disc , (consecutive [<digit> / pair] / difference [of] 1 / differ by 1) "
         ", @dot",
         kWhiteDot},
        {kClaim, "dot black",
         "<dot-looks> circle|disc , (ratio [of] (1 to 2 / 2 to 1) / (1 to 2 / 2 to 1) [ratio] / "
         "double) , @dot",
         kBlackDot}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (const int amount = amount_of(rule); amount < 1 || amount > shape.size())
      return fmt::format("{} cannot have the number {}", name_of(rule, shape), amount);
    return border_fault(rule, shape);
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    if (rule.form == kWhiteDot) {
      return rule.number() ? "Digits joined by a white dot with a number differ by that number."
                           : "Digits joined by a white dot are consecutive.";
    }
    return rule.number() ? "Digits joined by a black dot with a number are in that ratio."
                         : "Digits joined by a black dot are in the ratio 1:2.";
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const Counts counts(layout, full);
    return allows(rule, counts[rule.cells[0]], counts[rule.cells[1]]);
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    constraints.add_pair_of_counts(rule.cells[0], rule.cells[1],
                                   [&](double a, double b) { return allows(rule, a, b); });
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const Cell other = rule.cells[rule.cells[0] == narrowing.cell ? 1 : 0];
    const int amount = amount_of(rule);
    const std::string relation = rule.form == kWhiteDot ? fmt::format("they differ by {}", amount)
                                 : amount == 2          ? "one is double the other"
                                                        : fmt::format("one is {} times the other", amount);
    return fmt::format("{} and {} share a {} dot, so {}. {}", layout.shape.name_of(narrowing.cell),
                       layout.shape.name_of(other), info.forms[rule.form], relation,
                       because_of(layout, narrowing, {other}));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    const Spot centre = centre_of(shape, rule.cells);
    const bool is_white = rule.form == kWhiteDot;
    Marks marks = {mark::Disc{centre, rule.number() ? 0.36F : 0.27F, is_white ? kWhite : kBlack, kBlack}};
    if (rule.number())
      marks.emplace_back(
          mark::Label{centre, std::to_string(*rule.number()), 0.28F, is_white ? kBlack : kWhite});
    return marks;
  }

  // A small disc on a side, with or without a number in it.
  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    constexpr float kLargestDot = 0.45F;
    std::vector<Suggestion> suggestions;
    for (const auto& [index, dot] : marks_of_type<mark::Disc>(marks)) {
      Rule rule{this,
                lightness_of(dot->fill) > 0.5F ? kWhiteDot : kBlackDot,
                {},
                cells_meeting_at(shape, dot->centre)};
      if (rule.cells.size() != 2 || dot->diameter > kLargestDot ||
          (is_clear(dot->fill) && is_clear(dot->outline)))
        continue;
      std::vector<int> used = {index};
      for (const int other : marks_on(marks, dot->centre, index)) {
        const auto* label = std::get_if<mark::Label>(&marks[other]);
        if (label == nullptr) continue;
        rule.numbers.push_back(number_in(label->text).value_or(0));
        used.push_back(other);
      }
      const bool is_plain = is_grey(colour_of(*dot)) && std::abs(lightness_of(dot->fill) - 0.55F) > 0.35F;
      suggestions.push_back({{rule}, used, is_plain ? Look::kUsual : Look::kPossible});
    }
    // Books mark consecutive neighbours with a bar.
    for (const auto& [index, bar] : marks_of_type<mark::Box>(marks)) {
      const Rule rule{this, kWhiteDot, {}, cells_meeting_at(shape, bar->centre)};
      const auto [thickness, length] = std::minmax(bar->width, bar->height);
      if (rule.cells.size() == 2 && length < 1 && length > 2 * thickness && !is_clear(bar->outline))
        suggestions.push_back({{rule}, {index}, Look::kLikely});
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> dots;
    for (const auto [first, second] : shape.borders()) {
      Rule dot{this, static_cast<int>(random() % 2), {}, {first, second}};
      if (random() % 8 == 0) dot.numbers = {3};
      if (allows(dot, solution[first], solution[second])) dots.push_back(std::move(dot));
    }
    return dots;
  }

 private:
  enum Form { kWhiteDot, kBlackDot };

  static int amount_of(const Rule& rule) { return rule.number().value_or(rule.form == kWhiteDot ? 1 : 2); }

  static bool allows(const Rule& rule, double a, double b) {
    const int amount = amount_of(rule);
    return rule.form == kWhiteDot ? std::abs(a - b) == amount : a == amount * b || b == amount * a;
  }
};

}  // namespace

const RuleKind& kinds::kropki() {
  static const Kropki kind;
  return kind;
}

}  // namespace lens
