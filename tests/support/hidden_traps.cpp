// Pages on which glare, a thumb or the picture's edge hides part of a clue, and the rest fits another clue.
// Part of an indexer, a clone, a diagonal or a window fits only a weaker one, which has no wrong solution.

#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "support/open_grid.hpp"
#include "support/trap_plan.hpp"

namespace lens::test {
namespace {

// What is printed, what that looks like, and what makes it look so.
struct Disguise {
  std::vector<Rule> printed;
  std::vector<Rule> seen;
  Cover cover;
};

// What a disguise is made from: a clue that is true of the bait, and the page's true solution.
struct Makings {
  const Rule& seen;
  const Board& solution;
  const Board& bait;
  synth::Dice& dice;
};

using MaybeDisguise = std::optional<Disguise>;

cv::Point2f unit(cv::Point2f way) {
  return way / cv::norm(way);
}

cv::Point2f centre_of_cells(const Rule& clue) {
  return (middle_of_cell(clue.cells.front()) + middle_of_cell(clue.cells.back())) / 2;
}

// A random cell next to `cell` that the clue lacks.
std::optional<Cell> cell_beside(Cell cell, const Rule& clue, bool may_be_diagonal, synth::Dice& dice) {
  const cv::Point step{dice.below(3) - 1, dice.below(3) - 1};
  const cv::Point place = cv::Point(cell % 9, cell / 9) + step;
  const Cell next = 9 * place.y + place.x;
  if (!cv::Rect(0, 0, 9, 9).contains(place) || std::ranges::count(clue.cells, next) > 0 ||
      (step.x != 0 && step.y != 0 && !may_be_diagonal))
    return std::nullopt;
  return next;
}

// Over all of `hidden`, and nearly up to the digit in `last_seen`.
Cover cover_beyond(Cell last_seen, Cell hidden, synth::Dice& dice) {
  const cv::Point2f step = middle_of_cell(hidden) - middle_of_cell(last_seen);
  return {.tip = middle_of_cell(last_seen) + unit(step) * dice.between(0.33F, 0.48F),
          .away = unit(step),
          .radius = dice.between(0.52F, 0.6F),
          .length = static_cast<float>(cv::norm(step)) - 0.85F};
}

// Over both cells.
Cover cover_over(Cell first, Cell second, float radius) {
  const cv::Point2f step = middle_of_cell(second) - middle_of_cell(first);
  return {.tip = middle_of_cell(first) - unit(step) * radius,
          .away = unit(step),
          .radius = radius,
          .length = static_cast<float>(cv::norm(step))};
}

MaybeDisguise longer_line(const Makings& from) {
  const Cell last = from.seen.cells.back();
  const std::optional<Cell> end = cell_beside(last, from.seen, true, from.dice);
  if (!end) return std::nullopt;
  Rule line = from.seen;
  line.cells.push_back(*end);
  return Disguise{{line}, {from.seen}, cover_beyond(last, *end, from.dice)};
}

// For kinds whose shorter line is only a weaker clue: two lines look like one.
MaybeDisguise broken_line(const Makings& from) {
  const std::vector<Cell>& cells = from.seen.cells;
  if (cells.size() < 4) return std::nullopt;
  const auto gap = cells.begin() + 2 + from.dice.below(cells.size() - 3);
  return Disguise{{{.kind = from.seen.kind, .cells = {cells.begin(), gap}},
                   {.kind = from.seen.kind, .cells = {gap, cells.end()}}},
                  {from.seen},
                  cover_over(gap[-1], gap[0], 0.48F)};
}

// Without its bulb, a thermometer is a grey line.
MaybeDisguise thermometer_behind_palindrome(const Makings& from) {
  MaybeDisguise disguise = longer_line(from);
  if (!disguise) return std::nullopt;
  disguise->printed[0].kind = &kinds::thermo();
  std::ranges::reverse(disguise->printed[0].cells);
  return disguise;
}

MaybeDisguise larger_cage(const Makings& from) {
  const Cell last = from.seen.cells[from.dice.below(from.seen.cells.size())];
  const std::optional<Cell> more = cell_beside(last, from.seen, false, from.dice);
  if (!more || *more < from.seen.cells.front()) return std::nullopt;  // the sum would move
  Rule cage = from.seen;
  cage.cells.insert(std::ranges::lower_bound(cage.cells, *more), *more);
  return Disguise{{cage}, {from.seen}, cover_beyond(last, *more, from.dice)};
}

// Either of two hidden cells could complete the region.
MaybeDisguise other_region(const Makings& from) {
  Rule region = from.seen;
  Cell& cell = region.cells[from.dice.below(region.cells.size())];
  const std::optional<Cell> instead = cell_beside(cell, region, false, from.dice);
  if (!instead) return std::nullopt;
  const Cover cover = cover_over(std::exchange(cell, *instead), *instead, 0.72F);
  const auto touches = [&](Cell each) {
    return cv::norm(middle_of_cell(each) - middle_of_cell(*instead)) == 1;
  };
  if (std::ranges::none_of(region.cells, touches)) return std::nullopt;
  std::ranges::sort(region.cells);
  return Disguise{{region}, {from.seen}, cover};
}

MaybeDisguise number_with_tens(const Makings& from) {
  constexpr float kHalfADigit = 0.36F;  // of its width, in heights
  if (*from.seen.number() > 9) return std::nullopt;
  const int tens = 1 + from.dice.below(3);
  Rule clue = from.seen;
  clue.numbers[0] += 10 * tens;
  const bool is_cage = clue.kind == &kinds::killer();
  return Disguise{
      {clue},
      {from.seen},
      {.tip = is_cage ? middle_of_cell(clue.cells[0]) - cv::Point2f(0.3F, 0.32F) : footprint_of(clue)[0],
       .radius = is_cage ? 0.21F : 0.45F,
       .digit = {{tens, kHalfADigit}}}};
}

// The right side of an 8 is a 3, and that of a 4 is a 1.
MaybeDisguise digit_without_left_side(const Makings& from) {
  const bool is_outside = from.seen.kind == &kinds::skyscraper();
  const int looks_like = is_outside ? 1 : 3;
  if (std::ranges::count(from.seen.numbers, looks_like) == 0) return std::nullopt;
  // It comes first, and in a single row, so that the cover touches no other digit.
  Rule seen = from.seen;
  std::iter_swap(seen.numbers.begin(), std::ranges::find(seen.numbers, looks_like));
  seen.numbers.resize(std::min<std::size_t>(seen.numbers.size(), 2));
  Rule clue = seen;
  clue.numbers[0] = is_outside ? 4 : 8;
  if (!is_outside && seen.numbers.back() == 8) return std::nullopt;
  return Disguise{{clue},
                  {seen},
                  {.tip = footprint_of(clue)[0],
                   .radius = is_outside ? 0.45F : 0.17F,
                   .digit = {{clue.numbers[0], is_outside ? 0.1F : -0.08F}}}};
}

Disguise in_other_form(const Rule& seen, const Cover& cover) {
  return {{{seen.kind, 1 - seen.form, {}, seen.cells}}, {seen}, cover};
}

MaybeDisguise x_behind_v(const Makings& from) {
  if (from.seen.form != 1) return std::nullopt;
  return in_other_form(from.seen, {.tip = centre_of_cells(from.seen) + cv::Point2f(0, 0.015F),
                                   .away = {0, 1},
                                   .radius = from.dice.between(0.16F, 0.22F)});
}

// Only a dark rim of the black dot is left.
MaybeDisguise black_behind_white_dot(const Makings& from) {
  if (from.seen.form != 0) return std::nullopt;
  const cv::Point2f across = middle_of_cell(from.seen.cells[1]) - middle_of_cell(from.seen.cells[0]);
  const cv::Point2f away(across.y, across.x);
  return in_other_form(from.seen, {.tip = centre_of_cells(from.seen) - away * 0.11F,
                                   .away = away,
                                   .radius = from.dice.between(0.12F, 0.16F),
                                   .length = 0.15F});
}

// Only a sliver of the circle or the square is left, or the corners of the shading.
MaybeDisguise other_figure(const Makings& from) {
  const cv::Point2f middle = centre_of_cells(from.seen);
  const cv::Point2f away(middle.x < 4.5F ? -1 : 1, 0);
  const bool has_chevrons = from.seen.kind == &kinds::minmax();
  return in_other_form(from.seen, {.tip = middle - away * (has_chevrons ? 0.53F : 0.24F),
                                   .away = away,
                                   .radius = has_chevrons ? 0.53F : 0.5F});
}

// One arm of a sign could be the other arm of the opposite sign.
MaybeDisguise reversed_sign(const Makings& from) {
  const std::vector<Cell>& cells = from.seen.cells;
  const cv::Point2f across = middle_of_cell(cells[1]) - middle_of_cell(cells[0]);
  return Disguise{{{.kind = from.seen.kind, .cells = {cells[1], cells[0]}}},
                  {from.seen},
                  {.tip = centre_of_cells(from.seen), .away = {across.y, across.x}, .radius = 0.2F}};
}

// Where all signs are given, a hidden one says that its cells are not so related.
MaybeDisguise missing_sign(const Makings& from) {
  static const std::vector<Border> borders = Shape().borders();
  Disguise disguise;
  for (const auto [first, second] : borders) {
    Rule sign{.kind = from.seen.kind, .cells = {first, second}};
    const auto form_on = [&](const Board& board) {
      sign.form = 0;
      while (sign.form < 2 && !is_true_of(sign, board)) ++sign.form;
      return sign.form < 2 ? std::optional(sign.form) : std::nullopt;
    };
    const std::optional<int> seen = form_on(from.bait);
    const std::optional<int> printed = form_on(from.solution);
    if (printed) disguise.printed.push_back(sign);
    if (seen) disguise.seen.push_back(sign);
    if ((seen && seen != printed) || disguise.printed.size() > disguise.seen.size() + 1) return std::nullopt;
    if (seen != printed)
      disguise.cover = {.tip = centre_of_cells(sign) + cv::Point2f(0.25F, 0), .radius = 0.25F};
  }
  if (disguise.printed == disguise.seen) return std::nullopt;
  return disguise;
}

struct Hiding {
  std::string name;
  std::vector<const RuleKind*> kinds;  // on the page; the disguise looks like a clue of the first
  MaybeDisguise (*disguise)(const Makings& from);
  std::vector<Cover::Type> covers;
  std::string caption;
  bool is_read_from_pictures = true;  // or else its control could not be solved

  [[nodiscard]] bool gives_all_signs() const { return disguise == missing_sign; }
};

std::vector<Hiding> hidings() {
  using enum Cover::Type;
  const std::vector any = {kGlare, kThumb, kEdge};
  const std::vector inner = {kGlare, kThumb};
  const std::vector glare = {kGlare};
  const std::string cages = "Digits in a cage do not repeat and sum to the number in its corner.";
  const std::string thermometers = "Digits increase along a thermometer from its bulb.";
  const std::string dots =
      "Digits joined by a white dot are consecutive. Digits joined by a black dot are in a 1:2 ratio.";
  const std::string letters = "Digits joined by an X sum to 10. Digits joined by a V sum to 5.";
  return {
      {"cage-tens", {&kinds::killer()}, number_with_tens, glare, cages},
      {"cage-cell", {&kinds::killer()}, larger_cage, any, cages},
      {"renban-end",
       {&kinds::renban()},
       longer_line,
       any,
       "A pink line holds a set of consecutive digits in any order."},
      {"half-x", {&kinds::xv()}, x_behind_v, glare, letters + " Not all Xs and Vs are given."},
      {"sandwich-tens",
       {&kinds::sandwich()},
       number_with_tens,
       any,
       "A clue outside the grid is the sum of the digits between the 1 and the 9 in its row or column."},
      {"thermo-bulb",
       {&kinds::palindrome(), &kinds::thermo()},
       thermometer_behind_palindrome,
       any,
       thermometers + " A grey line without a bulb is a palindrome."},
      {"black-dot", {&kinds::kropki()}, black_behind_white_dot, glare, dots + " Not all dots are given."},
      {"quadruple-digit",
       {&kinds::quadruple()},
       digit_without_left_side,
       glare,
       "Digits in a circle must appear in the four cells around it."},
      {"arrow-end",
       {&kinds::arrow()},
       longer_line,
       any,
       "Digits on an arrow sum to the digit in its circle."},
      {"whispers-gap",
       {&kinds::whispers()},
       broken_line,
       glare,
       "Adjacent digits on a green line differ by at least 5."},
      {"littlekiller-tens",
       {&kinds::littlekiller()},
       number_with_tens,
       any,
       "A clue outside the grid is the sum of the digits along the indicated diagonal."},
      {"whole-x-or-v",
       {&kinds::xv(), &kinds::all_xv()},
       missing_sign,
       glare,
       letters + " All Xs and Vs are given."},
      {"palindrome-end", {&kinds::palindrome()}, longer_line, any, "Each grey line is a palindrome."},
      {"parity-figure",
       {&kinds::oddeven()},
       other_figure,
       any,
       "A grey circle holds an odd digit. A grey square holds an even digit."},
      {"regionsum-end",
       {&kinds::regionsum()},
       longer_line,
       any,
       "Box borders divide a blue line into segments with the same sum."},
      {"sign-arm",
       {&kinds::greaterthan()},
       reversed_sign,
       glare,
       "Each inequality sign points to the smaller digit."},
      {"xsum-tens",
       {&kinds::xsum()},
       number_with_tens,
       any,
       "A clue outside the grid is the sum of the first X digits, where X is the first digit from that "
       "side."},
      {"thermo-gap", {&kinds::thermo()}, broken_line, glare, thermometers},
      {"zipper-end",
       {&kinds::zipper()},
       longer_line,
       any,
       "Digits an equal distance from the centre of a zipper line have the same sum, which is the central "
       "digit if there is one."},
      {"whole-dot",
       {&kinds::kropki(), &kinds::nonconsecutive(), &kinds::all_ratios()},
       missing_sign,
       glare,
       dots + " All dots are given."},
      {"between-end",
       {&kinds::between()},
       longer_line,
       any,
       "Digits on a line lie strictly between the digits in the circles at its ends."},
      {"skyscraper-digit",
       {&kinds::skyscraper()},
       digit_without_left_side,
       any,
       "A clue outside the grid counts the skyscrapers seen from there. Higher digits hide lower ones."},
      {"entropic-gap",
       {&kinds::entropic()},
       broken_line,
       glare,
       "Any three adjacent cells on a peach line hold a low, a middle and a high digit."},
      {"extraregion-cell",
       {&kinds::extraregion()},
       other_region,
       glare,
       "Each shaded region holds the digits 1 to 9."},
      {"lockout-end",
       {&kinds::lockout()},
       longer_line,
       any,
       "The diamonds on a lockout line differ by at least 4, and the digits on the line lie strictly outside "
       "their range."},
      {"modular-gap",
       {&kinds::modular()},
       broken_line,
       glare,
       "Any three adjacent cells on a teal modular line have different remainders when divided by 3."},
      {"minmax-arrows",
       {&kinds::minmax()},
       other_figure,
       inner,
       "A minimum cell is lower than its orthogonal neighbours. A maximum cell is higher than its orthogonal "
       "neighbours."},
      {"doublearrow-end",
       {&kinds::doublearrow()},
       longer_line,
       any,
       "Digits on a double arrow sum to the total of the two circles at its ends."},
      {"dutch-whispers-gap",
       {&kinds::dutch_whispers()},
       broken_line,
       glare,
       "Adjacent digits on an orange line differ by at least 4."},
      {"nabner-gap",
       {&kinds::nabner()},
       broken_line,
       glare,
       "No two digits on a gold nabner line are equal or consecutive."},
      {"slowthermo-gap",
       {&kinds::slowthermo()},
       broken_line,
       glare,
       "Digits on a slow thermometer increase or stay the same from the bulb."},
      {"candidates-digit",
       {&kinds::candidates()},
       digit_without_left_side,
       glare,
       "A cell with small digits holds one of them.",
       false},
  };
}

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
  if (hiding.disguise != longer_line && hiding.disguise != thermometer_behind_palindrome)
    return plain_clues(*hiding.kinds[0], bait, dice);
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
