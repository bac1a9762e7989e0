// Whatever the program writes, it reads back: every format, on every shape, with every rule.

#include <doctest/doctest.h>

#include <algorithm>

#include "formats/any_text.hpp"
#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "judge/meaning.hpp"
#include "judge/testimony.hpp"
#include "library/saved_puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/words.hpp"
#include "solve/generator.hpp"

namespace lens::test {
namespace {

std::vector<Layout> bare_layouts() {
  const auto boxless = [](int size) {
    return Shape::with_regions(size, std::vector(static_cast<std::size_t>(size) * size, Shape::kNoRegion));
  };
  return {{},
          {Shape::with_boxes(2, 2)},
          {.shape = Shape::with_boxes(2, 2), .alphabet = Alphabet::kFromZero},
          {boxless(5)},
          {Shape::with_boxes(2, 3)},
          {Shape::with_boxes(3, 2)},
          generate_jigsaw({Shape::with_boxes(2, 3)}, 1),
          {Shape::with_boxes(2, 4)},
          generate_jigsaw({}, 2),
          {boxless(9)},
          {Shape::with_boxes(2, 5)},
          {.shape = Shape::with_boxes(3, 4), .alphabet = Alphabet::kNumbers},
          {.shape = Shape::with_boxes(4, 4), .alphabet = Alphabet::kFromZero},
          {Shape::with_boxes(4, 4)},
          {Shape::samurai()},
          {Shape::overlapping(2, 3, {{0, 0}, {4, 3}})},
          {Shape::with_boxes(2, 2).with_size(6)},
          {Shape::with_cells(6, {{0, 1}, {0, 2}, {0, 4}, {2, 0}, {2, 1}, {2, 2}}, {0, 0, -1, 1, 1, 1}),
           {},
           Alphabet::kFromZero}};
}

// A third of the cells are given, and the rest hold the player's work.
StatedPuzzle half_played(const Layout& layout, const Board& solution, std::mt19937& random) {
  StatedPuzzle stated{{layout, Board(solution.size())},
                      {"Caf\u00E9 \"9\" \\ \U0001F9E9", "Ann & Bo", rules_text_of(layout)}};
  Play& play = stated.play = played({}, {}, stated.puzzle.givens);
  for (std::size_t cell = 0; cell < solution.size(); ++cell) {
    const auto use = random() % 6;
    if (use < 2) stated.puzzle.givens[cell] = solution[cell];
    if (use == 2) play.entries[cell] = 1 + random() % layout.size();
    if (use == 3) play.centre_notes[cell] = random() & values_up_to(layout.size());
    if (use == 4) play.corner_notes[cell] = random() & values_up_to(layout.size());
    if (use == 5) play.colours[cell] = random() & values_up_to(Play::kColourCount);
  }
  return stated;
}

// Each shape by itself, and with each kind of rule that it has room for.
const std::vector<StatedPuzzle>& samples() {
  static const std::vector<StatedPuzzle> all = [] {
    std::mt19937 random(1);
    std::vector<StatedPuzzle> made;
    for (const Layout& bare : bare_layouts()) {
      const Board solution = generate_puzzle(bare, random(), bare.cell_count()).solution;
      made.push_back(half_played(bare, solution, random));
      for (const RuleKind* kind : rule_kinds()) {
        if (bare.shape.grids().empty() && kind->info.reads == Reads::kDigits)
          continue;  // some invent only for a grid
        std::vector<Rule> rules =
            kind->when_named().empty() ? kind->invent(bare.shape, solution, random) : kind->when_named();
        std::erase_if(rules, [&](const Rule& rule) {
          const bool says_nothing = kind == &kinds::candidates() && std::ssize(rule.numbers) == bare.size();
          return says_nothing || !fault_of(rule, bare.shape).empty();
        });
        Layout layout = bare;
        layout.add(rules);
        if (!rules.empty()) made.push_back(half_played(layout, solution, random));
      }
    }
    return made;
  }();
  REQUIRE(all.size() > 400);
  return all;
}

StatedPuzzle read_back(const std::string& text) {
  const std::vector<ParsedPuzzle> found = parse_any_text(text);
  REQUIRE(found.size() == 1);
  REQUIRE(found[0].error == "");
  return found[0];
}

std::string description_of(const StatedPuzzle& sample) {
  return variant_name(sample.puzzle.layout) + " of size " + std::to_string(sample.puzzle.layout.size());
}

}  // namespace

TEST_CASE("plain text is read back as the same puzzle") {
  for (const StatedPuzzle& sample : samples()) {
    INFO(description_of(sample));
    CHECK(read_back(write_puzzle(sample.puzzle)).puzzle == sample.puzzle);
  }
}

TEST_CASE("JSON is read back as the same puzzle, with its words and all of the player's work") {
  for (const StatedPuzzle& sample : samples()) {
    INFO(description_of(sample));
    StatedPuzzle back = read_back(stated_json(sample).dump());
    back.play = played(back.play, {}, back.puzzle.givens);
    CHECK(back == sample);
  }
}

TEST_CASE("a record of the library is read back as it was") {
  for (const StatedPuzzle& sample : samples()) {
    INFO(description_of(sample));
    SavedPuzzle saved{.stated = sample, .puzzle = sample.puzzle};
    saved.stated.play.colours.clear();  // which only come from typing
    CHECK(from_record(to_record(saved)) == saved);
  }
}

TEST_CASE("a SudokuPad link is read back as the same puzzle, with its words, digits and notes") {
  for (const StatedPuzzle& sample : samples()) {
    INFO(description_of(sample));
    const StatedPuzzle back = read_back(sudokupad_link(sample));
    const Evidence evidence = evidence_of(back, {});
    const Layout layout =
        back.names_rules ? back.puzzle.layout
                         : meanings_of(back.drawing, back.puzzle.layout, Testimony(evidence), 1).at(0).layout;
    CHECK(layout.shape == sample.puzzle.layout.shape);
    CHECK(std::ranges::is_permutation(layout.rules, sample.puzzle.layout.rules));
    CHECK(back.puzzle.givens == sample.puzzle.givens);
    CHECK(back.heading == sample.heading);
    CHECK(back.play == Play{sample.play.entries, sample.play.centre_notes, sample.play.corner_notes});
    CHECK(back.unknown_keys.empty());
  }
}

}  // namespace lens::test
