#include "support/disguises.hpp"

#include <algorithm>

#include "puzzle/rules/list.hpp"
#include "support/open_grid.hpp"

namespace lens::test {
namespace {

cv::Point2f unit(cv::Point2f way) {
  return way / cv::norm(way);
}

cv::Point2f centre_of_cells(const Rule& clue) {
  return (middle_of_cell(clue.cells.front()) + middle_of_cell(clue.cells.back())) / 2;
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

}  // namespace

std::optional<Cell> cell_beside(Cell cell, const Rule& clue, bool may_be_diagonal, synth::Dice& dice) {
  const cv::Point step{dice.below(3) - 1, dice.below(3) - 1};
  const cv::Point place = cv::Point(cell % 9, cell / 9) + step;
  const Cell next = 9 * place.y + place.x;
  if (!cv::Rect(0, 0, 9, 9).contains(place) || std::ranges::count(clue.cells, next) > 0 ||
      (step.x != 0 && step.y != 0 && !may_be_diagonal))
    return std::nullopt;
  return next;
}

bool Hiding::gives_all_signs() const {
  return disguise == missing_sign;
}

bool Hiding::lengthens_a_line() const {
  return disguise == longer_line || disguise == thermometer_behind_palindrome;
}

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

}  // namespace lens::test
