#include <fmt/format.h>

#include <cmath>

#include "coach/coach.hpp"
#include "runtime/sheet_file.hpp"
#include "text_puzzles.hpp"

// `solve` and `explain`.
namespace lens::app {
namespace {

double in_tenths(float rating) {
  return std::round(rating * 10.0) / 10;
}

std::string rating_text(float rating) {
  return Json(in_tenths(rating)).dump();
}

// A digit is the number that its symbol stands for, so A is 10 in any alphabet.
Json candidates_json(const std::vector<Candidate>& candidates, const Layout& layout) {
  const int shift = layout.alphabet == Alphabet::kFromZero ? 1 : 0;
  Json list = Json::array();
  for (const Candidate candidate : candidates)
    list.push_back(Json::array({layout.shape.name_of(candidate.cell), candidate.value - shift}));
  return list;
}

Json explanation_json(const PuzzleAnswer& puzzle, const Explanation& explanation) {
  Json line = puzzle.json();
  line["rating"] = explanation.is_complete ? Json(in_tenths(explanation.rating)) : Json();
  line["difficulty"] = explanation.is_complete ? Json(difficulty_word(explanation.rating)) : Json();
  Json& steps = line["steps"] = Json::array();
  for (const Step& step : explanation.steps) {
    steps.push_back({{"technique", step.technique},
                     {"rating", in_tenths(step.rating)},
                     {"is_trial", step.is_trial},
                     {"text", step.text()},
                     {"placements", candidates_json(step.placement ? std::vector{*step.placement}
                                                                   : std::vector<Candidate>(),
                                                    puzzle.verdict.puzzle.layout)},
                     {"eliminations", candidates_json(step.eliminations, puzzle.verdict.puzzle.layout)}});
  }
  return line;
}

std::string explanation_text(const PuzzleAnswer& puzzle, const Explanation& explanation) {
  std::string text = puzzle.text();
  if (!puzzle.solved()) return text;
  if (explanation.is_complete)
    text += fmt::format("  Difficulty: {} ({})\n", difficulty_word(explanation.rating),
                        rating_text(explanation.rating));
  int number = 0;
  for (const Step& step : explanation.steps)
    text +=
        fmt::format("  {}. {} ({}): {}\n", ++number, step.technique, rating_text(step.rating), step.text());
  if (!explanation.is_complete && puzzle.verdict.is_worked_out())
    text += "  No further step was found; a long search gives this solution.\n";
  return text + board_diagram(puzzle.verdict.solution, puzzle.verdict.puzzle.layout) + '\n';
}

}  // namespace

ExitStatus run_command(const SolveArguments& arguments) {
  return for_each_text_puzzle(arguments, [&](const PuzzleAnswer& puzzle) {
    if (arguments.json) return print(json_line(puzzle.json()));
    print(puzzle.solved()
              ? puzzle.text() + board_diagram(puzzle.verdict.solution, puzzle.verdict.puzzle.layout) + '\n'
              : puzzle.text());
  });
}

ExitStatus run_command(const ExplainArguments& arguments) {
  const bool prints_sheet = !arguments.sheet_file.empty();
  if (prints_sheet) require_new_sheet(arguments.sheet_file);
  std::vector<ExplainedPuzzle> sheet;
  const ExitStatus status = for_each_text_puzzle(arguments, [&](const PuzzleAnswer& puzzle) {
    const Puzzle& judged = puzzle.verdict.puzzle;
    Explanation explanation =
        puzzle.verdict.is_worked_out() ? explain(judged.layout, judged.givens) : Explanation();
    for (Step& step : explanation.steps)
      step.reasoning = in_setters_words(step.reasoning, puzzle.verdict.clue_words);
    print(arguments.json ? json_line(explanation_json(puzzle, explanation))
                         : explanation_text(puzzle, explanation));
    if (prints_sheet && !explanation.steps.empty())
      sheet.push_back(for_sheet(puzzle.stated, puzzle.verdict, std::move(explanation)));
  });
  if (!sheet.empty()) write_path_sheet(arguments.sheet_file, sheet);
  if (sheet.empty() && prints_sheet) print_error("no puzzle has any steps, so no sheet is written");
  return status;
}

}  // namespace lens::app
