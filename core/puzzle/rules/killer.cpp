#include <fmt/format.h>

#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// `cells`, which are in order, differ and add up to the number, if there is one.
class Killer final : public RuleKind {
 public:
  Killer()
      : RuleKind({.name = "killer",
                  .title = "Killer",
                  .noun = "cage",
                  .meaning = "Digits do not repeat within a cage, and add up to the number in its corner.",
                  .most_numbers = 1,
                  .labels_corner = true,
                  .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {
        {kName, "cage", "killer [cage]"},
        {kHeading, "cage", "cage"},
        {kClaim, "cage", "<distinct>"},
        {kClaim, "cage",
         "(<marks> (clue|total|sum) / (clue|total|number) of|for <marks>) <shows> (sum|total) of "
         "[its|their|that] <digit> [<in> (it / [<this>] cage)]"},
        {kClaim, "cage", "[<has> [<unlike>] <digit>] [whose] sum|total [of <marks>] be [given] <in-corner>"},
        {kClaim, "cage",
         "(if|where) <marks> have|show (clue|number|total|sum) (its <digit> / it / <digits> <in> it) "
         "<adds-to> (it / that clue|number|total|value|sum)"},
        {kClaim, "cage",
         "[small|little] (clue|number) in [top|upper left] corner of <marks> <shows> [cage] sum|total"},
        {kClaim, "cage",
         "([<has> [<unlike>] <digit> [that]] <adds-to> / <sum-of> <equals>) ([<this>] [cage] "
         "[small|little|given|indicated|corner|marked]* [top|upper left] [corner] "
         "(clue|number|total|sum|value / given digit) [that be] [given|indicated|marked] [<in-corner> "
         "/ (in|for|of|on / attached to) ([<this>] cage / it)] [given] / (top|upper) left corner [of "
         "cage]) [(if|where) [1 be / it be] given|present|known / if any / if there be 1]"},
        {kClaim, "cage", "[<has> <digit> that] <adds-to> #"},
        {kClaim, "cage",
         "[may|sometimes] (show|give|display|indicate) (its|their) (sum|total) [<in-corner>] "
         "[(if|where) given] / some <marks> show their sum|total / (show|give) (sum|total) of "
         "((its|their) <digit> / <digit> (it|they contain|hold|enclose / <in> it|them)) / have "
         "sum|total [that be] given <in-corner> / (contain|have) (its|their) sum|total / [its|their] "
         "(sum|total) [may] be given [<in-corner>]"},
        {kClaim, "cage",
         "if (clue|number|total|sum) be given (<in-corner> [of <marks>] / (in|for) <marks>) <subject> "
         "<adds-to> (it / that clue|number|total|value)"},
        {kClaim, "cage",
         "[small|little] (clue|number|total|value) [given] (<in-corner> [of <marks>] / <in> <marks> / "
         "in [top|upper left] corner of <marks>) <shows> (<sum-of> / what (its|their) <digit> "
         "<adds-to> / sum|total of [its|their|that] [cage] <digit> / its|their sum|total) [<in> "
         "[<this>] cage / <in> it]"},
        {kAside, "cage",
         "have [small|little] (clue|number|total) <in-corner> / [<each>] (total|sum|clue) [given] "
         "[be] [given] <in-corner> @cage"},
        {kAside, "cage",
         "(some <marks> / <marks> may) (have no / not have|show) (total|sum|clue) [given] / (without "
         "/ with no) [given] (total|sum|clue|number) may (have any sum|total / <adds-to> anything / "
         "<adds-to> any sum|total|value|number)"},
        {kClaim, "cage", "[small|little] corner clue|number|total <shows> <sum-of>"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    const int size = shape.size();
    if (rule.cells.empty() || std::ssize(rule.cells) > size)
      return fmt::format("a cage must have 1 to {} cells", size);
    if (const int sum = rule.number().value_or(1); sum < 1 || sum > size * (size + 1) / 2)
      return fmt::format("{} cannot add up to {}", name_of(rule, shape), sum);
    return repeat_fault(rule, shape);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return all_differ(rule.cells, full) &&
           (!rule.number() || Counts(layout, full).sum_of(rule.cells) == *rule.number());
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    const bool is_plain = constraints.unknowns().valuation().is_plain();
    constraints.add_distinct(rule.cells, is_plain ? rule.number() : std::nullopt);
    if (!is_plain && rule.number()) constraints.add_sum_of_counts(equation(rule.cells, {}), *rule.number());
  }

  Marks draw(const Rule& rule, const Shape& /*shape*/) const override {
    mark::Cage cage{rule.cells, rule.number() ? std::to_string(*rule.number()) : ""};
    std::ranges::sort(cage.cells);
    return {cage};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& /*shape*/) const override {
    std::vector<Suggestion> suggestions;
    for (const auto& [index, cage] : marks_of_type<mark::Cage>(marks)) {
      Rule rule{.kind = this, .cells = cage->cells};
      if (const std::optional<int> sum = number_in(cage->label)) rule.numbers = {*sum};
      if (rule.number() || cage->label.empty()) suggestions.push_back({{rule}, {index}});
    }
    return suggestions;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    constexpr int kMostCells = 4;
    const auto may_follow = [&](const std::vector<Cell>& cage, Cell next) {
      return share_a_side(shape, cage.back(), next) &&
             std::ranges::none_of(cage, [&](Cell cell) { return solution[cell] == solution[next]; });
    };
    std::vector<Rule> cages;
    std::vector<bool> taken(shape.cell_count());
    for (int attempt = 0; attempt < shape.cell_count() / 4; ++attempt) {
      std::vector<Cell> cells = random_walk(shape, kMostCells, taken, may_follow, random);
      if (cells.size() < 2) continue;
      std::ranges::sort(cells);
      for (const Cell cell : cells) taken[cell] = true;
      Rule& cage = cages.emplace_back(Rule{.kind = this, .cells = cells});
      if (random() % 5 != 0) cage.numbers = {sum_of(cells, solution)};
    }
    return cages;
  }
};

}  // namespace

const RuleKind& kinds::killer() {
  static const Killer kind;
  return kind;
}

}  // namespace lens
