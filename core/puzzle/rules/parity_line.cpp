#include <algorithm>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// Odd and even digits alternate along the line.
class ParityLine final : public LineKind {
 public:
  ParityLine()
      : LineKind({.name = "parity-line",
                  .title = "Parity Line",
                  .noun = "parity line",
                  .meaning = "Digits along a red parity line alternate between odd and even.",
                  .needs_naming = true},
                 {{255, 102, 102}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string both =
        "(odd [<digit>] [and|or|to] [1] even / even [<digit>] [and|or|to] [1] odd) [<digit>]";
    return {{kName, "line", "[alternating] parity [line]"},
            {kClaim, "line ?adjacent ?pair ?joined",
             "[<has> <digit> that] [if going along them|it] [<digit>] (alternate [in] (parity [, " + both +
                 "] / [between] " + both + ") / <has> alternating " + both + ") [<at>]"},
            {kClaim, "line adjacent|joined ?adjacent ?joined ?pair",
             "(have|be [of] / <has> <digit> of|with) different|opposite|alternating parity|parities [ie 1 "
             "[of them] be (odd|even) and other be (odd|even)] / (not have|share / not be [of]) same parity "
             "/ <has> [1] " +
                 both},
            {kAside, "line", "<may-repeat>"}};
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return std::ranges::adjacent_find(
               rule.cells, [&](Cell a, Cell b) { return full[a] % 2 == full[b] % 2; }) == rule.cells.end();
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    for (std::size_t i = 1; i < rule.cells.size(); ++i)
      constraints.add_pair(rule.cells[i - 1], rule.cells[i], [](int a, int b) { return (a + b) % 2 == 1; });
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    return "Odd and even digits alternate on this line. " +
           because_of(layout, narrowing, neighbours_on(rule.cells, narrowing.cell));
  }
};

}  // namespace

const RuleKind& kinds::parity_line() {
  static const ParityLine kind;
  return kind;
}

}  // namespace lens
