#include "ui/model/library_rows.hpp"

#include <fmt/chrono.h>
#include <iomanip>
#include <sstream>

#include "overlay/guidance.hpp"
#include "platform/system.hpp"
#include "ui/model/status_line.hpp"

namespace lens::ui {
namespace {

std::string local_date(const std::string& utc) {
  std::tm parts{};
  if (!(std::istringstream(utc) >> std::get_time(&parts, "%Y-%m-%dT%H:%M:%S"))) return utc;
  using namespace std::chrono;
  const sys_days date = year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
  return fmt::format("{:%Y-%m-%d %H:%M}", local_time(system_clock::to_time_t(date + hours(parts.tm_hour) +
                                                                             minutes(parts.tm_min))));
}

// It says nothing of mistakes, which are for Check to tell.
std::string progress_text(const SavedPuzzle& saved) {
  const Board entries = saved.play().entries;
  const long filled = std::ssize(entries) - std::ranges::count(entries, 0);
  const long open = std::ranges::count(saved.puzzle.givens, 0);
  bool is_finished = !saved.solution.empty();
  for (std::size_t cell = 0; cell < saved.solution.size(); ++cell)
    is_finished &= saved.puzzle.givens[cell] + entries[cell] == saved.solution[cell];
  const std::string text = is_finished ? "finished" : fmt::format("{} of {} cells", filled, open);
  return saved.seconds > 0 ? fmt::format("{} in {}", text, clock_text(saved.seconds)) : text;
}

}  // namespace

LibraryRow row_of(const LibraryEntry& entry) {
  const SavedPuzzle& saved = entry.saved;
  std::string kind = kind_text(saved.puzzle.layout);
  if (saved.stated.is_unconfirmed && !saved.corrections.layout) kind += '?';
  if (saved.rating) kind += ", " + difficulty_text({*saved.rating, true});
  return {saved.name().empty() ? fmt::format("Puzzle {}", entry.id) : saved.name(),
          local_date(entry.first_seen), kind, progress_text(saved)};
}

}  // namespace lens::ui
