#include <fmt/format.h>

#include "coach/coach.hpp"
#include "commands.hpp"
#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "grid_report.hpp"
#include "media/user_folders.hpp"
#include "runtime/sheet_file.hpp"
#include "ui/model/library_rows.hpp"

namespace lens::app {
namespace {

constexpr const char* kDamaged =
    "it is damaged; Ctrl+L in the window rebuilds the library from what can be read";

std::string entry_json(const LibraryEntry& entry) {
  const SavedPuzzle& saved = entry.saved;
  const StatedPuzzle played = saved.as_played();
  Json line = {{"id", entry.id},
               {"first_seen", entry.first_seen},
               {"last_played", entry.last_played},
               {"source", saved.source}};
  line.update(stated_json({saved.puzzle, played.heading, played.play}));
  if (played.has_more_than_rules()) line["link"] = sudokupad_link(saved.unplayed());
  line["entries"] = to_text(played.play.entries, saved.puzzle.layout.alphabet);
  line["difficulty"] = saved.rating ? Json(difficulty_word(*saved.rating)) : Json();
  line["rating"] = saved.rating ? Json(rounded(*saved.rating, 1)) : Json();
  line["seconds"] = saved.seconds;
  line["name"] = saved.name();
  const auto [checks, hints, cells, solutions] = saved.help;
  line["help"] = {{"checks", checks}, {"hints", hints}, {"cells", cells}, {"solutions", solutions}};
  line["has_solution"] = !saved.solution.empty();
  return json_line(line);
}

std::string entry_text(const LibraryEntry& entry) {
  const ui::LibraryRow row = ui::row_of(entry);
  return fmt::format("{:>4}  {}  {}; {}; {}\n", entry.id, row.date, printable(row.title), row.kind,
                     row.progress);
}

}  // namespace

ExitStatus run_command(const LibraryArguments& arguments) {
  const bool prints_sheet = !arguments.sheet_file.empty();
  if (prints_sheet) require_new_sheet(arguments.sheet_file);
  const std::filesystem::path file = library_path();
  std::optional<Library> library;
  std::vector<PuzzleId> ids;
  try {
    if (std::filesystem::exists(file)) ids = library.emplace(file).ids();
  } catch (const DamagedDatabase&) {
    print_input_error(file.string(), kDamaged, arguments.json);
    return kFailed;
  } catch (const std::runtime_error& error) {
    print_input_error(file.string(), error.what(), arguments.json);
    return kFailed;
  }
  if (ids.empty() && !arguments.json) print("The library is empty.\n");
  std::ranges::sort(ids);

  ExitStatus status = kAllSolved;
  std::vector<SheetPuzzle> sheet;
  for (const PuzzleId id : ids) {
    std::optional<LibraryEntry> entry;
    try {
      entry = library->load(id);
    } catch (const DamagedDatabase&) {
      print_input_error(fmt::format("puzzle {}", id), kDamaged, arguments.json);
      status = kFailed;
    } catch (const std::runtime_error& error) {
      print_input_error(fmt::format("puzzle {}", id), error.what(), arguments.json);
      status = kFailed;
    }
    if (!entry) continue;
    print(arguments.json ? entry_json(*entry) : entry_text(*entry));
    if (prints_sheet) sheet.push_back(for_sheet(*entry, arguments.mode == Mode::kSolution, false));
  }
  if (prints_sheet) write_sheet(arguments.sheet_file, sheet);
  return status;
}

}  // namespace lens::app
