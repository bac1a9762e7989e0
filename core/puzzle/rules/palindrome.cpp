#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The line reads the same from both ends.
class Palindrome final : public LineKind {
 public:
  Palindrome()
      : LineKind({.name = "palindrome",
                  .title = "Palindrome",
                  .noun = "palindrome line",
                  .meaning = "A grey palindrome line reads the same from both ends.",
                  .reads = Reads::kValues},
                 {{190, 190, 190}, 0.22F}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "line", "palindrome|palindromic [line]"},
            {kClaim, "line",
             "<digit> [that be] (<same> distance / equidistant) from (each|either|both) end <has> same "
             "[<digit>] / form (palindrome / palindromic sequence) / (contain same sequence of <digit> / "
             "be same) ([if read] (forward and|or backward / in both|either direction / from both|either "
             "end) / if read (backward / in reverse)) / [form sequence that / [string|sequence of] "
             "<digit> on it] [be] read ([exactly] same / identically|alike) (forward [and|or|as] [it] "
             "backward / backward [and|or|as] [it] forward / (in|from) (both|either|each) [forward and "
             "backward] direction|end / both|either|each way / in reverse / way in both|either direction "
             "/ [from] left to right as|and [from] right to left) [<at>]"}};
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const std::vector<double> values = Counts(layout, full).of(rule.cells);
    return std::equal(values.begin(), values.end(), values.rbegin());
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    for (std::size_t i = 0, j = rule.cells.size() - 1; i < j; ++i, --j) {
      if (rule.cells[i] != rule.cells[j])
        constraints.add_pair_of_counts(rule.cells[i], rule.cells[j], std::equal_to<>());
    }
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const Cell twin = rule.cells.rbegin()[std::ranges::find(rule.cells, narrowing.cell) - rule.cells.begin()];
    return fmt::format("{} mirrors {} on a palindrome, so they are equal. {}",
                       layout.shape.name_of(narrowing.cell), layout.shape.name_of(twin),
                       because_of(layout, narrowing, {twin}));
  }
};

}  // namespace

const RuleKind& kinds::palindrome() {
  static const Palindrome kind;
  return kind;
}

}  // namespace lens
