#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Cells a knight's or a king's move apart differ, also where the move leaves the grid and comes back at the
// other side.
class Toroidal final : public RuleKind {
  enum Form { kKnight, kKing };

 public:
  Toroidal()
      : RuleKind({.name = "toroidal",
                  .title = "Toroidal Anti-Knight",
                  .noun = "toroidal rule",
                  .meaning = "Cells a knight's move apart, wrapping around the edges of the grid, do not "
                             "hold the same digit.",
                  .forms = {"knight", "king"},
                  .reach = "a move across the edge",
                  .needs_naming = true,
                  .adds_to_others = true,
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string wraps =
        "([such] [<piece>] move [may] wrap [around [(edge|side|border) of] [grid]]) / [,] wrapping around "
        "[(edge|side|border) of] grid [,] <distinct>";
    return {{kHeading, "knight", "toroidal anti knight", kKnight},
            {kHeading, "king", "toroidal anti king", kKing},
            {kClaim, "knight ?pair", wraps, kKnight},
            {kClaim, "king ?pair", wraps, kKing}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return fmt::format(
        "Cells a {}'s move apart, wrapping around the edges of the grid, do not hold the same digit.",
        info.forms[rule.form]);
  }

  std::string fault(const Rule& /*rule*/, const Shape& shape) const override {
    return shape.is_one_grid() && shape.size() > 4 ? "" : "the toroidal rule needs one grid, larger than 4x4";
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return std::ranges::none_of(pairs_of(rule, layout.size()),
                                [&](Border pair) { return full[pair.first] == full[pair.second]; });
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    for (const auto [first, second] : pairs_of(rule, layout.size()))
      constraints.add_distinct({first, second});
  }

 private:
  static std::vector<Border> pairs_of(const Rule& rule, int size) {
    const auto distance = [&](int a, int b) { return std::min(std::abs(a - b), size - std::abs(a - b)); };
    std::vector<Border> pairs;
    for (Cell a = 0; a < size * size; ++a) {
      for (Cell b = 0; b < a; ++b) {
        if (distance(a / size, b / size) * distance(a % size, b % size) == (rule.form == kKnight ? 2 : 1))
          pairs.push_back({b, a});
      }
    }
    return pairs;
  }
};

}  // namespace

const RuleKind& kinds::toroidal() {
  static const Toroidal kind;
  return kind;
}

}  // namespace lens
