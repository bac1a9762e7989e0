#include "sudoku/puzzle_text.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "sudoku/generator.hpp"

namespace lens::test {
namespace {

const std::string& sample() {
  static const std::string text = to_text(generate_puzzle(Solver(Rules::classic()), 5, 28).givens);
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
        "[Puzzle]\n" + as_rows("", ".", "\n")}) {
    INFO(text);
    const std::vector<ParsedPuzzle> puzzles = parse_puzzles(text);
    REQUIRE(puzzles.size() == 1);
    CHECK(to_text(puzzles[0].givens) == sample());
  }
}

TEST_CASE("a bad line is named and its neighbours are still read") {
  const auto puzzles = parse_puzzles(sample() + '\n' + sample().substr(1) + '\n' + sample());
  REQUIRE(puzzles.size() == 3);
  CHECK(puzzles[1].error == "line 2: it has 80 cells, but a row has 9 and a puzzle 81");
  CHECK(to_text(puzzles[2].givens) == sample());
}

TEST_CASE("rows are never joined across a typo or a missing row") {
  std::string rows = as_rows("", ".", "\n");
  CHECK(parse_puzzles(rows.substr(10)).at(0).error ==
        "line 1: the puzzle that starts here has 8 rows, not 9");
  CHECK(to_text(parse_puzzles(rows.substr(10) + '\n' + rows).at(1).givens) == sample());
  rows[12] = 'l';
  const auto puzzles = parse_puzzles(rows + as_rows("", ".", "\n"));
  REQUIRE(puzzles.size() == 2);
  CHECK(puzzles[0].error.starts_with("line 2:"));
  CHECK(to_text(puzzles[1].givens) == sample());
}

}  // namespace lens::test
