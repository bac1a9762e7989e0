#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// If the Nth of `cells` holds V, the Vth holds N.
class IndexLine final : public LineKind {
 public:
  IndexLine()
      : LineKind({.name = "index-line",
                  .title = "Index Line",
                  .noun = "index line",
                  .meaning = "On an index line, the digit in the Nth cell from the diamond is the position "
                             "on the line where the digit N appears.",
                  .needs_naming = true},
                 {{110, 205, 215}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string from = "[[starting|counting|beginning] (from|at|with) diamond|circle [at position 1]]";
    return {{kName, "line", "index [line]"},
            {kClaim, "line",
             from + " <digit> (in nth cell / at position n) [<at> / of <marks>] " + from +
                 " <shows> position [<at>] (where|of) [<digit>] n [<appears>] [<at>]"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (std::ssize(rule.cells) > shape.size())
      return name_of(rule, shape) + " has more cells than there are digits";
    const std::string repeat = repeat_fault(rule, shape);
    return repeat.empty() ? line_fault(rule, shape) : repeat;
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const std::vector<int> values = values_of(rule.cells, full);
    for (int place = 1; place <= std::ssize(values); ++place) {
      if (values[place - 1] > std::ssize(values) || values[values[place - 1] - 1] != place) return false;
    }
    return true;
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const auto count = static_cast<int>(rule.cells.size());
    constraints.add(rule.cells, OneOfSets{{values_up_to(count)}});
    for (int i = 1; i <= count; ++i) {
      for (int j = 1; j < i; ++j)
        constraints.add_pair(rule.cells[i - 1], rule.cells[j - 1],
                             [&](int a, int b) { return (a == j) == (b == i); });
    }
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    Marks marks = LineKind::draw(rule, shape);
    marks.emplace_back(
        mark::Box{centre_of(shape, {rule.cells[0]}), 0.6F, 0.6F, kWhite, style.colour, 0.05F, 45});
    return marks;
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    return rooted_lines(*this, paths_in(marks, shape), [&](Cell cell, const Path& /*path*/) {
      const std::vector<int> diamonds = diamonds_in(marks, shape, cell);
      return diamonds.empty() ? circles_in(marks, shape, cell) : diamonds;
    });
  }
};

}  // namespace

const RuleKind& kinds::index_line() {
  static const IndexLine kind;
  return kind;
}

}  // namespace lens
