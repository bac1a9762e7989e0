#include "runtime/sheet_file.hpp"

#include <fmt/format.h>

#include "media/files.hpp"
#include "overlay/board_picture.hpp"
#include "platform/system.hpp"

namespace lens {
namespace {

Marks marks_of(const StatedPuzzle& stated, const Puzzle& puzzle, const Corrections& corrections) {
  const PageReading reading{.stated = std::make_shared<const StatedPuzzle>(stated),
                            .corrections = corrections,
                            .verdict = {.puzzle = puzzle}};
  return marks_to_draw(reading, puzzle.layout);
}

template <typename Item>
void write_pdf(const std::filesystem::path& file, const std::vector<Item>& puzzles,
               std::string (*pdf)(const std::vector<Item>&)) {
  if (puzzles.empty()) throw std::runtime_error("there is no puzzle to put on " + file.string());
  const std::string bytes = pdf(puzzles);
  require_new_sheet(file);
  write_file(file, bytes);
}

}  // namespace

ExplainedPuzzle for_sheet(const StatedPuzzle& stated, const Verdict& verdict, Explanation explanation) {
  return {stated.heading, verdict.puzzle, marks_of(stated, verdict.puzzle, {}), std::move(explanation),
          verdict.clue_words};
}

SheetPuzzle for_sheet(const LibraryEntry& entry, bool with_solution, bool with_entries) {
  const SavedPuzzle& saved = entry.saved;
  return {.name = saved.name().empty() ? "Seen on " + entry.first_seen.substr(0, entry.first_seen.find('T'))
                                       : saved.name(),
          .puzzle = saved.puzzle,
          .marks = marks_of(saved.stated, saved.puzzle, saved.corrections),
          .entries = with_entries ? saved.play().entries : Board(),
          .solution = with_solution ? saved.solution : Board(),
          .fogged = saved.stated.fog
                        ? fogged_cells(*saved.stated.fog, saved.puzzle.layout.shape,
                                       with_entries ? saved.play().entries : Board(), saved.solution)
                        : std::vector<Cell>()};
}

void require_new_sheet(const std::filesystem::path& file) {
  if (unused_path(file) != file)
    throw std::runtime_error(file.string() + " exists already; choose another name");
  if (const std::error_code error = check_writable(std::filesystem::absolute(file).parent_path()))
    throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), error.message()));
}

void write_sheet(const std::filesystem::path& file, const std::vector<SheetPuzzle>& puzzles) {
  write_pdf(file, puzzles, sheet_pdf);
}

void write_path_sheet(const std::filesystem::path& file, const std::vector<ExplainedPuzzle>& puzzles) {
  write_pdf(file, puzzles, path_pdf);
}

}  // namespace lens
