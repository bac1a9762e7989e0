#include "runtime/sheet_file.hpp"

#include <fmt/format.h>

#include "media/files.hpp"
#include "overlay/board_picture.hpp"
#include "platform/system.hpp"

namespace lens {

SheetPuzzle for_sheet(const LibraryEntry& entry, bool with_solution, bool with_entries) {
  const SavedPuzzle& saved = entry.saved;
  const PageReading reading{.stated = std::make_shared<const StatedPuzzle>(saved.stated),
                            .corrections = saved.corrections,
                            .verdict = {.puzzle = saved.puzzle}};
  return {.name = saved.name().empty() ? "Seen on " + entry.first_seen.substr(0, entry.first_seen.find('T'))
                                       : saved.name(),
          .puzzle = saved.puzzle,
          .marks = marks_to_draw(reading, saved.puzzle.layout),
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
  if (puzzles.empty()) throw std::runtime_error("there is no puzzle to put on " + file.string());
  const std::string bytes = sheet_pdf(puzzles);
  require_new_sheet(file);
  write_file(file, bytes);
}

}  // namespace lens
