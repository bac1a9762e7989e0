#include <fmt/format.h>

#include <future>

#include "commands.hpp"
#include "formats/grid_json.hpp"
#include "formats/puzzle_text.hpp"
#include "grid_report.hpp"
#include "runtime/ordered_work.hpp"
#include "runtime/puzzle_orders.hpp"
#include "runtime/sheet_file.hpp"

namespace lens::app {
namespace {

std::string generated_json(const GradedPuzzle& puzzle, bool with_links) {
  const Layout& layout = puzzle.layout;
  Json line = {{"puzzle", to_text(puzzle.givens, layout.alphabet)},
               {"status", "solved"},
               {"solution", to_text(puzzle.solution, layout.alphabet)},
               {"rating", rounded(puzzle.rating, 1)},
               {"difficulty", difficulty_word(puzzle.rating)}};
  add_layout_json(layout, line);
  if (with_links) line["links"] = links_json(puzzle_links({puzzle}));
  return json_line(line);
}

}  // namespace

ExitStatus run_command(const GenerateArguments& arguments) {
  const PuzzleOrder order = order_of(arguments.size, arguments.rules, arguments.difficulty);
  const bool prints_sheet = !arguments.sheet_file.empty();
  if (prints_sheet) require_new_sheet(arguments.sheet_file);
  std::mt19937 random(arguments.seed ? *arguments.seed : std::random_device()());
  std::vector<std::uint32_t> seeds(arguments.count);
  std::ranges::generate(seeds, std::ref(random));
  std::vector<SheetPuzzle> sheet;
  int easier = 0;
  work_in_order(
      seeds.size(), std::max(1U, std::thread::hardware_concurrency()),
      [&](std::size_t /*thread*/, std::size_t index) {
        // The task carries a failure over to the main thread.
        std::packaged_task task([&] { return set_puzzle(order, seeds[index]); });
        task();
        return task.get_future();
      },
      [&](std::size_t index, std::future<GradedPuzzle>& result) {
        const GradedPuzzle puzzle = result.get();
        easier += static_cast<int>(grade_of(puzzle.rating) != order.grade);
        print(arguments.json    ? generated_json(puzzle, arguments.links)
              : arguments.links ? sudokupad_link({puzzle}) + '\n'
                                : write_puzzle(puzzle));
        if (!prints_sheet) return;
        sheet.push_back({.name = fmt::format("Puzzle {}, {}", index + 1, difficulty_word(puzzle.rating)),
                         .puzzle = puzzle,
                         .marks = draw_rules(puzzle.layout),
                         .solution = puzzle.solution});
      });
  if (prints_sheet) write_sheet(arguments.sheet_file, sheet);
  if (easier > 0)
    print_error(fmt::format("{} of {} came out easier, since no {} one was found of this size and kind",
                            easier, arguments.count, kGrades[order.grade].word));
  return kAllSolved;
}

}  // namespace lens::app
