#pragma once

#include <functional>

#include "commands.hpp"
#include "formats/links.hpp"
#include "judge/verdict.hpp"
#include "puzzle/stated_puzzle.hpp"
#include "report.hpp"

// What `solve` and `explain` share: reading puzzles from text, and saying why one has no answer.
namespace lens::app {

struct PuzzleAnswer {
  const StatedPuzzle& stated;
  Verdict verdict;
  bool wants_links = false;
  bool was_told_rules = false;

  [[nodiscard]] bool solved() const { return verdict.status == Status::kSolved; }
  // The line that `solve --json` prints.
  [[nodiscard]] Json json() const;
  // The givens on a line, and unless it is solved the reason on another.
  [[nodiscard]] std::string text() const;
  // None unless they are wanted and it is solved or has its setter's drawing.
  [[nodiscard]] std::vector<PuzzleLink> links() const;
};

// Solves every puzzle of every input and hands it to `report`. Bad inputs are reported here.
ExitStatus for_each_text_puzzle(const SolveArguments& arguments,
                                const std::function<void(const PuzzleAnswer&)>& report);

}  // namespace lens::app
