#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

// Digits rise strictly along `cells`, which start at the bulb. Each branch is a rule of its own.
class Thermo final : public RuleKind {
 public:
  Thermo()
      : RuleKind({.name = "thermo",
                  .title = "Thermometer",
                  .noun = "thermometer",
                  .meaning = "Digits rise along a thermometer, starting from its bulb.",
                  .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "thermo", "thermo|thermometer"},
            {kClaim, "thermo",
             "<has> <digit> that <rises> [<from-bulb>] / ([each] [<digit>] [<at>] <above-last> "
             "<from-bulb> / <from-bulb> each <digit> [<at>] <above-last> / (go|run) from "
             "(low|lowest|smallest) (at|in) bulb to (high|highest|largest) (at|in) (tip|end) / going up "
             "<marks> each <digit> <above-last>) / [<from-bulb>] [<subject>] <rises> [<at>] [<from-bulb> "
             "[<at>]] / [<from-bulb>] (be [placed|arranged|entered] / appear|go) in "
             "(increasing|ascending|rising) order [<at>] [<from-bulb>]"},
            {kClaim, "line", "<rises> [<at>] <from-bulb>"},
            {kAside, "thermo",
             "<distinct> / neednot (consecutively / [<rises>] by 1 / [<rises>] in step of 1) / "
             "(start|begin) low|small at|in bulb / (lowest|smallest) <digit> [<at>] (be|go) in|at bulb / "
             "with lowest|smallest [<digit>] in|at bulb / bulb [of <marks>] <has> [its] (lowest|smallest) "
             "<digit> @thermo / have (lowest|smallest|smaller|lower) <digit> in|at bulb / neednot be "
             "consecutive / (starting|beginning) with lowest|smallest [<digit>] in|at bulb"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (std::ssize(rule.cells) > shape.size())
      return fmt::format("{} has more than {} cells", name_of(rule, shape), shape.size());
    const std::string fault = line_fault(rule, shape);
    return fault.empty() ? repeat_fault(rule, shape) : fault;
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const std::vector<double> counts = Counts(layout, full).of(rule.cells);
    return std::ranges::adjacent_find(counts, std::greater_equal<>()) == counts.end();
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    if (!constraints.has_modifiers()) constraints.add_distinct(rule.cells);
    for (std::size_t i = 1; i < rule.cells.size(); ++i)
      constraints.add_pair_of_counts(rule.cells[i - 1], rule.cells[i], std::less<>());
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const auto below = static_cast<int>(std::ranges::find(rule.cells, narrowing.cell) - rule.cells.begin());
    const int above = static_cast<int>(rule.cells.size()) - 1 - below;
    const std::string name = layout.shape.name_of(narrowing.cell);
    const auto label = [&](int value) { return label_of(value, layout.alphabet); };
    // Such as "r1c2, which is at least 3".
    const auto neighbour = [&](int index, std::string_view bound, int value) {
      const bool is_known = !has_several(narrowing.after[rule.cells[index]]);
      return fmt::format("{}, which is {}{}", layout.shape.name_of(rule.cells[index]), is_known ? "" : bound,
                         label(value));
    };
    std::vector<std::string> sentences;
    const int least = below == 0 ? 1 : lowest_value(narrowing.after[rule.cells[below - 1]]) + 1;
    if (lowest_value(narrowing.before) < least) {
      sentences.push_back(
          least == below + 1 ? fmt::format("{} is {} on its thermometer, so it is at least {}.", name,
                                           ordinal(below + 1), label(least))
                             : fmt::format("On its thermometer, {} comes after {}, so it is at least {}.",
                                           name, neighbour(below - 1, "at least ", least - 1), label(least)));
    }
    const int most = above == 0 ? layout.size() : highest_value(narrowing.after[rule.cells[below + 1]]) - 1;
    if (highest_value(narrowing.before) > most) {
      sentences.push_back(most == layout.size() - above
                              ? fmt::format("{} is {} from the tip of its thermometer, so it is at most {}.",
                                            name, ordinal(above + 1), label(most))
                              : fmt::format("On its thermometer, {} comes before {}, so it is at most {}.",
                                            name, neighbour(below + 1, "at most ", most + 1), label(most)));
    }
    return fmt::format("{}", fmt::join(sentences, " "));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    const std::vector<Spot> spots = middles_of(shape, rule.cells);
    return {mark::Stroke{spots, kClueGrey, 0.3F}, mark::Disc{spots[0], 0.8F, kClueGrey}};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    return thermometers_in(*this, marks, shape, true);
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    const auto rises = [&](const std::vector<Cell>& line, Cell next) {
      return solution[next] > solution[line.back()] && solution[next] <= solution[line.back()] + 3;
    };
    std::vector<Rule> thermometers;
    std::vector<bool> taken(shape.cell_count());
    for (int attempt = 0; attempt < shape.cell_count() / 3; ++attempt) {
      std::vector<Cell> cells = random_walk(shape, shape.size(), taken, rises, random);
      if (cells.size() < 3) continue;
      for (const Cell cell : cells) taken[cell] = true;
      thermometers.push_back({.kind = this, .cells = std::move(cells)});
    }
    return thermometers;
  }
};

}  // namespace

const RuleKind& kinds::thermo() {
  static const Thermo kind;
  return kind;
}

}  // namespace lens
