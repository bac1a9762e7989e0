#include <fmt/format.h>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The one cell is odd, or even.
class OddEven final : public RuleKind {
 public:
  OddEven()
      : RuleKind({.name = "oddeven",
                  .title = "Odd or Even",
                  .noun = "cell",
                  .meaning = "A digit in a grey circle is odd, and one in a grey square is even.",
                  .forms = {"odd", "even"}}) {}

  std::string fault(const Rule& rule, const Shape& shape) const override { return cell_fault(rule, shape); }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return (full[rule.cells[0]] % 2 == 1) == (rule.form == kOdd);
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    constexpr ValueSet kOddValues = 0x5555;
    constraints.add(rule.cells,
                    Limit{(rule.form == kOdd ? kOddValues : ~kOddValues) & values_up_to(layout.size())});
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& /*narrowing*/) const override {
    return fmt::format("{} has a grey {}, so it is {}.", layout.shape.name_of(rule.cells[0]),
                       rule.form == kOdd ? "circle" : "square", info.forms[rule.form]);
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    const Spot middle = centre_of(shape, rule.cells);
    if (rule.form == kOdd) return {mark::Disc{middle, 0.7F, kClueGrey}};
    return {mark::Box{middle, 0.7F, 0.7F, kClueGrey}};
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> cells;
    cells.reserve(shape.cell_count());
    for (Cell cell = 0; cell < shape.cell_count(); ++cell)
      cells.push_back({this, solution[cell] % 2 == 1 ? kOdd : kEven, {}, {cell}});
    return some_of(std::move(cells), 4, random);
  }

 private:
  enum Form { kOdd, kEven };
};

}  // namespace

const RuleKind& kinds::oddeven() {
  static const OddEven kind;
  return kind;
}

}  // namespace lens
