// The formats of setters' programs, and the ways in which their links are passed around.

#include <doctest/doctest.h>

#include <algorithm>

#include "formats/any_text.hpp"
#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "formats/lz_string.hpp"
#include "formats/sudokupad/svg_path.hpp"
#include "judge/judge.hpp"
#include "library/saved_puzzle.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

ParsedPuzzle only_one_in(const std::string& text) {
  const std::vector<ParsedPuzzle> found = parse_any_text(text);
  REQUIRE(found.size() == 1);
  return found[0];
}

std::string clues_of(const Layout& layout) {
  const std::string text = write_puzzle({layout, Board(layout.cell_count())});
  const std::size_t start = text.find('\n', text.find("variant:")) + 1;
  return text.substr(start, text.find("....") - start);
}

ParsedPuzzle from_sudokumaker(const std::string& constraints, const std::string& fields = R"("cells":[])") {
  std::string packed = lz_string_base64(
      R"({"formatVersion":"1.5.0","puzzle":{"width":4,"height":4,"name":"Small",)" + fields +
      R"(,"constraints":[{"type":0},{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]})" + constraints +
      "]}}");
  std::ranges::replace(packed, '/', '-');
  return only_one_in("https://sudokumaker.app/?puzzle=" + packed);
}

ParsedPuzzle from_penpa(const std::string& fields, const std::string& rules = "",
                        const std::string& answer = "") {
  return only_one_in("https://example.org/penpa/#m=solve&p=" + deflated(penpa_text(fields, rules)) +
                     (answer.empty() ? "" : "&a=" + deflated(answer)));
}

}  // namespace

TEST_CASE("a link opens with words around it, at another site, or without an address") {
  const Puzzle puzzle = puzzle_from("thermo: r1c1 r2c2");
  const std::string link = sudokupad_link({puzzle});
  const std::string data = link.substr(link.find("fpuzzles") + 8);
  for (const std::string& text :
       {"Daily #12, have fun: " + link + " (hard)", "Try this: fpuzzles" + data,
        "sudokupad://puzzle/fpuzzles" + data, "https://example.org/?fpuzzle=" + data,
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + data,
        only_drawn({puzzle}).dump(2)}) {
    INFO(text);
    const ParsedPuzzle parsed = only_one_in(text);
    CHECK(judge_stated(parsed).puzzle == puzzle);
  }
  CHECK(parse_any_text("# " + link).empty());
}

TEST_CASE("a short link gives its key, without the sentence around it") {
  for (const char* text : {"https://sudokupad.app/ann/two%20words", "See (sudokupad.app/ann/two%20words).",
                           "https://app.crackingthecryptic.com/sudoku/ann/two%20words?setting-nogrid=1"})
    CHECK(only_one_in(text).sudokupad_key == "ann/two words");
  CHECK(only_one_in("https://f-puzzles.com/?id=abc").sudokupad_key.empty());
}

TEST_CASE("a compact link holds digits, runs of empty cells, flags and a title") {
  // 'p' is a 1 and five empty cells, 'o' six empty cells, and 'K' three.
  const std::string cells = "https://sudokupad.app/scfpoooooooooooo34";
  const ParsedPuzzle parsed = only_one_in(cells + "5*xtA**%20B*aAnn");
  CHECK(to_text(parsed.puzzle.givens) == '1' + std::string(77, '.') + "345");
  CHECK(variant_name(parsed.puzzle.layout) == "diagonal");
  CHECK(parsed.heading == Heading{"A* B", "Ann"});
  CHECK(only_one_in(cells).error.find("cut off") != std::string::npos);
}

TEST_CASE("a puzzle is not called broken for a rule that only its words add") {
  const auto status_with = [](const std::string& words, const std::string& constraints) {
    return judge_stated(from_sudokumaker(constraints, R"("cells":[],"comment":")" + words + '"')).status;
  };
  CHECK(status_with("", R"(,{"type":12})") == Status::kNoSolution);
  CHECK(status_with("Anti-king rules apply.", "") == Status::kUnsupported);
}

TEST_CASE("Sudoku Maker's rules are read by their numbers, with its edges, corners and outer cells") {
  const ParsedPuzzle parsed = from_sudokumaker(
      R"(,{"type":200,"clues":[{"value":1,"edge":1},{"value":2,"edge":6}]},{"type":303,"clues":[{"corner":7,"digits":[2,1]}]},)"
      R"({"type":500,"clues":[{"value":6,"outerCell":1,"diagonal":-1},{"value":5,"outerCell":18,"diagonal":1}]},)"
      R"({"type":408,"bulbsWithArrows":[{"bulbCells":[15],"arrows":[[15,14,13]]}]},{"type":13,"disabled":true})");
  CHECK(clues_of(parsed.puzzle.layout) ==
        "arrow: r4c4 r4c3 r4c2\nkropki: white r1c1 r1c2\nkropki: white 2 r1c3 r2c3\nquadruple: 1 2 r1c2 r1c3 "
        "r2c2 r2c3\n"
        "littlekiller: 6 r1c2 r2c3\nlittlekiller: 5 r2c1 r1c2\n");
  CHECK(parsed.unknown_keys.empty());
  CHECK(parsed.heading.title == "Small");
}

TEST_CASE("Sudoku Maker's filled cells are its solution, and its code leaves a doubt") {
  std::string cells = R"("cells":[{"value":1,"given":true})";
  for (const char digit : std::string("234341221434321")) cells += std::string(R"(,{"value":)") + digit + '}';
  const ParsedPuzzle parsed =
      from_sudokumaker(R"(,{"type":1000,"definition":{"backend":{"code":"for(;;);"}}})", cells + ']');
  CHECK(to_text(parsed.setters_solution) == "1234341221434321");
  CHECK(parsed.play == Play{});
  CHECK(parsed.unknown_keys == std::vector<std::string>{"a rule in the setter's own code"});
  CHECK(from_sudokumaker(R"(,{"type":100,"cells":[16]})").error == "line 1: 16 is not a cell of the grid");
}

TEST_CASE("a Penpa+ link gives its regions, givens, clues, words and answer") {
  const ParsedPuzzle parsed = from_penpa(
      R"(zN:{"18":["1",1,"1"]},z6:[[26,27]],z1:{"360":[" 7",1]},zT:[[35,34]],zY:{"211":[1,"circle_SS",2]},zL:{"43,44":3,"44,45":3})",
      "Digits rise along a thermometer.%2DCages show their sums. White dots join consecutive digits. Green "
      "lines are renbans.");
  CHECK(parsed.puzzle.layout.shape == Shape::with_boxes(2, 2));
  CHECK(parsed.puzzle.givens[0] == 1);
  CHECK(parsed.heading.title == "Small, square");
  CHECK(clues_of(judge_stated(parsed).puzzle.layout) ==
        "cage: 7 r2c1 r2c2\nthermo: r3c2 r3c1\nrenban: r4c2 r4c3 r4c4\nkropki: white r1c2 r1c3\n");

  std::string digits;
  for (int cell = 1; cell < 16; ++cell)
    digits += (cell == 1 ? "\"" : ",\"") + std::to_string(18 + cell / 4 * 8 + cell % 4) + ',' +
              "1234341221434321"[cell] + '"';
  CHECK(to_text(
            from_penpa(R"(zN:{"18":["1",1,"1"]})", "", "[[],[],[],[],[" + digits + "]]").setters_solution) ==
        "1234341221434321");
  CHECK(from_penpa(R"(zY:{"18":[1,"star",2]})").unknown_keys == std::vector<std::string>{"the symbol star"});
  CHECK(from_penpa("zN:\"" + std::string(3'000'000, 'a') + '"').error.find("2 MB") != std::string::npos);
}

TEST_CASE("an f-puzzles margin is cut off, and a clue with an odd value is only drawn") {
  const Json out = {{"region", nullptr}};
  Json json = {{"size", 4},
               {"killercage", {{{"cells", {"R2C2", "R3C2"}}, {"value", "?"}}}},
               {"odd", {{{"cell", "R3C3"}}}}};
  json["grid"] = {{out, {{"region", nullptr}, {"value", 3}, {"given", true}}, out, out},
                  {out, {{"region", 0}, {"value", 2}, {"given", true}}, {{"region", 1}}, out},
                  {out, {{"region", 0}}, {{"region", 1}}, out},
                  {out, out, out, out}};
  const ParsedPuzzle parsed = only_one_in(json.dump());
  CHECK(parsed.puzzle.givens == Board{2, 0, 0, 0});
  CHECK(parsed.puzzle.layout.rules.at(0).cells == std::vector{3});
  CHECK(std::get<mark::Label>(parsed.drawing.at(0)).centre == Spot{0.5F, -0.5F});
  CHECK(parsed.drawing.at(1) == Mark(mark::Cage{{0, 2}, "?"}));
  CHECK(parsed.unknown_keys == std::vector<std::string>{"an unusual killercage"});
}

TEST_CASE("a grid of pencil marks gives its singles and its candidates") {
  std::string text = ".----------.------.------.\n| 5 *12 39 |";
  for (int cell = 3; cell < 81; ++cell) text += (cell % 9 == 0 ? " |\n| " : " ") + std::string("123456789");
  const ParsedPuzzle parsed = only_one_in(text + " |\n'----------'------'------'\n");
  CHECK(to_text(parsed.puzzle.givens) == '5' + std::string(80, '.'));
  CHECK(parsed.play.centre_notes[1] == (just(1) | just(2)));
}

TEST_CASE("a line may be an SVG path") {
  CHECK(sudokupad::lines_of_path("M1 2 3 4h2V0zm1,1l-1-1") ==
        std::vector<std::vector<Spot>>{{{1, 2}, {3, 4}, {5, 4}, {5, 0}, {1, 2}}, {{2, 3}, {1, 2}}});
  CHECK(sudokupad::lines_of_path("M0 0Q4 0 4 4").at(0).at(2) == Spot{3, 1});
}

TEST_CASE("a drawing and its fog come whole through a link, JSON and the library") {
  StatedPuzzle stated = read_setters_text(
      "{ce:[[{v:1},,,],[,,,],[,,,],[,,,]],metadata:{rules:'Invented.',solution:'1234341221434321'},ca:[{v:'"
      "FOGLIGHT',ce:[[0,0]]},{v:'x',ce:[[3,3]]}],"
      "l:[{c:'#FF0000',th:16,wp:[[0.5,0.5],[1.25,3]]}],"
      "triggereffect:[{trigger:{cell:'r1c2'},effect:{type:'foglight',cells:'r1c4r2c1-r3c2'}}]}");
  REQUIRE(stated.fog == Fog{{0}, {{{1}, {3, 4, 5, 8, 9}}}});
  for (const bool is_drawn : {true, false}) {
    if (!is_drawn) stated.drawing.clear();
    const SavedPuzzle saved{.stated = stated, .puzzle = stated.puzzle, .solution = stated.setters_solution};
    CHECK(from_record(to_record(saved)) == saved);
    for (const std::string& text :
         {sudokupad_link(saved.unplayed()), stated_json(saved.as_played()).dump()}) {
      const ParsedPuzzle back = only_one_in(text);
      CHECK(back.drawing == stated.drawing);
      CHECK(back.fog == stated.fog);
      CHECK(back.heading == stated.heading);
      CHECK(back.setters_solution == stated.setters_solution);
    }
  }
  stated.fog.reset();
  CHECK(to_pass_on(stated, stated.puzzle, stated.setters_solution).setters_solution.empty());
}

}  // namespace lens::test
