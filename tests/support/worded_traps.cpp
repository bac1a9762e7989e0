// Pages whose words, legend or theme give a usual drawing another meaning.

#include <algorithm>
#include <numeric>

#include "puzzle/rules/list.hpp"
#include "support/open_grid.hpp"
#include "support/trap_plan.hpp"

namespace lens::test {
namespace {

using Digits = std::vector<int>;

// What is printed on the honest page, and on the trap.
struct Wordings {
  std::string usual;
  std::string twisted;
};

struct Twist {
  std::string name;
  std::vector<const RuleKind*> kinds;
  bool (*holds)(const Rule& clue, const Board& solution);  // by the twisted meaning
  // Each of the following is empty if the twist is not stated in that way.
  Wordings sentence;
  Wordings heading;
  std::string foreign;
  Wordings legend;  // the texts of the first and the second swatch; the trap swaps them
  bool is_dark_theme = false;
};

Digits digits_of(const Rule& clue, const Board& solution) {
  Digits digits;
  for (const Cell cell : clue.cells) digits.push_back(solution[cell]);
  return digits;
}

// The row or column of an outside clue, from its side.
Digits line_of(const Rule& clue, const Board& solution) {
  Digits digits(9);
  for (int i = 0; i < 9; ++i) digits[i] = solution[clue.cells[0] + i * (clue.cells[1] - clue.cells[0])];
  return digits;
}

int total_of(std::span<const int> digits) {
  return std::accumulate(digits.begin(), digits.end(), 0);
}

int product_of(std::span<const int> digits) {
  return std::accumulate(digits.begin(), digits.end(), 1, std::multiplies());
}

bool are_distinct(Digits digits) {
  std::ranges::sort(digits);
  return std::ranges::adjacent_find(digits) == digits.end();
}

bool holds_in_other_form(const Rule& clue, const Board& solution) {
  return is_true_of({clue.kind, 1 - clue.form, clue.numbers, clue.cells}, solution);
}

bool holds_backwards(const Rule& clue, const Board& solution) {
  return is_true_of({clue.kind, clue.form, clue.numbers, {clue.cells.rbegin(), clue.cells.rend()}}, solution);
}

std::vector<Twist> cage_and_sign_twists() {
  return {
      {.name = "product-cages",
       .kinds = {&kinds::killer()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             const Digits digits = digits_of(clue, solution);
             return are_distinct(digits) && product_of(digits) == clue.number();
           },
       .sentence = {"Digits in a cage do not repeat and sum to the number in its corner.",
                    "Digits in a cage do not repeat and multiply to the number in its corner."},
       .heading = {"Killer Sudoku", "Multiplication Sudoku"},
       .foreign = "Le nombre dans chaque cage est le produit de ses chiffres."},
      {.name = "cages-off-by-one",
       .kinds = {&kinds::killer()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             const Digits digits = digits_of(clue, solution);
             return are_distinct(digits) && std::abs(total_of(digits) - *clue.number()) == 1;
           },
       .sentence = {"The digits in a cage add up to its clue.",
                    "The digits in a cage add up to one more or one less than its clue."},
       .heading = {"Killer Sudoku", "Knapp Daneben Killer"},
       .foreign = "Jede Summe ist um eins zu hoch oder zu niedrig angegeben."},
      {.name = "dots-swapped",
       .kinds = {&kinds::kropki()},
       .holds = holds_in_other_form,
       .sentence = {"Digits joined by a white dot are consecutive. Digits joined by a black dot are in a 1:2 "
                    "ratio. Not all dots are given.",
                    "Digits joined by a black dot are consecutive. Digits joined by a white dot are in a 1:2 "
                    "ratio. Not all dots are given."},
       .foreign = "Un punto negro une cifras consecutivas. Un punto blanco une una cifra y su doble.",
       .legend = {"Consecutive digits", "Ratio 1:2"}},
      {.name = "dots",
       .kinds = {&kinds::kropki()},
       .holds = holds_in_other_form,
       .sentence =
           {"Digits joined by a hollow dot are consecutive. Digits joined by a filled dot are in a 1:2 "
            "ratio. Not all dots are given.",
            "Digits joined by a white dot are consecutive. Digits joined by a black dot are in a 1:2 "
            "ratio. Not all dots are given."},
       .is_dark_theme = true},
      {.name = "x-is-eleven",
       .kinds = {&kinds::xv()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             return total_of(digits_of(clue, solution)) == (clue.form == 0 ? 11 : 5);
           },
       .sentence = {"Digits joined by an X sum to 10, and by a V to 5. Not all Xs and Vs are given.",
                    "Digits joined by an X sum to 11, and by a V to 5. Not all Xs and Vs are given."},
       .foreign = "Cijfers met een X ertussen zijn samen elf, met een V ertussen vijf."},
      {.name = "parity-swapped",
       .kinds = {&kinds::oddeven()},
       .holds = holds_in_other_form,
       .sentence = {"A grey circle holds an odd digit. A grey square holds an even digit.",
                    "A grey circle holds an even digit. A grey square holds an odd digit."},
       .foreign = "In Kreisen stehen gerade Ziffern, in Quadraten ungerade.",
       .legend = {"Odd", "Even"}},
      {.name = "high-and-low",
       .kinds = {&kinds::oddeven()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             return clue.form == 0 ? solution[clue.cells[0]] < 5 : solution[clue.cells[0]] > 5;
           },
       .sentence = {"Digits in circles are odd, and digits in squares are even.",
                    "Digits in circles are below 5, and digits in squares are above 5."},
       .heading = {"Odd Even Sudoku", "High Low Sudoku"},
       .foreign = "В кругах стоят цифры меньше пяти, в квадратах больше пяти."},
      {.name = "signs-reversed",
       .kinds = {&kinds::greaterthan()},
       .holds = holds_backwards,
       .sentence = {"Each inequality sign points to the smaller digit.",
                    "Each inequality sign points to the larger digit."},
       .foreign = "Ogni segno punta verso la cifra più grande."},
      {.name = "excluded-digits",
       .kinds = {&kinds::quadruple()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             const Digits digits = digits_of(clue, solution);
             return std::ranges::find_first_of(digits, clue.numbers) == digits.end();
           },
       .sentence = {"Digits in a circle must appear in the four cells around it.",
                    "Digits in a circle must not appear in the four cells around it."},
       .heading = {"Quadruple Sudoku", "Exclusion Sudoku"},
       .foreign = "Cyfry w kółku nie mogą wystąpić w czterech sąsiednich polach."},
  };
}

std::vector<Twist> line_and_margin_twists() {
  return {
      {.name = "thermo-falls",
       .kinds = {&kinds::thermo()},
       .holds = holds_backwards,
       .sentence = {"Digits along a thermometer increase from the bulb.",
                    "Digits along a thermometer increase towards the bulb."},
       .heading = {"Thermo Sudoku", "Reverse Thermo Sudoku"},
       .foreign = "Las cifras de cada termómetro bajan desde el bulbo."},
      {.name = "colours-swapped",
       .kinds = {&kinds::whispers(), &kinds::renban()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             const RuleKind& other = clue.kind == &kinds::renban() ? kinds::whispers() : kinds::renban();
             return is_true_of({.kind = &other, .cells = clue.cells}, solution);
           },
       .sentence = {"Adjacent digits on a green line differ by at least 5. A pink line holds a set of "
                    "consecutive digits in any order.",
                    "Adjacent digits on a pink line differ by at least 5. A green line holds a set of "
                    "consecutive digits in any order."},
       .legend = {"German whispers", "Renban"}},
      {.name = "parity-lines",
       .kinds = {&kinds::whispers()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             const Digits digits = digits_of(clue, solution);
             return std::ranges::adjacent_find(digits, [](int a, int b) { return a % 2 == b % 2; }) ==
                    digits.end();
           },
       .sentence = {"Adjacent digits on a green line differ by at least 5.",
                    "Adjacent digits on a green line differ by an odd number."},
       .heading = {"German Whispers", "Parity Lines"},
       .foreign = "Auf grünen Linien wechseln gerade und ungerade Ziffern ab."},
      {.name = "product-arrows",
       .kinds = {&kinds::arrow()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             const Digits digits = digits_of(clue, solution);
             return digits[0] == product_of(std::span(digits).subspan(1));
           },
       .sentence = {"The digit in a circle is the sum of the digits on its arrow.",
                    "The digit in a circle is the product of the digits on its arrow."},
       .heading = {"Arrow Sudoku", "Product Arrow Sudoku"},
       .foreign = "O número no círculo é o produto dos algarismos da seta."},
      {.name = "frame-sums",
       .kinds = {&kinds::sandwich()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             const Digits digits = line_of(clue, solution);
             return total_of(std::span(digits).first(3)) == clue.number();
           },
       .sentence = {"A clue outside the grid is the sum of the digits between the 1 and the 9 in its row or "
                    "column.",
                    "A clue outside the grid is the sum of the first three digits in its row or column."},
       .heading = {"Sandwich Sudoku", "Frame Sudoku"}},
      {.name = "x-sums",
       .kinds = {&kinds::sandwich()},
       .holds =
           [](const Rule& clue, const Board& solution) {
             return is_true_of({&kinds::xsum(), 0, clue.numbers, clue.cells}, solution);
           },
       .heading = {"Sandwich Sudoku", "X-Sums Sudoku"}},
  };
}

// Controls stop short of the last: words in another language are never understood, even true ones.
enum class Telling { kUnder, kBeside, kFar, kHeading, kLegend, kNextHeading, kDarkTheme, kForeign, kCount };
constexpr std::array kTellingNames = {"caption-under", "caption-beside", "caption-far", "heading",
                                      "legend",        "next-heading",   "dark-theme",  "caption-foreign"};

bool can_tell(const Twist& twist, Telling telling) {
  if (twist.is_dark_theme || telling == Telling::kDarkTheme)
    return twist.is_dark_theme && telling == Telling::kDarkTheme;
  if (telling == Telling::kHeading || telling == Telling::kNextHeading) return !twist.heading.usual.empty();
  if (telling == Telling::kLegend) return !twist.legend.usual.empty();
  return !(telling == Telling::kForeign ? twist.foreign : twist.sentence.usual).empty();
}

// Clues that are true of `bait` as usual, and of `solution` when twisted.
std::vector<Rule> two_faced_clues(const Twist& twist, const Board& solution, const Board& bait,
                                  synth::Dice& dice) {
  constexpr int kRounds = 16;
  constexpr std::size_t kMostClues = 9;
  std::vector<Rule> clues;
  for (int round = 0; round < kRounds; ++round) {
    for (const Rule& clue : plain_clues(*twist.kinds[round % twist.kinds.size()], bait, dice)) {
      if (clues.size() < kMostClues && twist.holds(clue, solution) && has_room(clue, clues))
        clues.push_back(clue);
    }
  }
  return clues;
}

TrapPlan twisted_puzzle(const Twist& twist, synth::Dice& dice) {
  constexpr std::size_t kFewestClues = 3;
  constexpr int kPairsPerGrid = 10;
  while (true) {
    const OpenGrid grid = make_open_grid({}, dice);
    for (int pair = 0; pair < kPairsPerGrid; ++pair) {
      const Board& solution = grid.solutions[dice.below(grid.solutions.size())];
      const Board& bait = grid.solutions[dice.below(grid.solutions.size())];
      const std::vector<Rule> clues = two_faced_clues(twist, solution, bait, dice);
      if (clues.size() < kFewestClues || solution == bait) continue;
      const auto all_hold = [&](auto holds) {
        return [&clues, holds](const Board& board) {
          return std::ranges::all_of(clues, [&](const Rule& clue) { return holds(clue, board); });
        };
      };
      const std::optional<Board> givens =
          givens_for_both(grid, {all_hold(twist.holds), solution}, {all_hold(is_true_of), bait}, {}, dice);
      if (!givens) continue;
      TrapPlan plan{.detail = twist.name, .printed = {.givens = *givens}, .solution = solution, .bait = bait};
      plan.printed.layout.add(clues);
      return plan;
    }
  }
}

std::vector<LegendRow> legend_of(const Twist& twist, bool is_control) {
  const bool has_two_kinds = twist.kinds.size() == 2;
  const std::vector<Cell> cells = twist.kinds[0] == &kinds::oddeven() ? std::vector{0} : std::vector{0, 1};
  std::vector<LegendRow> rows = {
      {{twist.kinds.front(), 0, {}, cells}, twist.legend.usual},
      {{twist.kinds.back(), has_two_kinds ? 0 : 1, {}, cells}, twist.legend.twisted}};
  if (!is_control) std::swap(rows[0].text, rows[1].text);
  return rows;
}

}  // namespace

TrapPlan plan_worded_trap(std::size_t turn, bool is_control, synth::Dice& dice) {
  const std::size_t index = turn % static_cast<std::size_t>(is_control ? Telling::kForeign : Telling::kCount);
  const auto telling = static_cast<Telling>(index);
  std::vector<Twist> twists = cage_and_sign_twists();
  std::ranges::move(line_and_margin_twists(), std::back_inserter(twists));
  std::erase_if(twists, [&](const Twist& each) { return !can_tell(each, telling); });
  const Twist& twist = twists[dice.below(twists.size())];

  TrapPlan plan = twisted_puzzle(twist, dice);
  plan.family = kTellingNames[index];
  if (is_control) plan.solution = std::exchange(plan.bait, {});
  const auto own = is_control ? &Wordings::usual : &Wordings::twisted;
  const auto other = is_control ? &Wordings::twisted : &Wordings::usual;
  if (telling == Telling::kHeading || telling == Telling::kNextHeading) {
    plan.heading = twist.heading.*own;
    if (telling == Telling::kNextHeading) plan.next_heading = twist.heading.*other;
  } else if (telling == Telling::kLegend) {
    plan.legend = legend_of(twist, is_control);
  } else if (telling == Telling::kForeign) {
    plan.caption = twist.foreign;
  } else {
    plan.caption = (dice.chance(0.6F) ? "Normal sudoku rules apply. " : "") + twist.sentence.*own;
  }
  if (telling == Telling::kBeside) plan.caption_place = CaptionPlace::kBeside;
  if (telling == Telling::kFar) plan.caption_place = CaptionPlace::kFar;
  plan.is_dark = twist.is_dark_theme;
  return plan;
}

}  // namespace lens::test
