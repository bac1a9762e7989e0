#include "formats/sudokupad/sudokupad.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "formats/links.hpp"
#include "formats/sudokupad/short_form.hpp"
#include "judge/judge.hpp"
#include "puzzle/rules/list.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

StatedPuzzle small_pad(const std::string& fields) {
  return read_setters_text(
      "{ce:[[{v:1},,,],[,,,],[,,{v:'4'},],[,,,{centremarks:[2,3]}]],re:[[[0,0],[0,1],[1,0],[1,1]],"
      "[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]," +
      fields + '}');
}

}  // namespace

TEST_CASE("SudokuPad's short form is written out as JSON") {
  CHECK(sudokupad::as_plain_json(
            R"({ce:[[,{v:5},]],l:[{c:123456,r:t,th:2.5}],o:[{c1:#0,c2:#F,te:'it\'s "t", f:'}]})") ==
        R"({"cells":[[{},{"value":5},{}]],"lines":[{"color":"123456","rounded":true,"thickness":2.5}],)"
        R"("overlays":[{"borderColor":"#000","backgroundColor":"#FFF","text":"it's \"t\", f:"}]})");
  const std::string plain = R"({"cells":[[]],"color":"t","a":[true,null,-1e3]})";
  CHECK(sudokupad::as_plain_json(plain) == plain);
}

TEST_CASE("a SudokuPad link gives its words, its digits and its drawing") {
  const StatedPuzzle stated = small_pad(
      "metadata:{antiknight:t},global:['antiknight'],ca:[{v:'title: Two: a pair'},{v:'author: Unknown'},"
      "{v:'rules: One.\\nTwo.'},{v:7,ce:[[1,1],[0,1]]}],l:[{c:CFCFCF,th:16,wp:[[0.5,1.5],[1.5,2.5]]}],"
      "o:[{ct:[1,3],w:0.5,h:0.5,r:t,c2:#F,c1:#0,fs:16,te:'1\\u20092'}],u:[{ct:[3.5,0.5],w:1,h:1,c2:'rgba(255,"
      "0,0,0.5)'}]");
  CHECK(stated.heading == Heading{"Two: a pair", "", "One.\nTwo."});
  CHECK(to_text(stated.puzzle.givens) == "1.........4.....");
  CHECK(stated.play.notes_in(15) == (just(2) | just(3)));
  CHECK(stated.puzzle.layout == Layout{Shape::with_boxes(2, 2), kinds::antiknight().when_named()});
  CHECK(stated.drawing == Marks{mark::Shading{{12}, {255, 0, 0, 127}},
                                mark::Stroke{{{1.5F, 0.5F}, {2.5F, 1.5F}}, kClueGrey, 0.25F},
                                mark::Disc{{3, 1}, 0.5F, kWhite, kBlack, 2.0F / 64},
                                mark::Label{{3, 1}, "1 2", 0.25F, kBlack}, mark::Cage{{1, 5}, "7"}});
  CHECK(stated.unknown_keys.empty());
  CHECK(small_pad("global:['antidragon'],portals:[1]").unknown_keys ==
        std::vector<std::string>{"portals", "antidragon"});
}

TEST_CASE("the setter's solution is read from a SudokuPad link's metadata or from a cage") {
  const std::string digits = "1234341221434321";
  for (const std::string& fields :
       {"metadata:{solution:'" + digits + "'}", "metadata:{solution:" + digits + '}',
        "ca:[{v:'solution: " + digits + "'}]"})
    CHECK(to_text(small_pad(fields).setters_solution) == digits);
  CHECK(to_text(small_pad("metadata:{solution:'12?4341221434.21'}").setters_solution) == "12.4341221434.21");
  for (const std::string malformed : {"123", "1234341221434325", "0234341221434321", "????????????????"})
    CHECK(small_pad("metadata:{solution:'" + malformed + "'}").setters_solution.empty());
  const auto with_margin = [](const std::string& solution) {
    return read_setters_text("{ce:[[,,],[,,],[,,]],re:[[[1,1],[2,1]],[[1,2],[2,2]]],metadata:{solution:'" +
                             solution + "'}}")
        .setters_solution;
  };
  CHECK(with_margin(".x?.12.21") == Board{1, 2, 2, 1});
  CHECK(with_margin(".x9.12.21").empty());
}

TEST_CASE("a cage's label with a colon is a clue unless a word stands before it") {
  CHECK(small_pad("ca:[{v:'1:2',ce:[[0,0],[0,1]]},{v:'source: here',ce:[[0,0]]}]").drawing ==
        Marks{mark::Cage{{0, 1}, "1:2"}});
}

TEST_CASE("a cage without an outline only places a label") {
  const Marks drawing = small_pad("ca:[{ce:[[0,1]],v:13,outlineC:'#fff0'}]").drawing;
  REQUIRE(drawing.size() == 1);
  CHECK(std::holds_alternative<mark::Label>(drawing[0]));
}

TEST_CASE("a SudokuPad grid with a margin for its clues is found by its regions") {
  const StatedPuzzle stated = read_setters_text(
      "{ce:[[,{v:3},],[,{v:1},],[,,]],re:[[[1,1],[2,1]],[[1,2],[2,2]]],l:[{wp:[[1.5,1.5],[1.5,2.5]]}]}");
  CHECK(stated.puzzle.givens == Board{1, 0, 0, 0});
  CHECK(std::get<mark::Stroke>(stated.drawing.at(0)).spots.at(0) == Spot{0.5F, 0.5F});
  CHECK(std::get<mark::Label>(stated.drawing.at(1)).centre == Spot{0.5F, -0.5F});
  CHECK(read_setters_text("{ce:[[,,],[,,]]}").puzzle.layout.shape.span() == Place{2, 3});
}

TEST_CASE("every rule is worked out again from its drawing and its sentence in SudokuPad's format") {
  for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(2)) {
    const Verdict verdict = judge_stated(read_sudokupad(only_drawn({puzzle})));
    INFO(variant_name(puzzle.layout), ": ", verdict.rules_advice);
    CHECK(verdict.solution == puzzle.solution);
    CHECK(variant_name(verdict.puzzle.layout) == variant_name(puzzle.layout));
  }
}

TEST_CASE("a samurai is exported to SudokuPad and read back") {
  const std::array mix = {&kinds::thermo()};
  const GeneratedPuzzle puzzle = generate_variant({Shape::samurai()}, mix, 1, 200);
  const std::string link = sudokupad_link({puzzle});
  CHECK(link.starts_with("https://sudokupad.app/scl"));
  const Verdict verdict = judge_stated(read_link(link_in(link)));
  CHECK(verdict.status == Status::kSolved);
  CHECK(verdict.puzzle == puzzle);
}

}  // namespace lens::test
