#include "formats/puzzle_text.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "formats/layout_text.hpp"
#include "formats/text_lines.hpp"
#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

const std::string& sample() {
  static const std::string text = to_text(generate_puzzle(Layout(), 5, 28).givens);
  return text;
}

// Nine lines, with `between` parting the cells and `blank` for an empty one.
std::string as_rows(const std::string& between, const std::string& blank, const std::string& line_end) {
  std::string text;
  for (std::size_t cell = 0; cell < 81; ++cell) {
    text += sample()[cell] == '.' ? blank : sample().substr(cell, 1);
    text += cell % 9 == 8 ? line_end : between;
  }
  return text;
}

// A row to a line, with `cell` giving the text of each value.
std::string large_rows(const Board& givens, int size, const std::function<std::string(int)>& cell) {
  std::string text;
  for (int index = 0; index < size * size; ++index)
    text.append(cell(givens[index])).append((index + 1) % size == 0 ? "\n" : "");
  return text;
}

std::string only_error(const std::string& text) {
  const std::vector<ParsedPuzzle> puzzles = parse_puzzles(text);
  return puzzles.size() == 1 ? puzzles[0].error : "not one result";
}

std::string as_utf16(const std::string& text) {
  std::string bytes = "\xFF\xFE";
  for (const char character : text) bytes += {character, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("puzzles are read in the forms that people keep them in") {
  std::string ruled = as_rows(" ", ".", " |\n");
  ruled.insert(ruled.size() / 3, "------+-------+------\n");
  for (const std::string& text :
       {sample(), as_rows("", "0", ""), as_rows("", "_", "\n"), as_rows("", "x", "\r"),
        as_rows(" ", "*", "\r\n"), ruled, as_rows(",", "", "\r\n"), as_rows(";", "0", ";\n"),
        as_rows("\t", "", "\n"), "Monday,,,,,,,,\n,,,,,,,,\n" + as_rows(",", "", "\n") + ",,,,,,,,\n",
        as_rows(",", "0", "\n,").insert(0, 1, ','), as_rows(",", "0.0", "\n"),
        as_utf16(as_rows("", ".", "\r\n")), as_rows("", ".", "\n\n"),
        "\xEF\xBB\xBF# from a book\nMonday, page 12\n" + sample() + " 4.2\n\n",
        "[Puzzle]\n" + as_rows("", ".", "\n"),
        "#AJane\n#D12 clues\n[Puzzle]\n" + as_rows("", ".", "\n") + "[State]\n" + as_rows("", "1", "\n"),
        "Variant: daily\n*-----------*\n" + as_rows("", "X", "|\n|") + "\n*-----------*\n"}) {
    INFO(text);
    const std::vector<ParsedPuzzle> puzzles = parse_puzzles(text);
    REQUIRE(puzzles.size() == 1);
    CHECK(to_text(puzzles[0].puzzle.givens) == sample());
  }
}

TEST_CASE("a bad line is named and its neighbours are still read") {
  const auto puzzles = parse_puzzles(sample() + '\n' + sample().substr(1) + '\n' + sample());
  REQUIRE(puzzles.size() == 3);
  CHECK(puzzles[1].error == "line 2: it has 80 cells, but a row has 9 and a puzzle 81");
  CHECK(to_text(puzzles[2].puzzle.givens) == sample());
}

TEST_CASE("rows are never joined across a typo or a missing row") {
  std::string rows = as_rows("", ".", "\n");
  CHECK(parse_puzzles(rows.substr(10)).at(0).error ==
        "line 1: the puzzle that starts here has 8 rows, not 9");
  CHECK(to_text(parse_puzzles(rows.substr(10) + '\n' + rows).at(1).puzzle.givens) == sample());
  rows[12] = 'l';
  const auto puzzles = parse_puzzles(rows + as_rows("", ".", "\n"));
  REQUIRE(puzzles.size() == 2);
  CHECK(puzzles[0].error.starts_with("line 2:"));
  CHECK(to_text(puzzles[1].puzzle.givens) == sample());
}

TEST_CASE("other sizes are read in their usual symbols") {
  for (const int size : {4, 6, 8, 12, 16}) {
    const Board givens = generate_puzzle({usual_shape(size)}, 2, size * size / 2).givens;
    const auto number = [](int value) { return std::to_string(value); };
    std::vector<std::pair<std::string, Alphabet>> forms = {
        {to_text(givens) + " 2.3", Alphabet::kDigitsThenLetters},
        {large_rows(givens, size, [](int value) { return lower_case(to_text(Board(1, value))); }),
         Alphabet::kDigitsThenLetters},
        {large_rows(givens, size, [&](int value) { return number(value) + ' '; }), Alphabet::kNumbers},
        {"Monday\n" +
             large_rows(givens, size, [&](int value) { return (value == 0 ? "" : number(value)) + ';'; }),
         Alphabet::kNumbers}};
    if (size > 9) forms.emplace_back(to_text(givens, Alphabet::kFromZero), Alphabet::kFromZero);
    for (const auto& form : forms) {
      INFO(form.first);
      const std::vector<ParsedPuzzle> puzzles = parse_puzzles(form.first);
      REQUIRE(puzzles.size() == 1);
      CHECK(puzzles[0].puzzle.givens == givens);
      CHECK(puzzles[0].puzzle.layout.shape == usual_shape(size));
      CHECK(puzzles[0].puzzle.layout.alphabet == (size > 9 ? form.second : Alphabet::kDigitsThenLetters));
    }
  }
  CHECK((parse_puzzles("1.|..|..\n..|..|..\n..|..|..\n--+--+--\n..|..|..\n..|..|..\n..|..|..")
             .at(0)
             .puzzle.layout.shape.box_rows()) == 3);
}

TEST_CASE("full-width digits and a spreadsheet's spare rows change nothing") {
  for (const char* text : {"\uFF11,,,\n,,2,\n,3,,\n,,,4\n", ",,,\n1,,,\n,,2,\n,3,,\n,,,4\n,,,\n"}) {
    CHECK(to_text(parse_puzzles(text).at(0).puzzle.givens) == "1.....2..3.....4");
  }
}

TEST_CASE("unclear symbols, broken rows and bad rules are named") {
  const std::string large = std::string(256, '.').replace(0, 3, "1AF");
  CHECK(only_error(large).starts_with("line 1: it has neither 0 nor G"));
  CHECK(parse_puzzles("symbols: 0-F\n" + large).at(0).puzzle.givens[2] == 16);
  CHECK(only_error(std::string(large).replace(5, 2, "0G")).starts_with("line 1: it has both 0 and G"));
  CHECK(only_error("1.....\n......\n......\n......\n.....\n......") ==
        "line 5: it is not a row of 6 digits and blanks, as those above it are");
  CHECK(only_error("1.....\n......\n......\n......\n......") ==
        "line 1: the puzzle that starts here has 5 rows, not 6");
  CHECK(only_error("1...\n..5.\n....\n....") == "line 1: r2c3 holds 5, but the symbols run from 1 to 4");
  CHECK(only_error("cage: r1c1\n" + sample()).starts_with("line 1: a cage is its sum and its cells"));
  CHECK(only_error("cage: 5 r1c1 r1c10\n" + sample()) ==
        "line 2: a cage holds r1c10, which is not a cell of the grid");
  CHECK(only_error("variant: jigsaw\n" + sample()) == "line 2: a jigsaw needs its regions");
  CHECK(only_error("sudoku-lens-format: 4\n" + sample()) ==
        "line 1: it was written by a later version of this program");
  CHECK(only_error(std::string(64, '9')) == "line 1: it has 64 cells, but a row has 9 and a puzzle 81");
}

TEST_CASE("clues are read from lines above the grid, and only they need the later format") {
  const Puzzle puzzle =
      puzzle_from("Thermo: by Ann\nKropki: Black 3 R1C1, R1C2\nvariant: Anti-Knight\nthermo: r2c2 r1c1");
  CHECK(puzzle.layout.rules == std::vector<Rule>{{&kinds::antiknight()},
                                                 {.kind = &kinds::thermo(), .cells = {10, 0}},
                                                 {&kinds::kropki(), 1, {3}, {0, 1}}});
  CHECK(
      write_puzzle(puzzle).starts_with("sudoku-lens-format: 2\nvariant: antiknight+thermo+kropki\n"
                                       "thermo: r2c2 r1c1\nkropki: black 3 r1c1 r1c2\n........."));
  CHECK(write_puzzle(puzzle_from("variant: diagonal"))
            .starts_with("sudoku-lens-format: 1\nvariant: diagonal\n."));
  CHECK(puzzle_from("variant: diagonal\ndiagonal: rising").layout.rules ==
        std::vector<Rule>{{&kinds::diagonal(), 1}});
}

TEST_CASE("a bad clue is named, and its puzzle is not solved without it") {
  for (const auto& bad : std::vector<std::pair<std::string, std::string>>{
           {"thermo: r1c1", "the thermometer at r1c1 needs at least two cells"},
           {"thermo: r1c1 r1c3",
            "the thermometer at r1c1 jumps from r1c1 to r1c3; list every cell on the way"},
           {"thermo: r1c1 r1c2 r1c1", "the thermometer at r1c1 lists r1c1 twice"},
           {"thermo: 4 r1c1 r1c2", "the thermometer at r1c1 takes no number"},
           {"thermo: r1c1 r1c0", "a thermometer holds r1c0, which is not a cell of the grid"},
           {"kropki: r1c1 r1c2", "a dot must be white or black"},
           {"kropki: white r1c1 r2c2", "the white dot at r1c1 must join two cells that share a side"},
           {"kropki: black 0 r1c1 r1c2", "the black dot at r1c1 cannot have the number 0"},
           {"variant: thermo", "a thermo needs its thermometers"},
           {"snake: r1c1 r1c2", "the rules of the variant \"snake\" are not known"}}) {
    CHECK(only_error(bad.first + '\n' + sample()) == "line 2: " + bad.second);
  }
}

TEST_CASE("numbers are plain digits in a small grid") {
  CHECK(parse_puzzles("symbols: 1-16\n1..4..1..1..4..1").at(0).puzzle.layout ==
        Layout{Shape::with_boxes(2, 2)});
}

}  // namespace lens::test
