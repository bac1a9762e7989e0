// Pages on which glare, a thumb or the picture's edge hides part of a clue, and the rest fits another clue.

#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "support/disguises.hpp"
#include "support/open_grid.hpp"

namespace lens::test {
namespace {

// Whether any player would take its drawing in the meaning that the page has.
bool is_clear_without_words(const Hiding& hiding) {
  const std::array usual = {&kinds::killer(),       &kinds::thermo(),      &kinds::arrow(),
                            &kinds::kropki(),       &kinds::xv(),          &kinds::quadruple(),
                            &kinds::littlekiller(), &kinds::oddeven(),     &kinds::renban(),
                            &kinds::whispers(),     &kinds::greaterthan(), &kinds::extraregion()};
  return hiding.kinds.size() == 1 && std::ranges::count(usual, hiding.kinds[0]) > 0;
}

// From the middle of a cell to a cover that leaves its digit whole.
constexpr float kDigitReach = 0.3F;

std::vector<Cell> cells_under(const Cover& cover) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < 81; ++cell) {
    if (cover.distance_to(middle_of_cell(cell)) < kDigitReach) cells.push_back(cell);
  }
  return cells;
}

bool is_clear_of(const Cover& cover, const Rule& clue, float gap) {
  return std::ranges::all_of(footprint_of(clue),
                             [&](cv::Point2f point) { return cover.distance_to(point) > gap; });
}

bool spares_givens(const Cover& cover, const Board& givens) {
  return std::ranges::all_of(cells_under(cover), [&](Cell cell) { return givens[cell] == 0; });
}

// Whether the cover hides what it is meant to, and no given or further part of the clue.
bool fits(const Disguise& disguise, const Board& givens) {
  const Cover& cover = disguise.cover;
  if (cover.type == Cover::Type::kEdge && cover.away.x * cover.away.y != 0) return false;
  const auto is_hidden = [&](Cover::Type type, Cell cell) {
    Cover other = cover;
    other.type = type;
    return other.distance_to(middle_of_cell(cell)) < 0;
  };
  const auto is_as_by_glare = [&](Cell cell) {
    return is_hidden(cover.type, cell) == is_hidden(Cover::Type::kGlare, cell);
  };
  return spares_givens(cover, givens) && std::ranges::all_of(disguise.seen[0].cells, is_as_by_glare);
}

// The page's other clues, which are in plain view and true of both solutions.
std::vector<Rule> honest_rules(const Hiding& hiding, const Disguise& disguise, const Makings& from) {
  constexpr int kRounds = 4;
  constexpr std::size_t kMostClues = 7;
  std::vector<Rule> rules;
  for (const RuleKind* kind : hiding.kinds) std::ranges::copy(kind->when_named(), std::back_inserter(rules));
  for (int round = 0; round < kRounds && !hiding.gives_all_signs(); ++round) {
    for (const Rule& clue : plain_clues(*hiding.kinds[round % hiding.kinds.size()], from.bait, from.dice)) {
      if (rules.size() < kMostClues && is_true_of(clue, from.solution) &&
          is_clear_of(disguise.cover, clue, 0.6F) && has_room(clue, disguise.printed) &&
          has_room(clue, rules))
        rules.push_back(clue);
    }
  }
  return rules;
}

std::optional<TrapPlan> plan_around(const Disguise& disguise, const Hiding& hiding, const OpenGrid& grid,
                                    const Makings& from) {
  const auto all_true = [](const std::vector<Rule>& clues, const Board& board) {
    return std::ranges::all_of(clues, [&](const Rule& clue) { return is_true_of(clue, board); });
  };
  if (!all_true(disguise.printed, from.solution) || !all_true(disguise.seen, from.bait) ||
      (all_true(disguise.seen, from.solution) && !hiding.gives_all_signs()) || !fits(disguise, grid.givens))
    return std::nullopt;

  // Where the printed clues allow the bait too, a given under the cover rules it out.
  std::optional<Cell> hidden_given;
  for (Cell cell = 0; cell < 81 && all_true(disguise.printed, from.bait); ++cell) {
    if (from.solution[cell] != from.bait[cell] && disguise.cover.distance_to(middle_of_cell(cell)) < -0.4F)
      hidden_given = cell;
  }
  Layout printed;
  printed.add(honest_rules(hiding, disguise, from));
  Layout seen = printed;
  printed.add(disguise.printed);
  seen.add(disguise.seen);
  const auto is_solution = [&](const Board& board) {
    return (!hidden_given || board[*hidden_given] == from.solution[*hidden_given]) && obeys(printed, board);
  };
  std::optional<Board> givens = givens_for_both(
      grid, {is_solution, from.solution}, {[&](const Board& board) { return obeys(seen, board); }, from.bait},
      cells_under(disguise.cover), from.dice);
  if (!givens) return std::nullopt;
  if (hidden_given) (*givens)[*hidden_given] = from.solution[*hidden_given];
  return TrapPlan{
      .printed = {printed, *givens}, .solution = from.solution, .bait = from.bait, .cover = disguise.cover};
}

// Clues that are true of `bait`. A line that the right edge is to cut has to end in the column before the
// last.
std::vector<Rule> clues_to_disguise(const Hiding& hiding, Cover::Type type, const Board& bait,
                                    synth::Dice& dice) {
  constexpr int kWalks = 200;
  if (!hiding.lengthens_a_line()) return plain_clues(*hiding.kinds[0], bait, dice);
  std::vector<Rule> lines;
  for (int walk = 0; walk < kWalks; ++walk) {
    Rule line{.kind = hiding.kinds[0],
              .cells = {type == Cover::Type::kEdge ? 9 * dice.below(9) + 7 : dice.below(81)}};
    const std::size_t length = 3 + dice.below(2);
    for (int step = 0; step < 12 && line.cells.size() < length; ++step) {
      if (const auto next = cell_beside(line.cells.front(), line, true, dice))
        line.cells.insert(line.cells.begin(), *next);
    }
    if (line.cells.size() == length && is_true_of(line, bait)) lines.push_back(line);
  }
  return lines;
}

TrapPlan disguised_puzzle(const Hiding& hiding, Cover::Type type, synth::Dice& dice) {
  constexpr int kPairsPerGrid = 100;
  const int tries_per_clue = hiding.gives_all_signs() ? 1 : 8;
  std::vector<Cell> last_column;
  for (int row = 0; row < 9 && type == Cover::Type::kEdge; ++row) last_column.push_back(9 * row + 8);
  while (true) {
    const OpenGrid grid = make_open_grid(last_column, dice);
    const std::size_t count = grid.solutions.size();
    for (int pair = 0; pair < kPairsPerGrid; ++pair) {
      const int index = dice.below(count);
      // Only solutions that are nearly the same can share all of their signs but one.
      const int apart = 1 + dice.below(hiding.gives_all_signs() ? 2 : count - 1);
      const Board& bait = grid.solutions[(index + apart) % count];
      for (const Rule& clue : clues_to_disguise(hiding, type, bait, dice)) {
        const Makings from{clue, grid.solutions[index], bait, dice};
        for (int attempt = 0; attempt < tries_per_clue; ++attempt) {
          MaybeDisguise disguise = hiding.disguise(from);
          if (!disguise) continue;
          disguise->cover.type = type;
          if (std::optional<TrapPlan> plan = plan_around(*disguise, hiding, grid, from)) return *plan;
        }
        if (hiding.gives_all_signs()) break;  // which makes no use of the clue
      }
    }
  }
}

// A cover of that type which is well away from every clue, and hides no given.
std::optional<Cover> harmless_cover(const Puzzle& puzzle, Cover::Type type, synth::Dice& dice) {
  constexpr int kTries = 200;
  const std::array<cv::Point2f, 3> sides = {{{-1, 0}, {1, 0}, {0, -1}}};  // the caption is below
  for (int attempt = 0; attempt < kTries; ++attempt) {
    Cover cover{.type = type, .away = sides[dice.below(sides.size())], .radius = dice.between(0.25F, 0.45F)};
    const cv::Point2f grid_middle(4.5F, 4.5F);
    const cv::Point2f along(cover.away.y, cover.away.x);
    const auto line = static_cast<float>(dice.below(9) - 4);
    if (type == Cover::Type::kGlare) cover.tip = middle_of_cell(dice.below(81)) - cover.away * cover.radius;
    if (type == Cover::Type::kThumb) cover.tip = grid_middle + along * line + cover.away * 3.8F;
    if (type == Cover::Type::kEdge) cover.tip = grid_middle + cover.away * dice.between(4.7F, 5.2F);
    if (type == Cover::Type::kEdge && cover.away.y != 0) continue;  // it would cut off the heading
    const auto is_clear = [&](const Rule& clue) { return is_clear_of(cover, clue, 0.8F); };
    if (spares_givens(cover, puzzle.givens) && std::ranges::all_of(puzzle.layout.rules, is_clear))
      return cover;
  }
  return std::nullopt;
}

}  // namespace

float Cover::distance_to(cv::Point2f point) const {
  const float along = (point - tip).dot(away);
  if (type == Type::kEdge) return -along;
  const float straight = type == Type::kThumb ? INFINITY : length;
  return static_cast<float>(cv::norm(point - tip - away * std::clamp(along, radius, radius + straight))) -
         radius;
}

TrapPlan plan_hidden_trap(std::size_t turn, bool is_control, synth::Dice& dice) {
  constexpr std::array kFamilies = {"glare", "thumb", "edge"};
  std::vector<Hiding> all = hidings();
  std::erase_if(all, [&](const Hiding& each) { return is_control && !each.is_read_from_pictures; });
  const Hiding& hiding = all[turn % all.size()];
  const Cover::Type type = hiding.covers[(turn / all.size() + turn % all.size()) % hiding.covers.size()];
  TrapPlan plan;
  while (!plan.cover) {
    plan = disguised_puzzle(hiding, type, dice);
    if (is_control) plan.cover = harmless_cover(plan.printed, type, dice);
  }
  if (is_control) plan.bait.clear();
  plan.family = kFamilies[static_cast<int>(type)];
  plan.detail = hiding.name;
  if (is_control || !is_clear_without_words(hiding) || dice.chance(0.5F))
    plan.caption = "Normal sudoku rules apply. " + hiding.caption;
  return plan;
}

}  // namespace lens::test
