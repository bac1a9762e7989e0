#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

// The numbers are in the four `cells`, as often as they are listed.
class Quadruple final : public RuleKind {
 public:
  Quadruple()
      : RuleKind({.name = "quadruple",
                  .title = "Quadruple",
                  .noun = "quadruple",
                  .meaning = "The digits in a small circle on a corner appear in the four cells around it.",
                  .most_numbers = 4}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "circle", "[circle] quadruple|quad [circle|clue]"},
            {kClaim, "circle",
             "[(on|at) corner|intersection] [<each>] <appears> [somewhere] [[at least] once [each]] [as "
             "<digit>] (in|among|within) [[at least] 1 [of]] (([<this>] [4] "
             "(surrounding|adjacent|touching|neighbouring|adjoining|connecting) ([4 / 2x2] cell [area] / "
             "2x2 area|square) / [<this>] 4 cell) / [4] cell [that] [immediately] (surround|touch|around "
             "/ adjacent to / touched by) ([<this>] circle / it) / 4 cell [that] (it / [<this>] circle) "
             "touch) [at least once]"},
            {kClaim, "circle",
             "(indicate|show|give) <digit> that <appears> in [at least 1 of] [4] surrounding [4] cell / "
             "circled <digit> where 4 cell meet <appears> [as <digit>] in those 4 cell @circle / [4] cell "
             "(surrounding|around|touching / connected by) <marks> contain [at least 1 copy of] [<each>] "
             "[given] <digit> [given] "
             "<in> ([<this>] circle / it) [at least once]"},
            {kAside, "circle",
             "<any-order> / if <digit> appear (twice / more than once / multiple times) in <marks> it "
             "appear [at least] (twice / that many times) (in [4] surrounding [4] cell / around it)"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (rule.numbers.empty() || std::ranges::min(rule.numbers) < 1 ||
        std::ranges::max(rule.numbers) > shape.size())
      return fmt::format("{} needs digits from 1 to {}", name_of(rule, shape), shape.size());
    if (rule.cells.size() == 4 &&
        std::ranges::is_permutation(rule.cells, cells_meeting_at(shape, centre_of(shape, rule.cells))))
      return {};
    return fmt::format("{} must have the four cells around a corner", name_of(rule, shape));
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const std::vector<int> values = values_of(rule.cells, full);
    return std::ranges::all_of(rule.numbers, [&](int number) {
      return std::ranges::count(values, number) >= std::ranges::count(rule.numbers, number);
    });
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    constraints.add(rule.cells, Contains{rule.numbers});
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    std::vector<std::string> digits;
    digits.reserve(rule.numbers.size());
    for (const int number : rule.numbers) digits.push_back(label_of(number, layout.alphabet));
    return fmt::format("The four cells around this circle must hold {}. Given where {} can go, {}.",
                       listed(digits), digits.size() == 1 ? "it" : "those", conclusion(layout, narrowing));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    std::string text;
    for (std::size_t i = 0; i < rule.numbers.size(); ++i)
      text += fmt::format("{}{}", i == 0 ? "" : i == 2 ? "\n" : " ", rule.numbers[i]);
    const Spot centre = centre_of(shape, rule.cells);
    return {mark::Disc{centre, 0.62F, kWhite, kBlack}, mark::Label{centre, text, 0.26F, kBlack}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    constexpr float kLabelReach = 0.3F;  // each digit or row may be a label of its own
    std::vector<Suggestion> suggestions;
    for (const auto& [index, disc] : marks_of_type<mark::Disc>(marks)) {
      Suggestion circle{{{.kind = this, .cells = cells_meeting_at(shape, disc->centre)}}, {index}};
      if (circle.rules[0].cells.size() != 4) continue;
      std::string text;
      for (const auto& [other, label] : marks_of_type<mark::Label>(marks)) {
        if (std::hypot(label->centre.x - disc->centre.x, label->centre.y - disc->centre.y) > kLabelReach)
          continue;
        text += label->text + ' ';
        circle.marks.push_back(other);
      }
      circle.rules[0].numbers = values_in(text, shape.size());
      suggestions.push_back(std::move(circle));
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> circles;
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      const Spot middle = centre_of(shape, {cell});
      Rule circle{.kind = this, .cells = cells_meeting_at(shape, {middle.x + 0.5F, middle.y + 0.5F})};
      if (circle.cells.empty()) continue;
      circle.numbers = values_of(circle.cells, solution);
      circle.numbers.resize(1 + random() % 4);
      std::ranges::sort(circle.numbers);
      circles.push_back(std::move(circle));
    }
    return some_of(std::move(circles), 4, random);
  }
};

}  // namespace

const RuleKind& kinds::quadruple() {
  static const Quadruple kind;
  return kind;
}

}  // namespace lens
