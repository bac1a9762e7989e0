#include <fmt/format.h>

#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// The one cell holds one of the numbers, which rise.
class Candidates final : public RuleKind {
 public:
  Candidates()
      : RuleKind({.name = "candidates",
                  .title = "Given Candidates",
                  .noun = "list of candidates",
                  .meaning = "A cell with small printed digits holds one of them.",
                  .most_numbers = Shape::kMaxSize}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kClaim, "", "cell with small [given] digit <has> 1 of (them / those digit)"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (rule.numbers.empty() || std::ranges::min(rule.numbers) < 1 ||
        std::ranges::max(rule.numbers) > shape.size())
      return fmt::format("{} needs digits from 1 to {}", name_of(rule, shape), shape.size());
    return cell_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& /*layout*/, const Board& full) const override {
    return std::ranges::count(rule.numbers, full[rule.cells[0]]) > 0;
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    Limit limit;
    for (const int value : rule.numbers) limit.values |= just(value);
    constraints.add(rule.cells, limit);
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& /*narrowing*/) const override {
    return fmt::format("{} is one of the digits that are printed in it.",
                       layout.shape.name_of(rule.cells[0]));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    constexpr std::size_t kPerLine = 5;
    std::string text;
    for (std::size_t i = 0; i < rule.numbers.size(); ++i) {
      if (i > 0 && i % kPerLine == 0) text += '\n';
      text += symbol_of(rule.numbers[i]);
    }
    const Spot middle = centre_of(shape, rule.cells);
    // Near the top, where it stays clear of the digit.
    return {mark::Label{
        {middle.x, middle.y - (rule.numbers.size() > kPerLine ? 0.26F : 0.36F)}, text, 0.22F, kBlack}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    constexpr float kLargestType = 0.32F;
    std::vector<Suggestion> suggestions;
    for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
      const std::optional<Cell> cell = shape.cell_at(place_at(label->centre));
      if (!cell || label->height > kLargestType ||
          std::abs(label->centre.x - centre_of(shape, {*cell}).x) > 0.1F)
        continue;
      std::string symbols = label->text;
      std::erase_if(symbols, [](char symbol) { return symbol == '\n' || symbol == ' '; });
      Rule rule{.kind = this, .cells = {*cell}};
      for (int value = 1; value <= shape.size(); ++value) {
        if (symbols.find(symbol_of(value)) != std::string::npos) rule.numbers.push_back(value);
      }
      if (rule.numbers.size() == symbols.size()) suggestions.push_back({{rule}, {index}, Look::kPossible});
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> lists;
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      Rule& list = lists.emplace_back(Rule{.kind = this, .cells = {cell}});
      for (int value = 1; value <= shape.size(); ++value) {
        if (value == solution[cell] || random() % 3 == 0) list.numbers.push_back(value);
      }
    }
    return some_of(std::move(lists), 3, random);
  }
};

}  // namespace

const RuleKind& kinds::candidates() {
  static const Candidates kind;
  return kind;
}

}  // namespace lens
