#include "judge/meaning.hpp"

#include <doctest/doctest.h>

#include "judge/joined_strokes.hpp"
#include "puzzle/rules/list.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

constexpr Colour kGreenLine{90, 230, 90};
constexpr Colour kPurpleLine{190, 90, 240};

mark::Stroke line_through(const std::vector<Cell>& cells, Colour colour, float width = 0.15F) {
  return {middles_of(Shape(), cells), colour, width};
}

Meaning likeliest(const Marks& marks, const std::string& text = "") {
  return meanings_of(marks, Layout(), Testimony({.heading = {.rules_text = text}}), 10).at(0);
}

void check_means(const Marks& marks, const std::string& text, const std::string& clues) {
  const Meaning meaning = likeliest(marks, text);
  INFO(clues);
  CHECK(meaning.layout == puzzle_from(clues).layout);
  CHECK(meaning.assumptions.empty());
  CHECK(meaning.unexplained.empty());
}

}  // namespace

TEST_CASE("lines mean what their colours usually do, unless the words say otherwise") {
  const Marks marks = {line_through({0, 1, 2}, kGreenLine), line_through({9, 10}, kPurpleLine)};
  check_means(marks, "", "whispers: r1c1 r1c2 r1c3\nrenban: r2c1 r2c2");
  check_means(marks, "Green lines are renbans. Along purple lines, neighbours differ by at least 3.",
              "renban: r1c1 r1c2 r1c3\nwhispers: 3 r2c1 r2c2");
  check_means(marks, "Each line is a palindrome.", "palindrome: r1c1 r1c2 r1c3\npalindrome: r2c1 r2c2");
}

TEST_CASE("a thermometer may be drawn backwards, from its middle or with a branch") {
  const auto tube = [](const std::vector<Cell>& cells) { return line_through(cells, kClueGrey, 0.3F); };
  const mark::Disc bulb{{1.5F, 1.5F}, 0.8F, kClueGrey};
  check_means({tube({12, 10}), bulb}, "", "thermo: r2c2 r2c3 r2c4");
  check_means({tube({9, 10, 11}), bulb, bulb}, "", "thermo: r2c2 r2c3\nthermo: r2c2 r2c1");
  check_means({tube({20, 11}), tube({10, 12}), bulb}, "", "thermo: r2c2 r2c3 r2c4\nthermo: r2c2 r2c3 r3c3");
}

TEST_CASE("an odd circle on a line is no part of it") {
  const mark::Disc ring{{0.5F, 0.5F}, 0.8F, kWhite, kClueGrey};
  mark::Disc other = ring;
  other.centre.x = 4.5F;
  check_means({mark::Stroke{{{0.9F, 0.5F}, {4.1F, 0.5F}}, kClueGrey, 0.03F}, ring, other,
               mark::Disc{{2.5F, 0.5F}, 0.7F, kClueGrey}},
              "Grey circles are odd. Digits on a line lie between those in the circles at its ends.",
              "between: r1c1 r1c2 r1c3 r1c4 r1c5\noddeven: odd r1c3");
}

TEST_CASE("a bare number outside the grid means nothing until it is named") {
  const Marks marks = {mark::Label{{-0.5F, 1.5F}, "12", 0.5F, kBlack}};
  CHECK(likeliest(marks).unexplained == std::vector{0});
  check_means(marks, "Sandwich rules apply.", "sandwich: 12 r2c1 r2c2");
  check_means(marks, "Clues outside give the sum of the first X digits.", "xsum: 12 r2c1 r2c2");
}

TEST_CASE("marks that no rule draws stay unexplained") {
  const Meaning meaning = likeliest({mark::Stroke{{{0.5F, 0.5F}, {2.5F, 1.5F}}, kClueGrey, 0.3F},
                                     mark::Cage{{0, 1}, "x"}, mark::Shading{{0, 10, 20}}});
  CHECK(meaning.layout.rules.empty());
  CHECK(meaning.unexplained == std::vector{0, 1, 2});
}

TEST_CASE("like lines that end on one another are joined, and those that only cross are not") {
  const Marks crossing = {line_through({9, 10, 11}, kGreenLine), line_through({1, 10, 19}, kGreenLine),
                          line_through({11, 12}, kPurpleLine)};
  CHECK(with_strokes_joined(crossing, Shape()) == crossing);
  CHECK(with_strokes_joined({line_through({1, 0}, kGreenLine), line_through({2, 1}, kGreenLine)}, Shape()) ==
        Marks{line_through({0, 1, 2}, kGreenLine)});
  CHECK(with_strokes_joined({line_through({0, 1, 2}, kGreenLine), line_through({10, 1}, kGreenLine)},
                            Shape()) == Marks{line_through({0, 1, 2, 1, 10}, kGreenLine)});
}

}  // namespace lens::test
