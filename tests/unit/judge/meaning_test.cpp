#include "judge/meaning.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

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

TEST_CASE("a bulb may be darker than its tube where the words speak of thermometers") {
  const Marks marks = {line_through({0, 1, 2}, kClueGrey, 0.3F),
                       mark::Disc{{0.5F, 0.5F}, 0.8F, {153, 153, 153}}};
  check_means(marks, "Digits rise along thermometers.", "thermo: r1c1 r1c2 r1c3");
  check_means(marks, "Grey lines are palindromes. Circles are odd.",
              "oddeven: odd r1c1\npalindrome: r1c1 r1c2 r1c3");
}

TEST_CASE("a branch that is drawn back along its thermometer leaves it where they part") {
  const auto tube = [](const std::vector<Cell>& cells) { return line_through(cells, kClueGrey, 0.3F); };
  check_means({tube({0, 1, 2}), tube({2, 1, 10}), mark::Disc{{0.5F, 0.5F}, 0.8F, kClueGrey}}, "Slow thermos.",
              "slowthermo: r1c1 r1c2 r1c3\nslowthermo: r1c1 r1c2 r2c2");
}

TEST_CASE("words may give a line two rules, or one for each run of its cells") {
  const Marks marks = {line_through({0, 1, 2, 3}, kGreenLine)};
  check_means(marks, "Green lines are both renbans and zipper lines.",
              "renban: r1c1 r1c2 r1c3 r1c4\nzipper: r1c1 r1c2 r1c3 r1c4");
  check_means(marks, "Each run of three cells on a line holds a set of consecutive digits.",
              "renban: r1c1 r1c2 r1c3\nrenban: r1c2 r1c3 r1c4");
}

TEST_CASE("a line that a whole rules text passes over is first taken for decoration") {
  CHECK(likeliest({line_through({0, 1, 2}, kGreenLine)}, "Killer cages.").layout.rules.empty());
}

TEST_CASE("a negative constraint bans only what its sentence names") {
  check_means({}, "All Xs are given.", "all-xv: 10");
}

TEST_CASE("a minimum beside a maximum is read only if a chevron compares them") {
  const Layout layout =
      puzzle_from("minmax: minimum r1c1\nminmax: minimum r1c2\nminmax: minimum r2c1\nminmax: maximum r1c3")
          .layout;
  const auto drawn_without_chevrons_at = [&](const std::vector<Spot>& borders) {
    Marks marks = {mark::Shading{{0, 1, 2, 9}}};
    for (const Mark& mark : draw_rules(layout)) {
      const auto* sign = std::get_if<mark::Stroke>(&mark);
      const auto is_at = [&](Spot spot) {
        return std::hypot(sign->spots[1].x - spot.x, sign->spots[1].y - spot.y) < 0.2F;
      };
      if (sign != nullptr && std::ranges::none_of(borders, is_at)) marks.push_back(mark);
    }
    return marks;
  };
  CHECK(std::ranges::is_permutation(likeliest(drawn_without_chevrons_at({{1, 0.5F}, {0.5F, 1}})).layout.rules,
                                    layout.rules));
  CHECK(likeliest(drawn_without_chevrons_at({{2, 0.5F}})).layout.rules.empty());
}

TEST_CASE("lines that turn where they cross may be read as going straight on") {
  const Marks straight = with_strokes_joined(
      {line_through({9, 10, 19}, kGreenLine), line_through({1, 10, 11}, kGreenLine)}, Shape());
  const Layout layout = likeliest(straight).layout;
  REQUIRE(layout.rules.size() == 2);
  for (const Rule& line : layout.rules) CHECK(line.cells.front() + line.cells.back() == 2 * 10);
}

TEST_CASE("a region sum line that forks has one sum for all that it covers in a box") {
  const Marks joined =
      with_strokes_joined({line_through({1, 2, 3}, kGreenLine), line_through({2, 11}, kGreenLine)}, Shape());
  const Layout layout = likeliest(joined, "Green lines are region sum lines.").layout;
  REQUIRE(layout.rules.size() == 1);
  Board board(81);
  board[1] = 1;
  board[2] = 2;
  board[11] = 4;
  board[3] = 7;
  CHECK(kinds::regionsum().holds(layout.rules[0], layout, board));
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
