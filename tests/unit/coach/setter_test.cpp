#include "coach/setter.hpp"

#include <doctest/doctest.h>

#include "puzzle/rules/list.hpp"
#include "runtime/puzzle_orders.hpp"
#include "support/json_lines.hpp"

namespace lens::test {

TEST_CASE("a new puzzle has one solution, its rules, and the grade that was asked for") {
  const std::vector<std::tuple<int, std::string, std::string>> orders = {
      {9, "classic", "easy"}, {9, "classic", "medium"}, {9, "classic", "very hard"}, {9, "killer", "medium"},
      {9, "thermo", "hard"},  {6, "arrow", "easy"},     {9, "jigsaw", "easy"}};
  for (const auto& [size, rules, difficulty] : orders) {
    INFO(rules, ", ", difficulty);
    const GradedPuzzle puzzle = set_puzzle(order_of(size, {rules}, difficulty), 1);
    const SolveResult result = Solver(puzzle.layout).solve(puzzle.givens);
    CHECK(result.count == SolutionCount::kOne);
    CHECK(result.solution == puzzle.solution);
    CHECK(puzzle.layout.size() == size);
    CHECK(variant_name(puzzle.layout) == rules);
    const Explanation path = explain(puzzle.layout, puzzle.givens);
    CHECK(path.is_complete);
    CHECK(difficulty_word(path.rating) == difficulty);
  }
}

TEST_CASE("an easy puzzle has no given that its grade can spare") {
  const GradedPuzzle puzzle = set_puzzle({}, 2);
  for (Cell cell = 0; cell < puzzle.layout.cell_count(); ++cell) {
    Board fewer = puzzle.givens;
    if (std::exchange(fewer[cell], 0) == 0) continue;
    const bool is_still_easy = Solver(puzzle.layout).solve(fewer).count == SolutionCount::kOne &&
                               rating_below(puzzle.layout, fewer, kGrades[0].limit);
    CHECK_FALSE(is_still_easy);
  }
}

TEST_CASE("what generate prints is solved to the same, and its seed decides it") {
  const std::vector<std::string> command = {"generate", "--rules", "kropki", "--size",  "6", "--difficulty",
                                            "easy",     "--seed",  "7",      "--count", "3"};
  const Finished text = run_lens(command);
  REQUIRE(text.status == 0);
  CHECK(run_lens(command).out == text.out);
  std::vector<std::string> with_json = command;
  with_json.emplace_back("--json");
  const std::vector<nlohmann::json> made = lines_of(run_lens(with_json));
  const std::vector<nlohmann::json> solved = lines_of(run_lens({"solve", text.out, "--json"}));
  REQUIRE(made.size() == 3);
  REQUIRE(solved.size() == 3);
  for (std::size_t index = 0; index < made.size(); ++index) {
    CHECK(made[index]["difficulty"] == "easy");
    CHECK(solved[index]["solution"] == made[index]["solution"]);
  }
  CHECK(made[0]["solution"] != made[1]["solution"]);
}

TEST_CASE("generate says when a grade cannot be had, and names what it does not know") {
  const Finished easier = run_lens({"generate", "--size", "4", "--difficulty", "extreme", "--seed", "1"});
  CHECK(easier.err.find("1 of 1 came out easier") != std::string::npos);
  for (const char* flag : {"--rules", "--difficulty"}) {
    const Finished refused = run_lens({"generate", flag, "wobbly"});
    CHECK(refused.status == 2);
    CHECK(refused.err.find("wobbly") != std::string::npos);
  }
}

}  // namespace lens::test
