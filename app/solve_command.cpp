#include <unistd.h>

#include <filesystem>
#include <iostream>

#include "commands.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "progress.hpp"
#include "report.hpp"
#include "sudoku/puzzle_text.hpp"
#include "sudoku/verdict.hpp"

namespace lens::app {
namespace {

std::vector<ParsedPuzzle> puzzles_in(const std::string& input) {
  if (input == "-") {
    if (isatty(STDIN_FILENO) != 0) print_error("type or paste puzzles, then press Ctrl-D");
    return parse_puzzles(std::string(std::istreambuf_iterator<char>(std::cin), {}));
  }
  std::error_code ignored;
  if (!std::filesystem::exists(input, ignored) && input.find('/') == std::string::npos) {
    std::vector<ParsedPuzzle> puzzles = parse_puzzles(input);
    if (!puzzles.empty()) return puzzles;
  }
  if (is_picture(input)) throw std::runtime_error("it is a picture, not text; use `scan` for it");
  return parse_puzzles(read_file(input));
}

std::pair<Status, std::string> judge(const SolveResult& result) {
  if (result.count == SolutionCount::kOne) return {Status::kSolved, {}};
  if (result.count == SolutionCount::kNone)
    return {Status::kNoSolution, "It has no solution; check the digits."};
  if (result.count == SolutionCount::kSeveral)
    return {Status::kMultipleSolutions, "It has more than one solution; a digit may be missing."};
  return {Status::kUncertain, "The search was too long to finish; check the digits."};
}

// True if it has exactly one solution.
bool solve_and_print(const Solver& solver, const Board& givens, bool json) {
  const SolveResult result = solver.solve(givens);
  const auto [status, reason] = judge(result);
  const bool solved = status == Status::kSolved;
  const Json conflicts = cell_names(clashing_cells(solver.rules(), givens), solver.rules().size);
  if (json) {
    Json line = {{"puzzle", to_text(givens)},
                 {"status", status_name(status)},
                 {"solution", solved ? Json(to_text(result.solution)) : Json()}};
    if (!solved) line["reason"] = reason;
    if (status == Status::kNoSolution) line["conflicts"] = conflicts;
    print(json_line(line));
    return solved;
  }
  std::string text = to_text(givens) + '\n' + (solved ? board_diagram(result.solution) : "  " + reason);
  if (!conflicts.empty()) text += " These clash:";
  for (const Json& name : conflicts) text += ' ' + name.get<std::string>();
  print(text + '\n');
  return solved;
}

ExitStatus solve_input(const Solver& solver, const std::string& input, bool json) {
  std::vector<ParsedPuzzle> puzzles;
  try {
    puzzles = puzzles_in(input);
  } catch (const std::runtime_error& error) {
    puzzles = {{.error = error.what()}};
  }
  if (puzzles.empty())
    puzzles = {{.error = "no puzzle found; write 81 cells on one line or on nine, with . or 0 for blanks"}};

  bool failed = false;
  bool solved_any = false;
  ProgressBar progress("Solving");
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    progress.clear();
    if (puzzles[index].error.empty()) {
      solved_any |= solve_and_print(solver, puzzles[index].givens, json);
    } else {
      print_input_error(input, puzzles[index].error, json);
      failed = true;
    }
    progress.show(static_cast<double>(index + 1) / static_cast<double>(puzzles.size()));
  }
  return failed ? kFailed : solved_any ? kAllSolved : kSomeUnsolved;
}

}  // namespace

ExitStatus run_solve(const SolveArguments& arguments) {
  const Solver solver(Rules::classic());
  ExitStatus status = kAllSolved;
  for (const std::string& input :
       arguments.inputs.empty() ? std::vector<std::string>{"-"} : arguments.inputs) {
    status = std::max(status, solve_input(solver, input, arguments.json));
  }
  return status;
}

}  // namespace lens::app
