#include <fmt/format.h>

#include <cmath>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The one cell is odd, or even.
class OddEven final : public RuleKind {
  enum Form { kOdd, kEven };

 public:
  OddEven()
      : RuleKind({.name = "oddeven",
                  .title = "Odd or Even",
                  .noun = "cell",
                  .meaning = "A digit in a grey circle is odd, and one in a grey square is even.",
                  .forms = {"odd", "even"}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "circle", "odd", kOdd},
            {kHeading, "square", "even", kEven},
            {kHeading, "circle square", "odd [and|or] even / even [and|or] odd"},
            {kClaim, "circle|shading",
             "(<has> / indicate|mark|show|denote|represent [cell with|containing]) [only] odd [<digit>] / "
             ", (odd [<digit>] / 1 3 5 7 9) ,",
             kOdd},
            {kClaim, "square|shading",
             "(<has> / indicate|mark|show|denote|represent [cell with|containing]) [only] even [<digit>] "
             "/ , (even [<digit>] / 2 4 6 8) , / and 1 in <looks> square be even @square / even <digit> ,",
             kEven},
            {kClaim, "circle square",
             "[cell with] <looks> circle or|and square <has> odd or|and even [<digit>] respectively @circle "
             "@square"},
            {kClaim, "circle",
             "odd <digit> (<appears> <in> / be (<given> / represent|denote) (by|with)) <marks>", kOdd},
            {kClaim, "square",
             "even <digit> (<appears> <in> / be (<given> / represent|denote) (by|with)) <marks>", kEven}};
  }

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

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> suggestions;
    const auto add = [&](int index, Form form, Spot centre, float width, Colour fill, Colour outline) {
      const std::vector<Cell> cells = cells_meeting_at(shape, centre);
      if (cells.size() != 1 || width < 0.45F || width > 0.95F || (is_clear(fill) && is_clear(outline)))
        return;
      suggestions.push_back({{{this, form, {}, cells}},
                             {index},
                             is_grey(fill) && !is_clear(fill) ? Look::kUsual : Look::kPossible});
    };
    for (const auto& [index, disc] : marks_of_type<mark::Disc>(marks))
      add(index, kOdd, disc->centre, disc->diameter, disc->fill, disc->outline);
    for (const auto& [index, box] : marks_of_type<mark::Box>(marks)) {
      if (std::abs(box->width - box->height) < 0.1F && std::abs(std::remainder(box->degrees, 90.0F)) < 5)
        add(index, kEven, box->centre, box->width, box->fill, box->outline);
    }
    if (!suggestions.empty()) return suggestions;
    // Some books shade the whole cell instead.
    for (const auto& [index, shading] : marks_of_type<mark::Shading>(marks)) {
      if (!is_grey(shading->colour)) continue;
      for (const Form form : {kOdd, kEven}) {
        Suggestion& shaded = suggestions.emplace_back(Suggestion{{}, {index}, Look::kPossible});
        for (const Cell cell : shading->cells) shaded.rules.push_back({this, form, {}, {cell}});
      }
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> cells;
    cells.reserve(shape.cell_count());
    for (Cell cell = 0; cell < shape.cell_count(); ++cell)
      cells.push_back({this, solution[cell] % 2 == 1 ? kOdd : kEven, {}, {cell}});
    return some_of(std::move(cells), 4, random);
  }
};

}  // namespace

const RuleKind& kinds::oddeven() {
  static const OddEven kind;
  return kind;
}

}  // namespace lens
