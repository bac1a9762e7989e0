#include "formats/links.hpp"

#include <doctest/doctest.h>

#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/lz_string.hpp"
#include "puzzle/rules/list.hpp"
#include "support/sample_puzzles.hpp"

// The expected values are what lz-string 1.5's compressToBase64 makes of the same text.
namespace lens::test {

TEST_CASE("text is compressed as lz-string does it") {
  CHECK(lz_string_base64("") == "Q===");
  CHECK(lz_string_base64("a") == "IZA=");
  CHECK(lz_string_base64("aaaaaaaaaaaaaaaaaaaaaaaa") == "IY18aQ==");
  CHECK(lz_string_base64("abababcabcd hello hello hello") == "IYI1oY0gTACALApgG2QewS9nVqA=");
}

TEST_CASE("a classic puzzle links to three sites, and a variant to SudokuPad with its rules") {
  Board givens(81);
  givens[1] = 7;
  const std::vector<PuzzleLink> classic = puzzle_links({Layout(), givens});
  const std::string digits = std::string(81, '0').replace(1, 1, "7");
  REQUIRE(classic.size() == 3);
  CHECK(classic[1].url == "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits);
  CHECK(classic[2].url == "https://sudokuexchange.com/play/?s=" + digits);

  // {"size":4,"grid":[[{"region":0},{"value":3,"given":true,"region":0},...]],"diagonal+":true,
  //  "diagonal-":true,"killercage":[{"cells":["R1C1","R2C1"],"value":"5"}]}
  const Layout mixed =
      puzzle_from("variant: diagonal\nregions: 1112312233423444\ncage: 5 r1c1 r2c1\n................").layout;
  givens.assign(16, 0);
  givens[1] = 3;
  REQUIRE(puzzle_links({mixed, givens}).size() == 1);
  CHECK(puzzle_links({mixed, givens})[0].url ==
        "https://sudokupad.app/fpuzzles"
        "N4IgzglgXgpiBcAWANCA5gJwgEwQbT1AxjQgHsA7BABgF9lQA3AQwBsBXOeAZlVMZhV4AFwydUxUpRr0iJckLoMQkhQgCMtA"
        "LrJCK+dPgAmWfqmLTqw5uVWhmnXrsITtg0NdzzCbpfcbtXS81Yz9vHjCQ3zdw3y0dEGwIZjRKNgBqBFFxROTUijYAWiyxGFQ"
        "AawhWVhgMAGMUrj06mGqwfBAAJXUAYXUQVE6jPpAElg4uEABWEG1aIA=");

  // {"size":9,"grid":[[{},...]],"extraregion":[{"cells":["R2C2","R2C3",...]},...]}
  Layout windoku;
  windoku.add(kinds::windoku().when_named());
  CHECK(puzzle_links({windoku, Board(81)})[0].url ==
        "https://sudokupad.app/fpuzzles"
        "N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54+x1p7rjtn/nQaCR3PgIm9hk0UM6zR4rssX0QMAB4AXD"
        "AEMMMNBAD2AO3ygAxjAA2NsPhAAlAEwBhFyFSu3AZi/O7gAsAU6+HqHh/t7hId5BEfF+oQkhtBQg1nYO8HiBbgBsoe4A7MVu"
        "AByRhdVlMZUpNUl1zglV6aSZtvaOTgWJzv3Rg25xziUDThPDU6OhFZMLMwtpGVk9uSNF3v0tfQ3eE9vjbnsTVd4Lx04Lewvt"
        "ROlAA===");
}

TEST_CASE("thermometers, dots and the anti-knight rule are exported under f-puzzles' keys") {
  Json json = fpuzzles_json(puzzle_from(
      "variant: antiknight\nthermo: r1c1 r2c2\nkropki: white r1c2 r1c3\nkropki: black 3 r5c5 r6c5"));
  json.erase("grid");
  CHECK(json.dump() ==
        R"({"size":9,"antiknight":true,"thermometer":[{"lines":[["R1C1","R2C2"]]}],)"
        R"("difference":[{"cells":["R1C2","R1C3"]}],"ratio":[{"cells":["R5C5","R6C5"],"value":"3"}]})");
}

TEST_CASE("no kind of rule is left out of an export") {
  for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(0)) {
    for (const Rule& rule : puzzle.layout.rules) {
      INFO(name_of(rule, puzzle.layout.shape));
      CHECK(fpuzzles_json({{puzzle.layout.shape, {rule}}, puzzle.givens}) !=
            fpuzzles_json({{puzzle.layout.shape}, puzzle.givens}));
    }
  }
}

}  // namespace lens::test
