#include <fmt/format.h>

#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The one cell says where a digit goes. A column indexer at (r, c) that holds v puts c at (r, v), a row
// indexer puts r at (v, c), and a box indexer at place p of its region puts p at place v.
class Indexer final : public RuleKind {
 public:
  Indexer()
      : RuleKind(
            {.name = "indexer",
             .title = "Indexer",
             .noun = "indexer",
             .meaning =
                 "The digit in a red indexer gives the column where its own column number is in its "
                 "row; a blue indexer does the same for rows, and a green indexer for positions in its box.",
             .forms = {"column", "row", "box"}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "shading", "[column|row|box|159] (indexer|indexing) [cell] / 159"},
            {kClaim, "shading red", "give column where its own column number be in its row", 0},
            {kClaim, "shading blue", "give row where its own row number be in its column / same for row", 1},
            {kClaim, "shading green",
             "(give position where its own position number be / for position) in its box", 2},
            {kClaim, "shading",
             "(indicate|give|show) (position|location|column) of (its|their) column number (in|within) "
             "(its|their|that) row",
             0},
            {kClaim, "shading",
             "<digit> in (column 1 5 and 9 (indicate|give|show) column (in that / where) [digit] 1 5 "
             "or|and 9 / column 1 (indicate|give|show) column (in that / where) [digit] 1) [respectively] "
             "appear in (that|their) [respective] row [respectively] @shading",
             0},
            {kAside, "?shading",
             "same (be true of / apply to) column 5 and digit 5 and column 9 and digit 9 / ([same] [rule] "
             "apply to column 5 and 9 / column 5 and 9 (have same rule / work same way)) (with|for) "
             "[digit] 5 and 9 [respectively]"}};
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    constexpr const char* kWords[][3] = {
        {"red", "column", "row"}, {"blue", "row", "column"}, {"green", "position", "box"}};
    const auto& [colour, place, house] = kWords[rule.form];
    return fmt::format("The digit in a {0} indexer gives the {1} where its own {1} number is in its {2}.",
                       colour, place, house);
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (rule.cells.size() == 1 && (shape.grids().size() > 1 || house_of(rule, shape) == nullptr))
      return fmt::format("{} needs a single grid, and for a box its regions", name_of(rule, shape));
    return cell_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const std::vector<Cell>& cells = house_of(rule, layout.shape)->cells;
    return full[cells[full[rule.cells[0]] - 1]] == own_number(rule, cells);
  }

  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const std::vector<Cell>& cells = house_of(rule, layout.shape)->cells;
    const int own = own_number(rule, cells);
    for (int place = 1; place <= layout.size(); ++place) {
      if (place == own) continue;
      constraints.add_pair(rule.cells[0], cells[place - 1],
                           [&](int index, int value) { return (index == place) == (value == own); });
    }
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const House& house = *house_of(rule, layout.shape);
    const std::string own = label_of(own_number(rule, house.cells), layout.alphabet);
    const std::string start = fmt::format("{} says in which place of {} the {} is.",
                                          layout.shape.name_of(rule.cells[0]), house.name, own);
    if (narrowing.cell != rule.cells[0])
      return fmt::format("{} {}", start, because_of(layout, narrowing, rule.cells));
    return fmt::format("{} Given where the {} can go, {}.", start, own, conclusion(layout, narrowing));
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    return {mark::Shading{rule.cells, kColours[rule.form]}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& /*shape*/) const override {
    std::vector<Suggestion> suggestions;
    for (const auto& [index, shading] : marks_of_type<mark::Shading>(marks)) {
      for (int form = 0; form < std::ssize(kColours); ++form) {
        Suggestion& suggestion = suggestions.emplace_back(Suggestion{
            {}, {index}, share_a_hue(shading->colour, kColours[form]) ? Look::kLikely : Look::kPossible});
        for (const Cell cell : shading->cells) suggestion.rules.push_back({this, form, {}, {cell}});
      }
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> indexers;
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      Rule rule{this, static_cast<int>(random() % 3), {}, {cell}};
      if (fault(rule, shape).empty() && holds(rule, {shape}, solution)) indexers.push_back(std::move(rule));
    }
    return indexers;
  }

 private:
  static constexpr Colour kColours[] = {
      {199, 124, 124, 96}, {124, 124, 199, 96}, {124, 199, 124, 96}};  // by form

  // The house whose places it counts.
  static const House* house_of(const Rule& rule, const Shape& shape) {
    constexpr House::Type kByForm[] = {House::Type::kRow, House::Type::kColumn, House::Type::kRegion};
    const auto house = std::ranges::find_if(shape.houses(), [&](const House& each) {
      return each.type == kByForm[rule.form] && std::ranges::binary_search(each.cells, rule.cells[0]);
    });
    return house == shape.houses().end() ? nullptr : &*house;
  }

  static int own_number(const Rule& rule, const std::vector<Cell>& cells) {
    return 1 + static_cast<int>(std::ranges::find(cells, rule.cells[0]) - cells.begin());
  }
};

}  // namespace

const RuleKind& kinds::indexer() {
  static const Indexer kind;
  return kind;
}

}  // namespace lens
