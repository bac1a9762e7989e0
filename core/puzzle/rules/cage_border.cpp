#include <algorithm>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// How the digits of a cage stand to those just outside it. A vault has none of them anywhere; the other forms
// are about each two that share a side.
class CageBorder final : public RuleKind {
  enum Form { kVault, kFortress, kConsecutive };

 public:
  CageBorder()
      : RuleKind({.name = "cage-border",
                  .title = "Cage Border",
                  .noun = "cage",
                  .meaning = "Digits orthogonally adjacent to a cage do not appear in that cage.",
                  .forms = {"vault", "fortress", "consecutive"},
                  .needs_naming = true,
                  .adds_to_others = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string outside = " [<sideways>] [adjacent] neighbour outside [of] cage";
    return {{kClaim, "cage",
             "<digit> [that be] <sideways> adjacent to cage|vault not <appears> <in> cage|vault|it @cage",
             kVault},
            {kClaim, "cage", "be <higher> than" + outside + " / (act as / be) fortress", kFortress},
            {kClaim, "cage", "be consecutive with|to" + outside, kConsecutive}};
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    if (rule.form == kVault) return std::string(info.meaning);
    return rule.form == kFortress
               ? "Each digit in a cage is greater than its neighbours outside the cage."
               : "Each digit in a cage is consecutive with its neighbours outside the cage.";
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (rule.cells.empty() || std::ssize(rule.cells) > 2L * shape.size())
      return name_of(rule, shape) + " has no cells or too many";
    return repeat_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return std::ranges::all_of(pairs_of(rule, layout.shape), [&](Border pair) {
      return allows(rule, full[pair.first], full[pair.second]);
    });
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    for (const auto [inside, outside] : pairs_of(rule, layout.shape))
      constraints.add_pair(inside, outside, [&](int a, int b) { return allows(rule, a, b); });
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    return {mark::Cage{AnyCells::of(rule.cells).list()}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& /*shape*/) const override {
    return in_every_form(without_numbers(any_cages(*this, marks)));
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    const int form = random() % 2 == 0 ? kVault : kFortress;
    std::vector<Rule> cages;
    for (const Rule& killer : kinds::killer().invent(shape, solution, random)) {
      const Rule cage{this, form, {}, {killer.cells.begin(), killer.cells.begin() + 1}};
      const Rule whole{this, form, {}, killer.cells};
      if (holds(whole, {shape}, solution)) {
        cages.push_back(whole);
      } else if (form == kFortress && holds(cage, {shape}, solution)) {
        cages.push_back(cage);
      }
    }
    return cages;
  }

 private:
  static bool allows(const Rule& rule, int inside, int outside) {
    return rule.form == kVault      ? inside != outside
           : rule.form == kFortress ? inside > outside
                                    : std::abs(inside - outside) == 1;
  }

  // The inner cell first.
  static std::vector<Border> pairs_of(const Rule& rule, const Shape& shape) {
    AnyCells around;
    for (const Cell cell : rule.cells) around |= AnyCells::of(side_neighbours(shape, cell));
    std::vector<Border> pairs;
    (around - AnyCells::of(rule.cells)).for_each([&](Cell outside) {
      for (const Cell inside : rule.cells) {
        if (rule.form == kVault || share_a_side(shape, inside, outside)) pairs.push_back({inside, outside});
      }
    });
    return pairs;
  }
};

}  // namespace

const RuleKind& kinds::cage_border() {
  static const CageBorder kind;
  return kind;
}

}  // namespace lens
