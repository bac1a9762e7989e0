#include <cmath>

#include "coach/coach.hpp"
#include "formats/text_lines.hpp"
#include "typed_puzzles.hpp"

// `solve` and `explain`.
namespace lens::app {
namespace {

double in_tenths(float rating) {
  return std::round(rating * 10.0) / 10;
}

std::string rating_text(float rating) {
  return Json(in_tenths(rating)).dump();
}

std::string step_text(const Step& step) {
  return step.placement ? sentence(step.reasoning, " ", step.conclusion) : step.reasoning;
}

// A digit is the number that its symbol stands for, so A is 10 in any alphabet.
Json candidates_json(const std::vector<Candidate>& candidates, const Layout& layout) {
  const int shift = layout.alphabet == Alphabet::kFromZero ? 1 : 0;
  Json list = Json::array();
  for (const Candidate candidate : candidates)
    list.push_back(Json::array({cell_name(candidate.cell, layout.size), candidate.value - shift}));
  return list;
}

Json explanation_json(const TypedPuzzle& puzzle, const Explanation& explanation) {
  Json line = puzzle.json();
  line["rating"] = explanation.is_complete ? Json(in_tenths(explanation.rating)) : Json();
  line["difficulty"] = explanation.is_complete ? Json(difficulty_word(explanation.rating)) : Json();
  Json& steps = line["steps"] = Json::array();
  for (const Step& step : explanation.steps) {
    steps.push_back({{"technique", step.technique},
                     {"rating", in_tenths(step.rating)},
                     {"text", step_text(step)},
                     {"placements", candidates_json(step.placement ? std::vector{*step.placement}
                                                                   : std::vector<Candidate>(),
                                                    puzzle.rules)},
                     {"eliminations", candidates_json(step.eliminations, puzzle.rules)}});
  }
  return line;
}

std::string explanation_text(const TypedPuzzle& puzzle, const Explanation& explanation) {
  std::string text = puzzle.text();
  if (!puzzle.solved()) return text;
  if (explanation.is_complete)
    text += sentence("  Difficulty: ", difficulty_word(explanation.rating), " (",
                     rating_text(explanation.rating), ")\n");
  int number = 0;
  for (const Step& step : explanation.steps)
    text += sentence("  ", ++number, ". ", step.technique, " (", rating_text(step.rating),
                     "): ", step_text(step), "\n");
  if (!explanation.is_complete) text += "  No further step was found; a long search gives this solution.\n";
  return text + board_diagram(puzzle.result.solution, puzzle.rules) + '\n';
}

}  // namespace

ExitStatus run_solve(const SolveArguments& arguments) {
  return for_each_typed_puzzle(arguments, [&](const TypedPuzzle& puzzle) {
    if (arguments.json) return print(json_line(puzzle.json()));
    print(puzzle.solved() ? puzzle.text() + board_diagram(puzzle.result.solution, puzzle.rules) + '\n'
                          : puzzle.text());
  });
}

ExitStatus run_explain(const SolveArguments& arguments) {
  return for_each_typed_puzzle(arguments, [&](const TypedPuzzle& puzzle) {
    const Explanation explanation = puzzle.solved() ? explain(puzzle.rules, puzzle.givens) : Explanation();
    print(arguments.json ? json_line(explanation_json(puzzle, explanation))
                         : explanation_text(puzzle, explanation));
  });
}

}  // namespace lens::app
