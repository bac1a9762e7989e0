#include "formats/links.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/lz_string.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

StatedPuzzle opened(const std::string& link) {
  return read_link(link_in(link));
}

}  // namespace

// The expected values are what lz-string 1.5's compressToBase64 makes of the same text.
TEST_CASE("text is compressed as lz-string does it") {
  CHECK(lz_string_base64("") == "Q===");
  CHECK(lz_string_base64("a") == "IZA=");
  CHECK(lz_string_base64("aaaaaaaaaaaaaaaaaaaaaaaa") == "IY18aQ==");
  CHECK(lz_string_base64("abababcabcd hello hello hello") == "IYI1oY0gTACALApgG2QewS9nVqA=");
}

TEST_CASE("f-puzzles data gives the setter's solution and the rules text, wherever they are stored") {
  const auto with = [](const std::string& fields) {
    return read_fpuzzles(Json::parse(R"({"size":2,"grid":[[{},{}],[{},{}]],)" + fields + '}'));
  };
  for (const char* fields : {R"("solution":[1,2,2,1])", R"("solution":["1","2","2","1"])",
                             R"("cage":[{"cells":["R1C1"],"value":"solution: 1221"}])",
                             R"("killercage":[{"cells":["R1C1"],"value":"solution: 1221"}])",
                             R"("metadata":{"solution":"1221"})"}) {
    const StatedPuzzle stated = with(fields);
    CHECK(stated.setters_solution == Board{1, 2, 2, 1});
    CHECK(stated.drawing.empty());
    CHECK(stated.puzzle.layout.rules.empty());
  }
  for (const char* fields : {R"("solution":[1,2,2])", R"("solution":[1,2,2,3])", R"("solution":{"a":1})"})
    CHECK(with(fields).setters_solution.empty());
  CHECK(with(R"("ruleset":"One.","metadata":{"rules":"Two."},"cage":[{"value":"rules: Three."}])")
            .heading.rules_text == "One.\nTwo.\nThree.");
}

TEST_CASE("a classic puzzle links to three sites, and a variant to SudokuPad with its rules") {
  Board givens(81);
  givens[1] = 7;
  const std::vector<PuzzleLink> classic = puzzle_links({{Layout(), givens}});
  const std::string digits = std::string(81, '0').replace(1, 1, "7");
  REQUIRE(classic.size() == 3);
  CHECK(classic[1].url == "https://www.sudokuwiki.org/sudoku.htm?bd=" + digits);
  CHECK(classic[2].url == "https://sudokuexchange.com/play/?s=" + digits);

  const Layout mixed =
      puzzle_from("variant: diagonal\nregions: 1112312233423444\ncage: 5 r1c1 r2c1\n................").layout;
  const std::vector<PuzzleLink> links = puzzle_links({{mixed, Board(16)}, {"A \"title\"", "Ann"}});
  REQUIRE(links.size() == 1);
  constexpr std::string_view kAddress = "https://sudokupad.app/fpuzzles";
  REQUIRE(links[0].url.starts_with(kAddress));
  Json json = Json::parse(expand_lz_string_base64(links[0].url.substr(kAddress.size())));
  CHECK(json.at("grid").at(0).dump() == R"([{"region":0},{"region":0},{"region":0},{"region":1}])");
  json.erase("grid");
  CHECK(
      json.dump() ==
      R"({"size":4,"title":"A \"title\"","author":"Ann","ruleset":"Digits do not repeat within a row, a column or a )"
      R"(region.\nDigits do not repeat along a marked diagonal.\nDigits do not repeat within a cage, and add up to )"
      R"(the number in its corner.","diagonal+":true,"diagonal-":true,)"
      R"("killercage":[{"cells":["R1C1","R2C1"],"value":"5"}]})");
}

TEST_CASE("thermometers, dots and the anti-knight rule are exported under f-puzzles' keys") {
  Json json = fpuzzles_json({puzzle_from(
      "variant: antiknight\nthermo: r1c1 r2c2\nkropki: white r1c2 r1c3\nkropki: black 3 r5c5 r6c5")});
  json.erase("grid");
  json.erase("ruleset");
  CHECK(json.dump() ==
        R"({"size":9,"antiknight":true,"thermometer":[{"lines":[["R1C1","R2C2"]]}],)"
        R"("difference":[{"cells":["R1C2","R1C3"]}],"ratio":[{"cells":["R5C5","R6C5"],"value":"3"}]})");
}

TEST_CASE("a negative ratio in f-puzzles is that of the puzzle's own dots") {
  const Puzzle puzzle = puzzle_from("all-ratios: 3\nkropki: black 3 r1c1 r1c2");
  REQUIRE(puzzle.layout.rules.at(0).number() == 3);
  CHECK(read_fpuzzles(fpuzzles_json({puzzle})).puzzle == puzzle);
  CHECK(puzzle_from("all-ratios:\nall-ratios: 3").layout.rules.size() == 2);
  for (const char* clues : {"variant: all-ratios\nkropki: black 3 r1c1 r1c2", "all-xv: 10"})
    CHECK(!fpuzzles_json({puzzle_from(clues)}).contains("negative"));
}

// SudokuPad's importer takes `value` only with `given`, the two lists of pencil marks, and `text`.
TEST_CASE("printed candidates and the player's digits are exported in fields that SudokuPad shows") {
  Play play{.entries = Board(81)};
  play.entries[1] = 7;
  const Json json = fpuzzles_json({puzzle_from("candidates: 2 9 r1c1"), {}, play});
  CHECK(json["grid"][0][1].dump() == R"({"value":7,"centerPencilMarks":[7]})");
  CHECK(json.at("text").at(0).at("cells").dump() == R"(["R1C1"])");
  CHECK(json["text"][0].at("value").get<std::string>().starts_with("29"));
}

TEST_CASE("a link opens however it was passed around") {
  const std::string packed =
      lz_string_base64(fpuzzles_json({puzzle_from("thermo: r1c1 r2c2\nxv: X r5c5 r5c6")}).dump());
  REQUIRE(packed.find('+') != std::string::npos);
  std::string escaped;
  for (const char letter : packed)
    escaped += letter == '+' ? "%2B" : letter == '/' ? "%2F" : std::string(1, letter);
  std::string spaced = packed;
  std::ranges::replace(spaced, '+', ' ');
  for (const std::string& link :
       {"https://f-puzzles.com/?load=" + packed, "www.f-puzzles.com/?load=" + escaped,
        "See <https://sudokupad.app/fpuz" + packed + "?setting-nogrid=1>",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + spaced, "fpuzzles" + packed}) {
    INFO(link);
    CHECK(variant_name(opened(link).puzzle.layout) == "thermo+xv");
  }
}

TEST_CASE("the player's entries and notes are kept from a link") {
  const StatedPuzzle stated =
      opened(packed_link("sudokupad.app/fpuzzles", R"({"size":2,"grid":[[{"value":1,"given":true},
      {"value":2}],[{"centerPencilMarks":[1,2]},{"cornerPencilMarks":[1,"x"]}]]})"));
  CHECK(stated.puzzle.givens == Board{1, 0, 0, 0});
  CHECK(stated.play == Play{{0, 2, 0, 0}, {0, 0, 3, 0}, {0, 0, 0, 1}});
}

TEST_CASE("the links of SudokuWiki and Sudoku Exchange are read, in their short forms too") {
  Board givens(81);
  givens[1] = 7;
  for (const PuzzleLink& link : puzzle_links({{Layout(), givens}}))
    CHECK(opened(link.url).puzzle.givens == givens);
  std::string cells =
      "00070c"
      "0l";
  cells.resize(162, '0');
  const StatedPuzzle wiki = opened("https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + cells);
  CHECK(wiki.puzzle.givens == givens);
  CHECK(wiki.play.entries[2] == 3);
  CHECK(wiki.play.notes_in(3) == (just(1) | just(2)));
  CHECK(opened("https://sudokuexchange.com/play/?s=0v" + std::string(12, 'o') + "A").puzzle.givens == givens);
  CHECK_THROWS_WITH(opened("https://www.sudokuwiki.org/sudokux.aspx?bd=" + std::string(81, '0')),
                    "of SudokuWiki's links, only those of its classic solver are read");
}

TEST_CASE("a link that cannot be opened is refused with the cause") {
  const auto refused = [](const std::string& payload, const char* cause) {
    CHECK_THROWS_WITH(opened(packed_link("sudokupad.app/fpuzzles", payload)), doctest::Contains(cause));
  };
  CHECK_THROWS_WITH(opened("https://sudokupad.app/sclx7hd2k9"), doctest::Contains("short link"));
  CHECK_THROWS_WITH(opened("https://f-puzzles.com/?id=y3abc"), doctest::Contains("copy the long address"));
  refused("{\"grid\":\"" + std::string(3'000'000, 'a'), "2 MB");
  refused("{\"grid\":" + std::string(100, '[') + std::string(100, ']') + '}', "nested more than 32 deep");
  refused(R"({"size":17,"grid":[],"title":"too large"})", "the size must be 1 to 16, not 17");
  refused(R"({"size":1,"grid":[[{}]],"killercage":[{"cells":["R2C2"]}]})", "R2C2");
  const std::string whole = sudokupad_link({puzzle_from("thermo: r1c1 r2c2")});
  CHECK_THROWS_WITH(opened(whole.substr(0, whole.size() - 20)), doctest::Contains("cut off"));
}

}  // namespace lens::test
