#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "puzzle/rules/arrow.hpp"
#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

// In order. None if the box is no pill.
std::vector<Cell> cells_in_pill(const mark::Box& box, const Shape& shape) {
  const float reach = std::abs(box.width - box.height) / 2;
  if (!box.has_round_ends || reach < 0.3F) return {};
  const float radians =
      (box.degrees + (box.width < box.height ? 90.0F : 0.0F)) * std::numbers::pi_v<float> / 180;
  const Spot way{reach * std::cos(radians), reach * std::sin(radians)};
  std::vector<Cell> cells = cells_along(shape, {{box.centre.x - way.x, box.centre.y - way.y},
                                                {box.centre.x + way.x, box.centre.y + way.y}})
                                .value_or(std::vector<Cell>());
  std::ranges::sort(cells);
  return cells;
}

// The indices of the pills that hold a cell, and of those that they run on into where a pill bends.
std::vector<int> pills_at(const Marks& marks, const Shape& shape, Cell cell) {
  std::vector<int> pills;
  std::vector<Cell> reached = {cell};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const auto& [index, box] : marks_of_type<mark::Box>(marks)) {
      const std::vector<Cell> cells = cells_in_pill(*box, shape);
      if (std::ranges::count(cells, reached[next]) == 0 || std::ranges::count(pills, index) > 0) continue;
      pills.push_back(index);
      reached.insert(reached.end(), cells.begin(), cells.end());
    }
  }
  return pills;
}

// `cells` are the circle and then the line, which adds up to it. With a number, that many of the first cells
// are a pill, read in that order. Each line from one circle is a rule of its own.
class Arrow final : public RuleKind {
 public:
  Arrow()
      : RuleKind({.name = "arrow",
                  .title = "Arrow",
                  .noun = "arrow",
                  .meaning = "The digits along an arrow add up to the digit in its circle.",
                  .most_numbers = 1,
                  .reads = Reads::kValues}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "arrow", "arrow [sum]"},
            {kClaim, "arrow",
             "[(excluding / not including|counting) [<digit> in] [<this>] circle] [that may repeat] "
             "(<adds-to> / <sum-of> <equals> / (add|sum) [up] <subject> (give|make|yield)) <head> "
             "[<reading>]"},
            {kClaim, "arrow",
             "[from pill] <adds-to> [% digit] <digit> [<reading>] in [<this>] [arrow] "
             "[attached|connected] pill|oval [<reading>]"},
            {kClaim, "arrow",
             "(<digit> <in> [<each>] [arrow] <looks> circle|bulb / [<each>] circled <digit> / [<each>] "
             "circle|bulb / [% digit] <digit> [<reading>] in pill) [of <marks>] (<shows> / contain|hold) "
             "(sum|total) of [[all] [other] <digit> <in>] [rest of] [<this>|each] "
             "[attached|connected|corresponding] <looks> (arrow [line|shaft] / shaft / its line) [[that] "
             "(lead|come|start|extend|emerge|run) [out] from|of|at it / attached|connected to it] @arrow"},
            {kAside, "arrow",
             "<may-repeat> / <digit> that be visited twice by <marks> count twice [for total [value]] / "
             "if more than 1 arrow be attached to same circle they each independently <adds-to> <head>"},
            {kAside, "?arrow",
             "([% digit] <digit> in pill / in pill <digit> / [% digit] pill [total] / % digit <digit>) "
             "<reading>"},
            {kClaim, "arrow", "<sum-of> be [given|placed] in [<this>] [arrow] [attached|connected] circle"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    constexpr int kLongestPill = 3;
    const int length = rule.number().value_or(1);
    if (rule.number() && (length < 2 || length > kLongestPill))
      return fmt::format("the pill of {} must have 2 or 3 cells", name_of(rule, shape));
    if (std::ssize(rule.cells) <= length) return fmt::format("{} needs a line", name_of(rule, shape));
    if (length > 1) {
      if (std::string fault = line_fault({this, 0, {}, arrow_head(rule)}, shape); !fault.empty())
        return fault;
    }
    return line_fault({this, 0, {}, arrow_shaft(rule, shape)}, shape);
  }

  std::string wording(const Rule& rule, const Layout& /*layout*/) const override {
    return rule.number() ? "The digits along an arrow from a pill add up to the number in the pill, read "
                           "rightwards or downwards."
                         : std::string(info.meaning);
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    const Counts counts(layout, full);
    double number = 0;
    for (const Cell cell : arrow_head(rule)) number = 10 * number + counts[cell];
    return counts.sum_of(arrow_line(rule)) == number;
  }

  void constrain(const Rule& rule, const Layout& /*layout*/, Constraints& constraints) const override {
    std::vector<Constraints::Term> terms = equation(arrow_line(rule), {});
    const std::vector<Cell> head = arrow_head(rule);
    int weight = -1;
    for (auto cell = head.rbegin(); cell != head.rend(); ++cell, weight *= 10)
      terms.push_back({*cell, weight});
    constraints.add_sum_of_counts(terms, 0);
  }

  std::string explain(const Rule& rule, const Layout& layout, const Narrowing& narrowing) const override {
    const std::vector<Cell> head = arrow_head(rule);
    std::vector<Cell> others = arrow_line(rule);
    const bool is_on_line = std::erase(others, narrowing.cell) > 0;
    std::vector<std::string> facts;
    for (const Cell cell : head) {
      if (cell != narrowing.cell) facts.push_back(holding(layout, narrowing, cell));
    }
    if (!others.empty()) facts.push_back(sum_range(layout, narrowing, others));
    return fmt::format("{} is {} arrow, whose digits add up to its {}. {}, so {}.",
                       layout.shape.name_of(narrowing.cell), is_on_line ? "on an" : "at the start of an",
                       head.size() == 1 ? "circle" : "pill", listed(facts), conclusion(layout, narrowing));
  }

  Marks draw(const Rule& rule, const Shape& shape) const override {
    constexpr Colour kGrey{150, 150, 150};
    constexpr float kWidth = 0.06F;
    constexpr float kDiameter = 0.8F;
    const std::vector<Cell> head = arrow_head(rule);
    std::vector<Spot> spots = middles_of(shape, arrow_shaft(rule, shape));
    // From the rim, so that the circle needs no fill.
    const Spot way{spots[1].x - spots[0].x, spots[1].y - spots[0].y};
    const float share = kDiameter / 2 / std::hypot(way.x, way.y);
    spots[0] = {spots[0].x + share * way.x, spots[0].y + share * way.y};
    const mark::Stroke shaft{spots, kGrey, kWidth, true};
    const Spot centre = centre_of(shape, head);
    if (head.size() == 1) return {shaft, mark::Disc{centre, kDiameter, kTransparent, kGrey, kWidth}};
    const auto step = [&](Cell from, Cell to) { return shape.place_of(to) - shape.place_of(from); };
    const auto pill = [&](Cell from, Cell to) {
      const auto [down, right] = step(from, to);
      const auto degrees = static_cast<float>(std::atan2(down, right) * 180 / std::numbers::pi);
      return mark::Box{centre_of(shape, {from, to}),
                       static_cast<float>(std::hypot(down, right)) + kDiameter,
                       kDiameter,
                       kTransparent,
                       kGrey,
                       kWidth,
                       degrees,
                       true};
    };
    if (head.size() == 2 || step(head[0], head[1]) == step(head[1], head[2]))
      return {shaft, pill(head[0], head.back())};
    return {shaft, pill(head[0], head[1]), pill(head[1], head[2])};
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    std::vector<Path> paths = paths_in(marks, shape);
    std::erase_if(paths, [](const Path& path) { return !path.stroke->has_arrowhead; });
    std::vector<Suggestion> arrows =
        rooted_lines(*this, std::move(paths), [&](Cell cell, const Path& /*path*/) {
          const std::vector<int> pills = pills_at(marks, shape, cell);
          return pills.empty() ? circles_in(marks, shape, cell) : pills;
        });
    for (Suggestion& arrow : arrows) {
      std::set<Cell> cells;
      for (const int index : arrow.marks) {
        if (const auto* pill = std::get_if<mark::Box>(&marks[index]))
          std::ranges::copy(cells_in_pill(*pill, shape), std::inserter(cells, cells.end()));
      }
      if (cells.empty()) continue;
      Rule& rule = arrow.rules[0];
      rule.numbers = {static_cast<int>(cells.size())};
      while (!rule.cells.empty() && std::ranges::count(cells, rule.cells[0]) > 0)
        rule.cells.erase(rule.cells.begin());
      rule.cells.insert(rule.cells.begin(), cells.begin(), cells.end());
    }
    return arrows;
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> arrows;
    std::vector<bool> taken(shape.cell_count());
    for (int attempt = 0; attempt < 6 * shape.cell_count() && std::ssize(arrows) < shape.size(); ++attempt) {
      const bool has_pill = attempt % 3 == 0;
      const auto may_follow = [&](const std::vector<Cell>& walk, Cell next) {
        return !has_pill || walk.size() > 1 || (next > walk[0] && share_a_side(shape, walk[0], next));
      };
      Rule arrow{this, 0, std::vector(has_pill ? 1 : 0, 2),
                 random_walk(shape, has_pill ? 6 : 3 + attempt % 2, taken, may_follow, random)};
      if (arrow.cells.size() < 3 || !holds(arrow, {shape}, solution)) continue;
      for (const Cell cell : arrow.cells) taken[cell] = true;
      arrows.push_back(std::move(arrow));
    }
    return arrows;
  }
};

}  // namespace

std::vector<Cell> arrow_head(const Rule& arrow) {
  return {arrow.cells.begin(), arrow.cells.begin() + arrow.number().value_or(1)};
}

std::vector<Cell> arrow_line(const Rule& arrow) {
  return {arrow.cells.begin() + arrow.number().value_or(1), arrow.cells.end()};
}

std::vector<Cell> arrow_shaft(const Rule& arrow, const Shape& shape) {
  std::vector<Cell> cells = arrow_line(arrow);
  const auto distance = [&](Cell cell) {
    const Place step = shape.place_of(cell) - shape.place_of(cells[0]);
    return step == Place{} ? Shape::kMaxCells : std::abs(step.row) + std::abs(step.column);
  };
  cells.insert(cells.begin(), std::ranges::min(arrow_head(arrow), {}, distance));
  return cells;
}

const RuleKind& kinds::arrow() {
  static const Arrow kind;
  return kind;
}

}  // namespace lens
