#include <algorithm>
#include <numeric>

#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"

namespace lens {
namespace {

// Every row and column is read as a number from both of its ends. This one has number - 1 lower ones.
class FullRank final : public OutsideKind {
 public:
  FullRank()
      : OutsideKind({.name = "full-rank",
                     .title = "Full Rank",
                     .noun = "rank clue",
                     .meaning = "A clue outside the grid is the rank of its row or column, read as a number "
                                "from that side, among all of them from lowest to highest.",
                     .most_numbers = 1,
                     .needs_naming = true},
                    Sight::kAlongLines) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "outside", "full rank [clue]"},
            {kClaim, "outside",
             "<shows> rank of row or column [if] read as [% digit] number [<looking>] among (of them / [%] "
             "[such] number) from lowest|smallest to highest|largest"}};
  }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    return shape.is_one_grid() ? OutsideKind::fault(rule, shape) : "a rank needs a single grid";
  }

  bool holds(const Rule& rule, const Layout& layout, const Board& full) const override {
    return rank_of(rule, layout.shape, full) == rule.number();
  }

  // Four lines start with each digit, so only those that may start alike have to be compared.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const int rank = *rule.number();
    constraints.add({rule.cells[0]},
                    Limit{rank >= 1 && rank <= 4 * layout.size() ? just((rank + 3) / 4) : 0});
    std::vector<Cell> all(layout.cell_count());
    std::iota(all.begin(), all.end(), 0);
    constraints.add(all, Filter{[rank, own = ray_of(rule, layout.shape),
                                 rays = all_rays(layout.shape)](std::span<ValueSet> values) {
                      int surely_lower = 0;
                      int maybe_lower = 0;
                      for (const std::vector<Cell>& ray : rays) {
                        if (ray == own || highest_value(values[ray[0]]) < (rank + 3) / 4 ||
                            lowest_value(values[ray[0]]) > (rank + 3) / 4)
                          continue;
                        const bool may_start_alike = (values[ray[0]] & values[own[0]]) != 0;
                        const auto digits = [&](const std::vector<Cell>& cells, int (*pick)(ValueSet)) {
                          std::array<int, Shape::kMaxSize> rest{};
                          for (std::size_t i = 1; i < cells.size(); ++i) rest[i] = pick(values[cells[i]]);
                          return rest;
                        };
                        maybe_lower +=
                            may_start_alike && digits(ray, lowest_value) < digits(own, highest_value) ? 1 : 0;
                        surely_lower += values[ray[0]] == just((rank + 3) / 4) &&
                                                digits(ray, highest_value) < digits(own, lowest_value)
                                            ? 1
                                            : 0;
                      }
                      return surely_lower <= (rank - 1) % 4 && maybe_lower >= (rank - 1) % 4;
                    }});
  }

  std::vector<Rule> invent(const Shape& shape, const Board& solution, std::mt19937& random) const override {
    std::vector<Rule> clues =
        shape.is_one_grid() ? OutsideKind::invent(shape, solution, random) : std::vector<Rule>();
    for (Rule& clue : clues) clue.numbers = {rank_of(clue, shape, solution)};
    return clues;
  }

 private:
  // One line alone does not tell it.
  std::optional<int> number_for(const std::vector<int>& /*values*/, int /*size*/) const override { return 1; }

  static std::vector<std::vector<Cell>> all_rays(const Shape& shape) {
    std::vector<std::vector<Cell>> rays;
    for (const House& line : std::span(shape.houses()).first(2 * static_cast<std::size_t>(shape.size())))
      rays.insert(rays.end(), {line.cells, {line.cells.rbegin(), line.cells.rend()}});
    return rays;
  }

  static int rank_of(const Rule& rule, const Shape& shape, const Board& full) {
    const std::vector<int> own = values_of(ray_of(rule, shape), full);
    return 1 + static_cast<int>(std::ranges::count_if(
                   all_rays(shape), [&](const auto& ray) { return values_of(ray, full) < own; }));
  }
};

}  // namespace

const RuleKind& kinds::full_rank() {
  static const FullRank kind;
  return kind;
}

}  // namespace lens
