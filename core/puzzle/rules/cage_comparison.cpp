#include <algorithm>

#include "puzzle/rules/figures.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The sum of one cage equals that of another, or is greater. `cells` are those of the first and then of the
// second, and the number is how many the first has. The two beside the sign meet in the middle of the list.
class CageComparison final : public RuleKind {
  enum Form { kEqual, kGreater };

 public:
  CageComparison()
      : RuleKind({.name = "cage-comparison",
                  .title = "Cage Comparison",
                  .noun = "sign",
                  .meaning = "Signs between cages compare their sums.",
                  .forms = {"equal", "greater"},
                  .most_numbers = 1,
                  .needs_naming = true}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string joined = "[sum|total of] cage [that be] (joined|connected|separate) (by|with) ";
    const std::string both =
        "[equal and inequality / inequality and equal] sign|symbol (between cage (compare / <shows> "
        "relationship between) their sum|total / "
        "indicate sum|total of connected cage have indicated relationship)";
    return {{kClaim, "", joined + "(equal|= sign|symbol) (have / be) <same> [sum|total] / " + both, kEqual},
            {kClaim, "",
             joined +
                 "inequality sign|symbol have sum|total (in / that reflect|obey|follow) [indicated] "
                 "inequality|relationship / " +
                 both,
             kGreater}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    const int count = rule.number().value_or(0);
    if (count < 1 || count >= std::ssize(rule.cells) || std::ssize(rule.cells) > 2L * shape.size() ||
        !share_a_side(shape, rule.cells[count - 1], rule.cells[count]))
      return name_of(rule, shape) + " needs the size of its first cage, and two cages that touch";
    return repeat_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    const int excess = sum_of(first_of(rule), full) - sum_of(second_of(rule), full);
    return rule.form == kEqual ? excess == 0 : excess > 0;
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    if (rule.form == kEqual) return constraints.add_sum(equation(first_of(rule), second_of(rule)), 0);
    const auto step = [count = *rule.number()](Automaton::State excess, int index, int value) {
      return std::optional(Automaton::State{excess[0] + (index < count ? value : -value)});
    };
    constraints.add_automaton(rule.cells, {step, [](const auto& excess) { return excess[0] > 0; }});
  }

  // The cages are a killer's, and drawn as those.
  Marks draw(const Rule& rule, const Shape& shape) const override {
    const std::vector<Cell> beside = {first_of(rule).back(), second_of(rule).front()};
    if (rule.form == kEqual) return {mark::Label{centre_of(shape, beside), "=", 0.4F, kBlack}};
    return kinds::greaterthan().draw({.kind = &kinds::greaterthan(), .cells = beside}, shape);
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Suggestion> signs = kinds::greaterthan().suggest(marks, shape);
    for (Suggestion& sign : signs) sign.rules[0].form = kGreater;
    for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
      const std::vector<Cell> beside = cells_meeting_at(shape, label->centre);
      if (label->text == "=" && beside.size() == 2) signs.push_back({{{this, kEqual, {}, beside}}, {index}});
    }
    const auto cage_of = [&](Cell cell) {
      for (const auto& [index, cage] : marks_of_type<mark::Cage>(marks)) {
        if (std::ranges::binary_search(cage->cells, cell)) return cage->cells;
      }
      return std::vector{cell};
    };
    for (Suggestion& sign : signs) {
      Rule& rule = sign.rules[0];
      rule =
          between(rule.form, {rule.cells[0], rule.cells[1]}, cage_of(rule.cells[0]), cage_of(rule.cells[1]));
    }
    return signs;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> rules = kinds::killer().invent(shape, solution, random);
    std::vector<Rule> signs;
    for (const Rule& first : rules) {
      for (const Rule& second : rules) {
        const int excess = sum_of(first.cells, solution) - sum_of(second.cells, solution);
        const std::optional<Border> border = border_between(first.cells, second.cells, shape);
        if (border && &first != &second &&
            (excess > 0 || (excess == 0 && border->first < border->second && &first < &second)))
          signs.push_back(between(excess == 0 ? kEqual : kGreater, *border, first.cells, second.cells));
      }
    }
    rules.insert(rules.end(), signs.begin(), signs.end());
    return signs.empty() ? signs : rules;
  }

 private:
  static std::vector<Cell> first_of(const Rule& rule) {
    return {rule.cells.begin(), rule.cells.begin() + *rule.number()};
  }
  static std::vector<Cell> second_of(const Rule& rule) {
    return {rule.cells.begin() + *rule.number(), rule.cells.end()};
  }

  static std::optional<Border> border_between(const std::vector<Cell>& first, const std::vector<Cell>& second,
                                              const Shape& shape) {
    for (const Cell a : first) {
      for (const Cell b : second) {
        if (share_a_side(shape, a, b)) return Border{a, b};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Rule between(int form, Border sign, std::vector<Cell> first, std::vector<Cell> second) const {
    const auto count = static_cast<int>(first.size());
    std::erase(first, sign.first);
    std::erase(second, sign.second);
    first.insert(first.end(), {sign.first, sign.second});
    first.insert(first.end(), second.begin(), second.end());
    return {this, form, {count}, std::move(first)};
  }
};

}  // namespace

const RuleKind& kinds::cage_comparison() {
  static const CageComparison kind;
  return kind;
}

}  // namespace lens
