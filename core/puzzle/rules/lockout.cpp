#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/ends_line.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The ends of the line differ by at least half the size, rounded down. Its inner cells lie outside their
// range.
class Lockout final : public EndsLineKind {
 public:
  Lockout()
      : EndsLineKind({.name = "lockout",
                      .title = "Lockout Line",
                      .noun = "lockout line",
                      .meaning = "The diamonds at the ends of a lockout line are far apart, and the digits "
                                 "on the line lie strictly outside their range."},
                     {{140, 160, 230}, 0.12F, Ends::kDiamonds}) {}

  std::vector<Phrase> phrases(int size) const override {
    using enum Phrase::Use;
    return {{kName, "line", "lockout [line]"},
            {kFirstHalf, "line",
             fmt::format("([<digit> in|on] <diamonds> [(on|of) <marks>] / if 2 diamond be [directly] "
                         "connected by line <digit> in diamond) ((<differ-by> (at least {0} / {0} "
                         "<or-more>) / be (at least {0} / {0} <or-more>) (apart [from each other] / "
                         "[away] from <neighbour>) / differ at least by {0} / have minimum difference of "
                         "{0} / difference|gap between <subject> be (at least {0} / {0} <or-more>) / "
                         "there be difference|gap of (at least {0} / {0} <or-more>) between <subject>) / "
                         "contain <digit> with difference of at least {0} / be far apart) [for any "
                         "segment] @line",
                         size / 2)},
            {kSecondHalf, "line",
             "[remaining|other <digit> <at>] [connecting them] ((lie|fall|be) outside [of] (their range / "
             "range (of|between / defined by) [<this>] [2] <digit> / <diamonds>) [not be equal to] / not "
             "(be|lie|fall) between [or equal to] [<digit> in|on] <diamonds>)"},
            {kAside, "line", "<may-repeat>"}};
  }

  std::string wording(const Rule& /*rule*/, const Layout& layout) const override {
    return fmt::format(
        "The diamonds at the ends of a lockout line differ by at least {}, and the digits on the line lie "
        "strictly outside their range.",
        layout.size() / 2);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const int first = full[rule.cells.front()];
    const int last = full[rule.cells.back()];
    return std::abs(first - last) >= layout.size() / 2 &&
           std::ranges::all_of(inner_cells(rule),
                               [&](Cell cell) { return (full[cell] - first) * (full[cell] - last) > 0; });
  }

 private:
  std::optional<ValueSet> inner_values(int low, int high, int size) const override {
    if (high - low < size / 2) return std::nullopt;
    return values_up_to(low - 1) | ~values_up_to(high);
  }
};

}  // namespace

const RuleKind& kinds::lockout() {
  static const Lockout kind;
  return kind;
}

}  // namespace lens
