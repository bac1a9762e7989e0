// Links as setters publish them, with other shapes, other digits and things to find: from the drawing and the
// words to the answer.

#include <doctest/doctest.h>

#include <algorithm>

#include "formats/any_text.hpp"
#include "judge/judge.hpp"
#include "judge/words/rules_text.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/words.hpp"
#include "solve/generator.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

StatedPuzzle published(const Puzzle& puzzle, const std::string& rules_text) {
  const std::vector<ParsedPuzzle> found =
      parse_any_text(test::only_drawn({puzzle, {.rules_text = rules_text}}).dump());
  REQUIRE(found.size() == 1);
  REQUIRE(found[0].error == "");
  return found[0];
}

void check_worked_out(const GeneratedPuzzle& made, const std::string& rules_text) {
  const Verdict verdict = judge_stated(published(made, rules_text));
  INFO(rules_text, " ", verdict.rules_advice);
  CHECK(verdict.is_worked_out());
  CHECK(verdict.puzzle.layout.shape == made.layout.shape);
  CHECK(variant_name(verdict.puzzle.layout) == variant_name(made.layout));
  CHECK(to_text(verdict.solution, verdict.puzzle.layout.alphabet) ==
        to_text(made.solution, made.layout.alphabet));
}

GeneratedPuzzle variant_of(const Layout& layout, const std::vector<const RuleKind*>& kinds) {
  return generate_variant(layout, kinds, 3, 0);
}

}  // namespace

TEST_CASE("grids that overlap are told from their boxes") {
  const std::vector<Place> overlaps[] = {
      {{0, 0}, {6, 6}},
      {{0, 0}, {0, 3}, {3, 0}, {3, 3}},
      {{0, 6}, {6, 0}, {6, 12}, {12, 6}},
      {{0, 0}, {0, 12}, {0, 24}, {6, 6}, {6, 18}, {12, 0}, {12, 12}, {12, 24}}};
  for (const std::vector<Place>& grids : overlaps) {
    const Layout layout{Shape::overlapping(3, 3, grids)};
    check_worked_out(generate_puzzle(layout, 1, layout.cell_count() * 3 / 4), rules_text_of(layout));
  }
}

TEST_CASE("a grid that is not square, or has more digits than rows, is solved") {
  const std::vector<int> boxes = Shape().regions();
  const Layout wide{Shape::with_cells(9, places_within({6, 9}), {boxes.begin(), boxes.begin() + 54})};
  check_worked_out(variant_of(wide, {&kinds::thermo()}),
                   rules_text_of(wide) + " Digits rise along thermometers.");
  const Layout chosen{Shape::with_boxes(2, 3).with_size(9)};
  check_worked_out(variant_of(chosen, {&kinds::digit_set(), &kinds::killer()}),
                   "Choose six digits from 1 to 9. Place those six digits once each in every row, column and "
                   "box. Digits in a cage do not repeat, and sum to its clue.");
}

TEST_CASE("with the digits from 0, sums count from 0 too") {
  const GeneratedPuzzle made =
      variant_of({Shape::with_boxes(2, 3), {}, Alphabet::kFromZero}, {&kinds::killer()});
  const Rule& cage =
      *std::ranges::find_if(made.layout.rules, [](const Rule& rule) { return rule.number().has_value(); });
  int sum = 0;
  for (const Cell cell : cage.cells) sum += symbol_of(made.solution[cell], made.layout.alphabet) - '0';
  CHECK(cage.number() == sum);
  const std::string text =
      "Put the digits 0-5 once each in every row, column and box. Digits in a cage sum to its clue. ";
  check_worked_out(made, text);

  // Nothing says which digits an odd cell allows there.
  Puzzle with_circle = made;
  with_circle.layout.add({{&kinds::oddeven(), 0, {}, {0}}});
  const Verdict verdict = judge_stated(published(with_circle, text + "A digit in a grey circle is odd."));
  CHECK(verdict.status == Status::kUnsupported);
  CHECK_FALSE(verdict.guess);
}

TEST_CASE("what a rule hides is stated in words, and read back from them") {
  const Shape six = Shape::with_boxes(2, 3);
  std::vector<GeneratedPuzzle> all = {variant_of({six}, {&kinds::doublers(), &kinds::arrow()}),
                                      variant_of({six}, {&kinds::yin_yang(), &kinds::area_sums()}),
                                      variant_of({Shape::with_regions(5, std::vector(25, Shape::kNoRegion))},
                                                 {&kinds::chaos_construction(), &kinds::area_sight()})};
  for (int form = 0; form < std::ssize(kinds::value_modifiers().info.forms); ++form)
    all.push_back(variant_of({six, {{&kinds::value_modifiers(), form}}}, {&kinds::thermo()}));
  for (const GeneratedPuzzle& made : all) check_worked_out(made, rules_text_of(made.layout));
}

TEST_CASE("doublers are not assumed where the words leave a part out, or apply them otherwise") {
  const GeneratedPuzzle made = variant_of({Shape::with_boxes(2, 3)}, {&kinds::doublers(), &kinds::killer()});
  const std::string where = "Each row, column and box has one doubler. ";
  const std::string which = "Each digit is doubled once. ";
  const std::string sums = "Values in a cage sum to its clue. ";
  check_worked_out(made, where + which + sums + "Digits may not repeat in a cage, but values may.");
  const std::string texts[] = {
      where + sums, where + which + sums + "Values may not repeat in a cage.",
      where + which + sums + "A doubler counts as three times its digit.",
      where + which + sums + "A doubler counts as twice its digit for the purpose of arrows."};
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(judge_stated(published(made, text)).status == Status::kUnsupported);
  }
}

TEST_CASE("words that the solver would take in another sense are not understood") {
  const auto is_understood = [](const std::string& text) {
    return std::ranges::count(read_rules_text(text, 9), Remark::Grasp::kNotUnderstood, &Remark::grasp) == 0;
  };
  const std::string doublers = "Each row, column and box has one doubler. Each digit is doubled once. ";
  const std::string cold =
      "Each row, column and box has one cold cell. Each digit appears in one cold cell. ";
  const std::string green = doublers + "A doubler counts as twice its digit for the purpose of green lines. ";
  const std::string yin_yang = std::string(kinds::yin_yang().info.meaning) + " ";
  const std::string negating = "Shaded digits count as positive, and unshaded digits count as negative.";
  const std::string count = "A digit in a circle counts the odd digits on the line attached to it";
  const std::string indexing = "Digits in columns 1, 5 and 9 indicate the position of ";
  const std::pair<std::string, std::string> right_and_other[] = {
      {doublers + "Values along an arrow sum to the value in its circle.",
       doublers + "Values along an arrow sum to the digit in its circle."},
      {green + "Neighbours on a green line differ by at least 5.",
       green + "Neighbours on a red line differ by at least 5."},
      {cold + "A cold cell counts as its digit minus 1.", cold + "A cold cell counts as 0."},
      {yin_yang + negating, negating},
      {yin_yang + "Each cage is entirely one colour.", "Each cage is entirely one colour."},
      {"Each cage lies entirely within one region.", yin_yang + "Each cage lies entirely within one region."},
      {count + ", including itself.", count + "."},
      {indexing + "1, 5 and 9 respectively.", indexing + "9, 5 and 1 respectively."},
      {"Normal sudoku rules apply (1-9).", "Normal sudoku rules apply (0-8)."},
      {"Sudoku 12-13", "Sudoku 2-10"}};
  for (const auto& pair : right_and_other) {
    INFO(pair.first, " / ", pair.second);
    CHECK(is_understood(pair.first));
    CHECK_FALSE(is_understood(pair.second));
  }
}

TEST_CASE("a heading that describes no shape is refused with the cause") {
  const std::pair<std::string, std::string> headings[] = {
      {"overlap: r3c3\nsize: 4", "a single grid starts at r1c1"},
      {"overlap: r1c1 r1c1\nsize: 4", "two grids start at r1c1"},
      {"symbols: 0-3", "write 0-F"},
      {"outline: ####/####/####/####\nsize: 4", "x for a cell"},
      {"outline: xxxxxxxx/xxxxxxxx\nsize: 17", "must be 1 to 16, not 17"},
      {"outline: xxxxxxxx/xxxxxxxx\nsize: 4\nregions: 1111122222......", "at most 4 cells, not 5"}};
  for (const auto& heading : headings) {
    const std::vector<ParsedPuzzle> found = parse_any_text(heading.first + "\n1.3....2.1..3...\n");
    INFO(heading.first);
    REQUIRE_FALSE(found.empty());
    INFO(found[0].error);
    CHECK(found[0].error.find(heading.second) != std::string::npos);
  }
}

TEST_CASE("the words may give a killer cage of f-puzzles another measure") {
  GeneratedPuzzle made = generate_puzzle({Shape::with_boxes(2, 2)}, 1, 16);
  // The format refuses a sum above 10 on this grid.
  for (Cell cell = 0; cell < 4; ++cell) {
    made.layout.add({{&kinds::killer(),
                      0,
                      {std::min(made.solution[cell] * made.solution[cell + 4], 10)},
                      {cell, cell + 4}}});
    if (made.layout.rules.back().number() == 10) made.layout.rules.pop_back();
    made.givens[cell] = 0;
  }
  const Verdict verdict =
      judge_stated({made, {.rules_text = "Digits in a cage multiply to the number in its corner."}});
  CHECK(verdict.is_worked_out());
  CHECK(variant_name(verdict.puzzle.layout) == "cage-property");
  CHECK(verdict.solution == made.solution);
}

TEST_CASE("a line with rounded corners visits the cells that a sharp one does") {
  const std::vector<Spot> rounded = {{0.5F, 0.5F},   {1, 0.5F}, {1.22F, 0.53F}, {1.38F, 0.62F},
                                     {1.47F, 0.78F}, {1.5F, 1}, {1.5F, 2.5F}};
  CHECK(cells_along(Shape(), rounded) == std::vector{0, 1, 10, 19});
  const std::vector<Spot> along_borders = {{0.5F, 0.5F}, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {4.5F, 0.5F}};
  CHECK_FALSE(cells_along(Shape(), along_borders));
}

}  // namespace lens::test
