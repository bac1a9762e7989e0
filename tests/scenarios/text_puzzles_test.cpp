#include <doctest/doctest.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/puzzle_text.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "formats/text_lines.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "overlay/board_picture.hpp"
#include "puzzle/rules/list.hpp"
#include "support/process.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {

TEST_CASE("explain prints a rated path whose placements fill the grid") {
  const GeneratedPuzzle puzzle = generate_puzzle(Layout(), 3, 0);
  const Finished run = run_lens({"explain", to_text(puzzle.givens), std::string(81, '.'), "--json"});
  const std::vector<std::string_view> lines = words_of(run.out, "\n");
  CHECK(run.status == 1);
  REQUIRE(lines.size() == 2);
  const auto story = nlohmann::json::parse(lines[0]);
  Board board = puzzle.givens;
  double hardest = 0;
  for (const auto& step : story.at("steps")) {
    hardest = std::max(hardest, step.at("rating").get<double>());
    for (const auto& placement : step.at("placements")) {
      const std::string name = placement[0];
      board[9 * (name[1] - '1') + name[3] - '1'] = placement[1];
    }
  }
  CHECK(board == puzzle.solution);
  CHECK(story.at("rating") == hardest);
  const auto open = nlohmann::json::parse(lines[1]);
  CHECK(open.at("status") == "multiple_solutions");
  CHECK(open.at("rating").is_null());
  CHECK(open.at("steps").empty());

  CHECK(run_lens({"explain", "123434122143432."}).out ==
        "123434122143432.\n"
        "  Difficulty: easy (1.0)\n"
        "  1. Full House (1.0): r4c4 is the last empty cell of row 4, so it takes the one digit that is "
        "missing there. r4c4 is 1.\n"
        "  1 2 | 3 4\n  3 4 | 1 2\n  ----+----\n  2 1 | 4 3\n  4 3 | 2 1\n\n");
}

TEST_CASE("solve reads every kind of puzzle as text, and again from the JSON that describes it") {
  const ScratchFolder folder;
  std::vector<GeneratedPuzzle> puzzles = puzzles_of_every_kind(0);
  puzzles.erase(puzzles.begin());
  std::string text;
  for (const GeneratedPuzzle& puzzle : puzzles) text += write_puzzle(puzzle);
  write_file(folder / "puzzles.txt", text);
  const Finished run = run_lens({"solve", "--json"}, folder / "puzzles.txt");
  const std::vector<std::string_view> lines = words_of(run.out, "\n");
  REQUIRE(lines.size() == puzzles.size());

  nlohmann::json scan = {{"source", "page.jpg"}};
  for (std::size_t index = 0; index < lines.size(); ++index) {
    auto grid = nlohmann::json::parse(lines[index]);
    CHECK(grid.at("solution") == to_text(puzzles[index].solution, puzzles[index].layout.alphabet));
    CHECK(grid.at("variant") == variant_name(puzzles[index].layout));
    grid["givens"] = grid.at("puzzle");
    grid.erase("puzzle");
    scan["grids"].push_back(grid);
  }
  write_file(folder / "scan.json", fmt::format("```json\n{}\r\n{}\n```\n", scan.dump(), scan.dump(2)));
  CHECK(run_lens({"solve", "--json", folder / "scan.json"}).out == run.out + run.out);
}

TEST_CASE("solve reads the five grids that scan prints for a samurai as one puzzle") {
  const ScratchFolder folder;
  const GeneratedPuzzle puzzle = generate_puzzle({Shape::samurai()}, 1, 170);
  CpuPainter painter;
  write_file(folder / "a.png",
             encode_picture(puzzle_picture(puzzle, {}, {}, 32, 30, painter).pixels, "a.png"));
  nlohmann::json scan = nlohmann::json::parse(run_lens({"scan", "--json", folder / "a.png"}).out);
  const nlohmann::json solved = nlohmann::json::parse(run_lens({"solve", "--json", scan.dump()}).out);
  CHECK(solved.at("puzzle") == to_text(puzzle.givens));
  CHECK(solved.at("solution") == to_text(puzzle.solution));
  scan["grids"].erase(2);
  CHECK(run_lens({"solve", scan.dump()}).err.find("give all 5 grids together") != std::string::npos);
}

TEST_CASE("what scan prints for grids that overlap and have clues is read back whole") {
  const ScratchFolder folder;
  const Shape shape = Shape::overlapping(3, 3, {{0, 0}, {6, 6}});
  const GeneratedPuzzle puzzle = generate_variant({shape}, std::array{&kinds::thermo()}, 1, 30);
  CpuPainter painter;
  write_file(
      folder / "a.png",
      encode_picture(puzzle_picture(puzzle, draw_rules(puzzle.layout), {}, 60, 30, painter).pixels, "a.png"));
  const Json scan = Json::parse(run_lens({"scan", "--json", folder / "a.png"}).out);
  CHECK(scan.at("grids").at(1).at("part") == Json{{"puzzle", 0}, {"row", 6}, {"column", 6}});
  const Json solved = Json::parse(run_lens({"solve", "--json", scan.dump()}).out);
  CHECK(solved.at("variant") == "overlapping+thermo");
  CHECK(solved.at("solution") == to_text(puzzle.solution));
}

TEST_CASE("solve opens links, takes rules from its flags, and exports them") {
  const std::array mix = {&kinds::antiknight(), &kinds::thermo()};
  const GeneratedPuzzle puzzle = generate_variant(Layout(), mix, 1, 0);
  Puzzle drawn = puzzle;
  drawn.layout.remove(kinds::antiknight());
  const std::string link =
      packed_link("https://sudokupad.app/scl", only_drawn({drawn, {"Steeds", "Ann", " "}}).dump());
  const std::string solution = to_text(puzzle.solution);

  const Finished unaided = run_lens({"solve", "--json", link});
  CHECK(unaided.status == 1);
  const Json guessed = Json::parse(unaided.out);
  CHECK(guessed.at("solution").is_null());
  CHECK(guessed.at("guess") == Json{{"variant", "antiknight+thermo"}, {"solution", solution}});
  CHECK(guessed.at("title") == "Steeds");

  CHECK(Json::parse(run_lens({"explain", "--json", "--rules-text", "Anti-knight rules apply.", link}).out)
            .at("solution") == solution);
  const Json told =
      Json::parse(run_lens({"solve", "--json", "--links", "--rules", "thermo,antiknight", link}).out);
  const Json again = Json::parse(run_lens({"solve", "--json", told.at("links").at("sudokupad")}).out);
  CHECK(again.at("solution") == solution);
  CHECK(again.at("author") == "Ann");

  CHECK(run_lens({"solve", "--rules", "thermal", link}).err.find("there is no rule \"thermal\"") !=
        std::string::npos);
  const Finished short_link = run_lens({"solve", "https://sudokupad.app/x7hd2k9"});
  CHECK(short_link.status == 2);
  CHECK(short_link.err.find("short link") != std::string::npos);
}

TEST_CASE("solve names what is wrong with a grid in JSON") {
  for (const auto& bad : std::vector<std::pair<std::string, std::string>>{
           {R"({"grids": []})", "line 1: it holds no grid"},
           {R"({"grids": [)", "line 1: it is not valid JSON"},
           {R"({"grids": [{"status": "unsupported"}]})",
            "line 1: the grid has rules that this program does not know"},
           {R"({"size": 4, "givens": "12"})", "line 1: `givens` has 2 cells, not 16"},
           {R"({"size": 99, "givens": ""})", "line 1: the size must be 1 to 16, not 99"},
           {R"({"size": 4, "givens": "", "regions": "1111222233334445"})",
            "line 1: each region must have 4 cells"}}) {
    const Finished run = run_lens({"solve", "--json", bad.first});
    CHECK(run.status == 2);
    CHECK(nlohmann::json::parse(run.out).at("error") == bad.second);
  }
}

}  // namespace lens::test
