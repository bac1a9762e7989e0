#include "text_puzzles.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <utility>
#include <variant>

#include "formats/any_text.hpp"
#include "formats/grid_json.hpp"
#include "formats/text_lines.hpp"
#include "judge/judge.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "platform/system.hpp"
#include "progress.hpp"
#include "runtime/ordered_work.hpp"
#include "runtime/short_links.hpp"

namespace lens::app {
namespace {

// `take` is also told the share of the input that has been read, or 0 if that is not known.
void for_each_puzzle_in(const std::string& input,
                        const std::function<void(const ParsedPuzzle&, double)>& take) {
  if (input == "-") {
    if (is_terminal(stdin)) print_error("type or paste puzzles, then press Ctrl-D");
    return read_any_text(std::cin, [&](const ParsedPuzzle& puzzle) { take(puzzle, 0); });
  }
  std::error_code unknown;
  if (!std::filesystem::exists(input, unknown) &&
      (input.find('/') == std::string::npos || is_link_or_json(input))) {
    const std::vector<ParsedPuzzle> puzzles = parse_any_text(input);
    for (const ParsedPuzzle& puzzle : puzzles) take(puzzle, 0);
    if (!puzzles.empty()) return;
  }
  if (picture_format(input)) throw std::runtime_error("it is a picture, not text; use `scan` for it");
  require_readable(input);
  const auto size = static_cast<double>(std::filesystem::file_size(input, unknown));
  std::ifstream file(input, std::ios::binary);
  read_any_text(file, [&](const ParsedPuzzle& puzzle) {
    take(puzzle, unknown || !file.good() ? 0 : static_cast<double>(file.tellg()) / size);
  });
  if (file.bad()) throw std::runtime_error("it cannot be read to its end");
}

std::string reason_for(const Verdict& verdict) {
  if (!verdict.rules_advice.empty()) return verdict.rules_advice;
  if (verdict.status == Status::kNoSolution) return advice_on_breakage(verdict);
  if (verdict.status == Status::kMultipleSolutions)
    return "It has more than one solution; a digit may be missing.";
  return "The search was too long to finish; check the digits.";
}

// Reports on the puzzles of one input in their order. A variant may take seconds, so those that follow each
// other are judged on all cores.
class InputSolver {
 public:
  InputSolver(const std::string& input, const SolveArguments& arguments,
              const std::function<void(const PuzzleAnswer&)>& report)
      : input_(input), arguments_(arguments), report_(report) {}

  ExitStatus run() {
    try {
      for_each_puzzle_in(without_file_scheme(input_), [&](const ParsedPuzzle& found, double share_read) {
        take(fetched(found), share_read);
      });
    } catch (const std::runtime_error& error) {
      if (std::ferror(stdout) != 0) throw;  // no fault of the input's
      take({.error = error.what()}, 0);
    }
    if (is_empty_)
      take({.error = "no puzzle found; write 81 cells on one line or on nine, with . or 0 for blanks"}, 0);
    judge_waiting();
    return has_failed_ ? kFailed : has_solved_any_ ? kAllSolved : kSomeUnsolved;
  }

 private:
  static constexpr std::size_t kMostWaiting = 256;

  void take(ParsedPuzzle parsed, double share_read) {
    is_empty_ = false;
    // A classic takes less time than handing it to a thread would.
    if (waiting_.empty() && parsed.puzzle.layout.is_classic() && parsed.drawing.empty())
      return publish(parsed, judged(parsed), share_read);
    waiting_.emplace_back(std::move(parsed), share_read);
    if (waiting_.size() == kMostWaiting) judge_waiting();
  }

  // The verdict, or the error. Any thread may call it.
  [[nodiscard]] std::variant<Verdict, std::string> judged(const ParsedPuzzle& parsed) const {
    if (!parsed.error.empty()) return parsed.error;
    try {
      return judge_stated(parsed, arguments_.told);
    } catch (const std::exception& error) {
      return error.what();
    }
  }

  void judge_waiting() {
    const auto batch = std::exchange(waiting_, {});
    work_in_order(
        batch.size(), std::min<std::size_t>(batch.size(), std::max(1U, std::thread::hardware_concurrency())),
        [&](std::size_t /*thread*/, std::size_t index) { return judged(batch[index].first); },
        [&](std::size_t index, auto& outcome) {
          publish(batch[index].first, std::move(outcome), batch[index].second);
        },
        kMostWaiting);
  }

  void publish(const ParsedPuzzle& parsed, std::variant<Verdict, std::string> outcome, double share_read) {
    progress_.clear();
    if (auto* verdict = std::get_if<Verdict>(&outcome)) {
      const PuzzleAnswer puzzle{parsed, std::move(*verdict), arguments_.links,
                                arguments_.told != ToldRules()};
      report_(puzzle);
      has_solved_any_ |= puzzle.solved();
    } else {
      print_input_error(input_, std::get<std::string>(outcome), arguments_.json);
      has_failed_ = true;
    }
    if (share_read > 0) progress_.show(share_read);
  }

  const std::string& input_;
  const SolveArguments& arguments_;
  const std::function<void(const PuzzleAnswer&)>& report_;
  ProgressBar progress_{"Solving"};
  std::vector<std::pair<ParsedPuzzle, double>>
      waiting_;  // each with the share of the input that ends with it
  bool is_empty_ = true;
  bool has_failed_ = false;
  bool has_solved_any_ = false;
};

}  // namespace

std::vector<PuzzleLink> PuzzleAnswer::links() const {
  const bool is_setters_own = stated.has_more_than_rules() || verdict.is_setters_word;
  if (!wants_links || !(verdict.is_worked_out() || is_setters_own)) return {};
  StatedPuzzle original = stated;
  // The setter's drawing and words would not pass on what the user has added.
  if (was_told_rules && verdict.is_worked_out()) original.drawing.clear();
  StatedPuzzle passed =
      to_pass_on(original, verdict.is_worked_out() ? verdict.puzzle : stated.puzzle, verdict.solution);
  passed.play = stated.play;
  return puzzle_links(passed);
}

Json PuzzleAnswer::json() const {
  const auto& [layout, givens] = verdict.puzzle;
  Json line = {{"puzzle", to_text(givens, layout.alphabet)},
               {"status", status_name(verdict.status)},
               {"solution", solved() ? Json(to_text(verdict.solution, layout.alphabet)) : Json()}};
  if (solved()) line["solution_from"] = verdict.is_setters_word ? "setter" : "rules";
  if (!solved()) line["reason"] = reason_for(verdict);
  if (verdict.status == Status::kNoSolution) line["conflicts"] = cell_names(verdict.conflicts, layout.shape);
  if (layout != Layout()) add_layout_json(layout, line);
  if (verdict.guess) line["guess"] = guess_json(*verdict.guess);
  add_heading_and_play_json(stated, line);
  if (wants_links) line["links"] = links_json(links());
  return line;
}

std::string PuzzleAnswer::text() const {
  const auto& [layout, givens] = verdict.puzzle;
  std::string lines = to_text(givens, layout.alphabet) + '\n';
  const Heading& heading = stated.heading;
  if (!heading.title.empty())
    lines += fmt::format("  {}{}{}\n", printable(heading.title), heading.author.empty() ? "" : ", by ",
                         printable(heading.author));
  if (!stated.names_rules || !heading.title.empty())
    lines += fmt::format("  Rules: {}\n", fmt::join(variant_names(layout), ", "));
  if (verdict.is_setters_word)
    return lines + "  The setter's own solution, from the link; it was not worked out from the rules.\n" +
           links_text(links());
  if (solved()) return lines + links_text(links());
  lines.append("  ").append(printable(reason_for(verdict)));
  if (!verdict.conflicts.empty()) lines += " These clash:";
  for (const Cell cell : verdict.conflicts) lines += ' ' + layout.shape.name_of(cell);
  if (!verdict.guess) return lines + '\n';
  return fmt::format("{}\n  A guess, as {}:\n{}\n", lines, variant_name(verdict.guess->layout),
                     board_diagram(verdict.guess->solution, verdict.guess->layout));
}

ExitStatus for_each_text_puzzle(const SolveArguments& arguments,
                                const std::function<void(const PuzzleAnswer&)>& report) {
  ExitStatus status = kAllSolved;
  for (const std::string& input :
       arguments.inputs.empty() ? std::vector<std::string>{"-"} : arguments.inputs) {
    status = std::max(status, InputSolver(input, arguments, report).run());
  }
  return status;
}

}  // namespace lens::app
