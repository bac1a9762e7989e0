#include "formats/any_text.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <sstream>

#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "solve/generator.hpp"

namespace lens::test {
namespace {

struct ThreePuzzles {
  std::vector<GeneratedPuzzle> puzzles = {generate_puzzle({}, 1, 30), generate_puzzle({}, 2, 30),
                                          generate_puzzle({}, 3, 30)};

  // `pattern` has {a} to {c} for their digits, {A} to {C} for their links, {x} to {z} for their JSON, {s} for
  // the first one's solution and {rows} for its rows. The result has a letter for each puzzle and ! for each
  // error.
  [[nodiscard]] std::string read(std::string_view pattern) const {
    const auto digits = [&](int index) { return to_text(puzzles[index].givens); };
    const auto link = [&](int index) { return sudokupad_link({puzzles[index]}); };
    const auto json = [&](int index) { return stated_json({puzzles[index]}).dump(); };
    std::string rows;
    for (std::size_t start = 0; start < 81; start += 9) rows += digits(0).substr(start, 9) + '\n';
    std::istringstream text(fmt::format(
        fmt::runtime(pattern), fmt::arg("a", digits(0)), fmt::arg("b", digits(1)), fmt::arg("c", digits(2)),
        fmt::arg("A", link(0)), fmt::arg("B", link(1)), fmt::arg("C", link(2)), fmt::arg("x", json(0)),
        fmt::arg("y", json(1)), fmt::arg("z", json(2)), fmt::arg("s", to_text(puzzles[0].solution)),
        fmt::arg("rows", rows)));
    std::string found;
    read_any_text(text, [&](const ParsedPuzzle& parsed) {
      const auto index = std::ranges::find(puzzles, parsed.puzzle.givens, &Puzzle::givens) - puzzles.begin();
      found += parsed.error.empty() ? "abc?"[index] : '!';
    });
    return found;
  }
};

}  // namespace

TEST_CASE_FIXTURE(ThreePuzzles, "every puzzle on a line or in an array gets an answer or an error") {
  for (const char* all :
       {"{a},{b},{c}", "{a} {b}\t{c} # three", R"(["{a}", "{b}", "{c}"])", "{A} {B}, {C}", "{A} {b} {C}",
        R"(["{A}","{B}","{C}"])", "[{x},{y},{z}]", "[\r\n  {x},\r\n  {y},\r\n  {z}\r\n]\r\n",
        "[\n{x},\n{y},\n{z}\n]", R"([{x},"{b}","{C}"])", "{a},{s},{b},{c}", "{s} {a}\n{b}\n{c}",
        "{a},{A}\n{b} https://example.org/2\n{c} https://sudokupad.app/abc"}) {
    INFO(all);
    CHECK(read(all) == "abc");
  }
  CHECK(read("{a},{b}5,{c}") == "a!c");
  CHECK(read(R"(["{a}","abc",5,null,"{c}"])") == "a!!!c");
  CHECK(read("{a} ..3.2.6..9..3.5..1..18.64....8") == "a!");
  CHECK(read(R"(["{a}","..3.2.6..9..3.5..1..18.64....8)") == "a!");
  CHECK(read(R"([{x},7,{{"size":9}},{z}])") == "a!!c");
  CHECK(read("{A} https://example.org/p {C}") == "a!c");
  CHECK(read("1.3.3..2.1.34..1 .23.3..2.1.34..1") == "??");
  CHECK(read("{a} 1234567812345678 4.2") == "a");
}

TEST_CASE_FIXTURE(ThreePuzzles, "a link that cannot be opened is an error, unless it credits a grid") {
  CHECK(read("{A}\nhttps://sudokupad.app/abc\nhttps://example.org/p#m=solve\n{B}") == "a!!b");
  CHECK(read("One\nhttps://sudokupad.app/abc\nTwo\n{B}") == "!b");
  CHECK(read("{a}\nhttps://example.org/p\n{b}\nhttps://sudokupad.app/abc") == "a!b!");
  for (const char* credited :
       {"https://sudokupad.app/abc\n{rows}", "https://example.org/p\nA title\n\n{a}",
        "{rows}https://example.org/p", "{a}\nFrom https://example.org/p", "# https://example.org/p\n{A}"}) {
    INFO(credited);
    CHECK(read(credited) == "a");
  }
}

TEST_CASE_FIXTURE(ThreePuzzles, "a line beyond the limit is refused before it is read to its end") {
  std::istringstream text(to_text(puzzles[0].givens) + '\n' + std::string(20'000'000, '1'));
  std::vector<ParsedPuzzle> found;
  read_any_text(text, [&](const ParsedPuzzle& parsed) { found.push_back(parsed); });
  REQUIRE(found.size() == 2);
  CHECK(found[0].puzzle.givens == puzzles[0].givens);
  CHECK(found[1].error.starts_with("line 2: it is longer than the limit of 2 MB"));
  CHECK(text.tellg() < 3'000'000);
}

TEST_CASE_FIXTURE(ThreePuzzles, "a title is put on one line, and a long one is cut between two characters") {
  std::string accents;
  for (int count = 0; count < 5000; ++count) accents += "\u00E9";
  const Heading heading =
      parse_any_text(sudokupad_link({puzzles[0], {" One\r\n\ttwo\n", accents}})).at(0).heading;
  CHECK(heading.title == "One two");
  CHECK(heading.author == accents.substr(0, 400) + "\u2026");
}

TEST_CASE_FIXTURE(ThreePuzzles, "a solution that was only the setter's is read back as that") {
  Json json = stated_json({puzzles[0]});
  json["solution"] = to_text(puzzles[0].solution);
  CHECK(parse_any_text(json.dump()).at(0).setters_solution.empty());
  json["solution_from"] = "setter";
  CHECK(parse_any_text(json.dump()).at(0).setters_solution == puzzles[0].solution);
}

}  // namespace lens::test
