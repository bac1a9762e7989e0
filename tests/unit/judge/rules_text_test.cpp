#include "judge/words/rules_text.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "puzzle/words.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

// What it states, as "kind=number(colours)", and "?" if any of it is not understood.
std::string gist_of(const std::string& text, int size = 9) {
  std::set<std::string> parts;
  for (const Remark& remark : read_rules_text(text, size)) {
    if (remark.grasp == Remark::Grasp::kNotUnderstood) return "?";
    for (const Statement& each : remark.statements) {
      parts.insert(
          fmt::format("{}{}{}", each.kind->info.name, each.number ? fmt::format("={}", *each.number) : "",
                      each.colours.empty() ? "" : fmt::format("({})", fmt::join(each.colours, ","))));
    }
  }
  return fmt::format("{}", fmt::join(parts, " "));
}

// As a caption, whose other prose is passed over.
bool blocks_an_answer(const std::string& caption) {
  return std::ranges::any_of(read_rules_text(caption, 9), [](const Remark& remark) {
    return remark.grasp == Remark::Grasp::kNotUnderstood && remark.may_be_a_rule;
  });
}

void check_gists(std::initializer_list<std::pair<const char*, const char*>> cases) {
  for (const auto& each : cases) {
    INFO(std::string(each.first));
    CHECK(gist_of(each.first) == std::string(each.second));
  }
}

}  // namespace

TEST_CASE("the sentence that is written for a rule is read as that rule") {
  for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(0)) {
    const std::string text = rules_text_of(puzzle.layout);
    const std::string gist = gist_of(text, puzzle.layout.size());
    INFO(text, " -> ", gist);
    CHECK(gist != "?");
    for (const Rule& rule : puzzle.layout.rules) CHECK(gist.find(rule.kind->info.name) != std::string::npos);
  }
}

TEST_CASE("rules are understood in other words") {
  check_gists(
      {{"Put 1-9 once in each row, column and 3x3 box. Have fun!", ""},
       {"Equal numbers can\u2019t be a king's or a knight's move apart", "antiking antiknight"},
       {"Cage totals are shown, and no digit is repeated in one (e.g. 10 isn't 5+5).", "killer"},
       {"Going up a thermomter, each digit is greater than the one before; digits increase.", "thermo"},
       {"On a thermo, digits may stay the same, but never decrease.", "slowthermo"},
       {"Outside clues total the diagonal that they point along. Digits may repeat there.", "littlekiller"},
       {"A clue outside is the sum of the first N digits, where N is the first one seen.", "xsum"},
       {"Digits in a circle appear in the four cells that touch it.", "quadruple"},
       {"Cells that share an edge never hold\nconsecutive numbers.", "nonconsecutive"}});
}

TEST_CASE("a colour and a number belong to their own clause") {
  check_gists({{"Digits on a blue line are consecutive in any order, and neighbours on a pink line differ by "
                "5 or more.",
                "renban(blue) whispers(pink)"},
               {"Neighbours on a green line differ by at least 4.", "dutch-whispers(green)"},
               {"Neighbours on a red line differ by at least 6.", "whispers=6(red)"},
               {"Look at the gold lines. They read the same in both directions.", "palindrome(gold)"},
               {"Gold lines are palindromes. They read the same in both directions.", "palindrome(gold)"}});
  CHECK(gist_of("Neighbours on a line differ by at least 3.", 6) == "whispers");
}

TEST_CASE("a negative constraint is told from its denial") {
  check_gists(
      {{"All possible dots are given.", "all-ratios nonconsecutive"},
       {"All black dots are shown.", "all-ratios(black)"},
       {"Every X and V is given.", "all-xv"},
       {"All pairs that sum to 5 or 10 are marked.", "all-xv"},
       {"Not all pairs that sum to 5 or 10 are marked.", "?"},
       {"There may be dots that are not shown.", ""},
       {"Not all dots are given.", ""},
       {"All dots are not necessarily given.", ""},
       {"There is no negative constraint.", ""},
       {"Cells with no dot between them may still be consecutive.", ""},
       {"Cells with no dot between them cannot be consecutive.", "nonconsecutive"},
       {"All digits joined by a white dot are consecutive.", "kropki(white)"},
       {"All Xs are given.", "all-xv=10"},
       {"All Vs are given, but not all Xs.", "all-xv=5"},
       {"Black dots mark a ratio of 1:2. All such dots are shown.", "all-ratios(black) kropki(black)"},
       {"White dots join consecutive digits. All dots are given.", "kropki(white) nonconsecutive"},
       {"Digits on a white dot differ by 3. All dots are given.", "?"}});
}

TEST_CASE("a sentence that changes a standard rule is not taken for it") {
  for (const char* text : {"Digits may repeat in cages.",
                           "Cages show the difference of their digits.",
                           "Digits in a cage sum to one more than its clue.",
                           "Digits decrease along thermometers.",
                           "Digits increase towards the bulb.",
                           "Digits increase along thermometers. They may also decrease.",
                           "Black dots join consecutive digits.",
                           "Each cage adds up to its clue plus three.",
                           "Digits on some arrows sum to the circle.",
                           "Two digits on an arrow sum to the circle.",
                           "Digits on an arrow, but for the last, sum to the circle.",
                           "Digits three steps apart on a green line differ by at least 5.",
                           "Digits next to a cage sum to its clue.",
                           "Cages are different.",
                           "Cages do not share digits.",
                           "Cages cannot contain the same digit as each other.",
                           "Digits in a cage are not all the same.",
                           "Killer cages. For example, a 12 cage may hold 3 and 4.",
                           "Digits on a white dot are consecutive. Digits on a white dot differ by 3.",
                           "Circles are even, squares are odd.",
                           "The inequality sign points to the larger digit.",
                           "Exactly one clue is wrong.",
                           "The arrows are haunted.",
                           "Normal sudoku rules do not apply.",
                           "Place the digits 0-8 in each row.",
                           "Die Ziffern entlang eines Pfeils ergeben zusammen das Doppelte."}) {
    INFO(text);
    CHECK(gist_of(text) == "?");
  }
  CHECK(gist_of(std::string(30'000, ' ') + "Thermo") == "?");
}

TEST_CASE("known parts put together make a rule of their own") {
  check_gists({{"Cages show the product of their digits.", "cage-property"},
               {"Red lines: adjacent digits cannot be consecutive.", "line-pairs=1(red)"},
               {"An X joins digits that sum to 15.", "dot-pairs=15"},
               {"Neighbours on a line differ by at most 2.", "line-pairs=2"},
               {"Neighbours on a line are consecutive.", "line-pairs=1"},
               {"Neighbours on a line cannot be consecutive.", "line-pairs=1"}});
}

TEST_CASE("a number in a sentence is given to its rule") {
  check_gists({{"Digits on a black dot are in the ratio 1:3.", "kropki=3(black)"},
               {"The difference between digits on a white dot is three.", "kropki=3(white)"},
               {"The two cells next to an X total 10, and the two next to a V total 5.", "xv"},
               {"Every cage adds up to 15.", "killer=15"}});
}

TEST_CASE("a legend binds a colour to a rule, and the rest of a page's heading is harmless") {
  check_gists({{"green line: Renban", "renban(green)"},
               {"grey square: 2, 4, 6, 8", "oddeven(grey)"},
               {"Killer Sudoku 12", "killer"},
               {"Puzzle 7\nDifficulty: hard\nMonday 4 May 2026\nPage 12\nby Ada Moss", ""},
               {"15 8 22", ""},
               {"grey square: 1, 3, 5, 7, 9", "?"},
               {"grey circle: Even", "?"},
               {"grey circle: Maximum", "?"},
               {"grey square: Even", "oddeven(grey)"},
               {"1, 3, 5, 7, 9", "?"},
               {"Whispers 3", "?"},
               {"Killer Arrows", "?"},
               {"Frame Sudoku", "?"}});
}

TEST_CASE("a story is harmless only if nothing in it could be a rule") {
  check_gists({{"I made this on a train to Ghent. Thanks to Ada for testing!", ""},
               {"A sea fog has rolled over the grid, and correct digits push it back.", ""},
               {"Im Fog gelten die Ziffern doppelt.", "?"},
               {"I drew it upside down.", "?"},
               {"The zebras graze at dusk.", "?"}});
}

TEST_CASE("news and scraps of letters are told from words that may be a rule") {
  const auto may_be_a_rule = [](const char* text) { return read_rules_text(text, 9).at(0).may_be_a_rule; };
  CHECK(!may_be_a_rule("The council has not approved the budget for the harbour"));
  CHECK(!may_be_a_rule("ee rr | tt"));
  for (const char* text :
       {"Cages show products", "Read them the other way", "Summen-Sudoku", "Jede Zahl ist ein Produkt"})
    CHECK(may_be_a_rule(text));
}

TEST_CASE("synonyms, other orders and dropped spaces are understood") {
  check_gists({{"Solve as a normal sudoku. No trial and error is needed.", ""},
               {"No number may be used more than once in a cage. Some cages have no total.", "killer"},
               {"Starting from the bulb, each digit on a thermometer is larger than the last.", "thermo"},
               {"The clue of a cage gives the total of its cells.", "killer"},
               {"Where there is a white dot, the two digits are consecutive.", "kropki(white)"},
               {"An X joins two digits whose sum is 10.", "xv"},
               {"Each digit on a green line is at least 5 away from its neighbours.", "whispers(green)"},
               {"Adding the digits on an arrow gives the digit in its circle.", "arrow"},
               {"Odd digits go in circles and even digits go in squares.", "oddeven"},
               {"The open side of an inequality sign faces the larger digit.", "greaterthan"},
               {"Neighbours ona green line differ by more than 4.", "whispers(green)"},
               {"Neighbours on a green line differ by more than 5.", "whispers=6(green)"},
               {"Neighbours on a green line differ by no more than 4.", "line-pairs=4(green)"},
               {"Grey lines with no bulb are palindromes.", "palindrome(grey)"},
               {"Outside clues count the buildings seen from there. Taller buildings hide shorter ones.",
                "skyscraper"}});
}

TEST_CASE("how a dot is filled tells its colour") {
  check_gists({{"Hollow dots join consecutive digits.", "kropki(white)"},
               {"Digits on a solid dot are in the ratio 1:2.", "kropki(black)"},
               {"Solid white dots join consecutive digits.", "kropki(white)"},
               {"white circle: Consecutive digits", "kropki(white)"},
               {"black circle: Ratio 1:2", "kropki(black)"},
               {"Filled dots join consecutive digits.", "?"},
               {"Digits joined by a dark circle are consecutive.", "dot-pairs=1(black)"},
               {"Digits on a hollow dot are in the ratio 1:2.", "dot-pairs=2(white)"},
               {"black circle: Consecutive digits", "?"},
               {"white circle: Ratio 1:2", "?"},
               {"Ratio 1:2", "?"}});
}

TEST_CASE("a heading may have a date, a grade, a byline and stray signs") {
  check_gists({{"Monthly Killer Sudoku for the week of 4/5/2027", "killer"},
               {"Thermo + Arrow - Mind Bending", "arrow thermo"},
               {"> May 2nd, '24: Renban Killer by Ada", "killer renban"},
               {"Clone / Arrow by Ada Moss", "arrow clone"}});
  for (const char* heading : {"Product Killer by Ada", "Odd Thermo by Ada", "Plus Sudoku", "Killer + 1",
                              "Killer > 10", "Renban or Whispers", "Liar", "Color Sudoku", "Average",
                              "2 Mistakes", "Erase all 9s", "Product Sudoku Copyright 2024"}) {
    INFO(heading);
    CHECK(blocks_an_answer(heading));
  }
}

TEST_CASE("buttons and imprints do not block an answer") {
  for (const char* caption : {"Undo Redo Erase", "Color", "Mistakes: 1/3", "New Game", "> Hint", "45min",
                              "Download (pdf)", "(4) Try It Now", "Average solving time 8:15",
                              "Printable Solutio", "Copyright 2027 dailygrids.con PLAY ON-LINE"}) {
    INFO(caption);
    CHECK(!blocks_an_answer(caption));
  }
}

TEST_CASE("an example has to be true of its rule") {
  const struct {
    std::string rule;
    const char* right;
    const char* wrong;
  } cases[] = {
      {"Digits in a cage sum to its clue.", "a 7 cage may hold 3 and 4", "a 12 cage may hold 3 and 4"},
      {"Digits in a cage sum to its clue.", "a 10 cage cannot be 5+5", "a 10 cage may be 5+5"},
      {"Digits in a cage sum to its clue.", "1+2 = 3", "a 9 counts as 0"},
      {"Digits on an arrow sum to its circle.", "2 and 3 make 5", "2 and 3 make 6"},
      {"Digits increase along a thermometer.", "1-4-7", "7-4-1"},
      {"White dots join consecutive digits.", "8 and 9", "9 and 1"},
      {"White dots join consecutive digits. Black dots mark a ratio of 1:2.", "a white dot may join 4 and 5",
       "a white dot may join 3 and 6"},
      {"Neighbours on a green line differ by at least 5.", "2 and 8 may be adjacent, but 2 and 5 may not",
       "2 and 8 cannot be adjacent"},
      {"Pink lines are renbans.", "a line may read 465", "a line may read 246"},
      {"Grey circles are odd.", "a circle may hold 7", "a circle may hold 4"},
      {"Digits on a line lie between the digits in its circles.",
       "circles with 2 and 6 may have 3 and 5 between them",
       "circles with 2 and 6 may have 2 and 5 between them"},
      {"Cells a knight's move apart differ.", "r1c1 and r2c3 cannot be the same",
       "r1c1 and r2c3 may be the same"}};
  for (const auto& [rule, right, wrong] : cases) {
    INFO(std::string(right), " / ", std::string(wrong));
    CHECK(gist_of(rule + " For example, " + right + '.') != "?");
    CHECK(blocks_an_answer(rule + " For example, " + wrong + '.'));
  }
}

TEST_CASE("a twist needs no word of sudoku") {
  for (const char* text :
       {"I drew it upside down.", "We wrote it in hex.", "My cat nudged the blobs.",
        "Have fun, I fibbed once!", "Start at the end.", "Hold it up to a looking glass.",
        "The grid wraps around.", "Each 9 counts as nought.", "Digits in the fog are squared."}) {
    INFO(text);
    CHECK(blocks_an_answer(text));
  }
}

TEST_CASE("a text that has very many ways to be parted is given up") {
  std::string text;
  for (int word = 1; word < 4000; ++word) text += word % 100 == 0 ? "fog. " : "fog ";
  CHECK(gist_of(text + ". Thermo") == "?");
}

TEST_CASE("a sentence that is not understood is quoted whole") {
  const std::vector<Remark> remarks =
      read_rules_text("Normal sudoku rules apply.\n\n Zebras, i.e. 7s, are digits that graze! Enjoy.", 9);
  REQUIRE(remarks.size() == 3);
  CHECK(remarks[1].sentence == "Zebras, i.e. 7s, are digits that graze");
  CHECK(remarks[1].grasp == Remark::Grasp::kNotUnderstood);
  CHECK(remarks[2].grasp == Remark::Grasp::kHarmless);
}

}  // namespace lens::test
