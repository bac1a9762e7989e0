#pragma once

#include <functional>

#include "commands.hpp"
#include "report.hpp"
#include "solve/solver.hpp"

// What `solve` and `explain` share: reading puzzles from text, and saying why one has no answer.
namespace lens::app {

struct PuzzleAnswer {
  const Layout& layout;
  const Board& givens;
  SolveResult result;

  [[nodiscard]] bool solved() const { return result.count == SolutionCount::kOne; }
  // The line that `solve --json` prints.
  [[nodiscard]] Json json() const;
  // The givens on a line, and unless it is solved the reason on another.
  [[nodiscard]] std::string text() const;
};

// Solves every puzzle of every input and hands it to `report`. Bad inputs are reported here.
ExitStatus for_each_text_puzzle(const SolveArguments& arguments,
                                const std::function<void(const PuzzleAnswer&)>& report);

}  // namespace lens::app
