#include "ui/model/library_rows.hpp"

#include <fmt/chrono.h>
#include <iomanip>
#include <sstream>

#include "coach/coach.hpp"
#include "formats/text_lines.hpp"
#include "overlay/guidance.hpp"
#include "platform/system.hpp"
#include "puzzle/words.hpp"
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

bool is_finished(const SavedPuzzle& saved) {
  const Board entries = saved.play().entries;
  bool is_right = !saved.solution.empty();
  for (std::size_t cell = 0; cell < saved.solution.size(); ++cell)
    is_right &= saved.puzzle.givens[cell] + entries[cell] == saved.solution[cell];
  return is_right;
}

// It says nothing of mistakes, which are for Check to tell.
std::string progress_text(const SavedPuzzle& saved) {
  const Board entries = saved.play().entries;
  const long filled = std::ssize(entries) - std::ranges::count(entries, 0);
  const long open = std::ranges::count(saved.puzzle.givens, 0);
  std::string text = is_finished(saved) ? "finished" : fmt::format("{} of {} cells", filled, open);
  if (saved.seconds > 0) text += " in " + clock_text(saved.seconds);
  return saved.help == HelpUsed() ? text : fmt::format("{}, with {}", text, help_text(saved.help));
}

}  // namespace

LibraryRow row_of(const LibraryEntry& entry) {
  const SavedPuzzle& saved = entry.saved;
  std::string kind = kind_text(saved.puzzle.layout);
  if (saved.stated.is_unconfirmed && !saved.corrections.layout) kind += '?';
  if (saved.rating) kind += ", " + difficulty_text({*saved.rating, true});
  return {saved.name().empty() ? fmt::format("Puzzle {}", entry.id) : saved.name(),
          local_date(entry.first_seen),
          kind,
          progress_text(saved),
          entry.id,
          saved.stated.heading.author,
          saved.rating,
          is_finished(saved),
          saved.seconds,
          saved.help};
}

std::vector<LibraryRow> rows_in(Library& library) {
  std::vector<LibraryRow> rows;
  for (const PuzzleId id : library.ids()) {
    try {
      if (const std::optional<LibraryEntry> entry = library.load(id)) rows.push_back(row_of(*entry));
    } catch (const DamagedRecord& error) {
      rows.push_back({.title = fmt::format("Puzzle {} cannot be read", id), .kind = error.what(), .id = id});
    }
  }
  return rows;
}

std::vector<LibraryRow> rows_for(const LibraryQuery& query, std::vector<LibraryRow> rows) {
  const std::string wanted = lower_case(query.words);
  std::erase_if(rows, [&](const LibraryRow& row) {
    const std::string text =
        lower_case(fmt::format("{} {} {} {}", row.title, row.author, row.kind, row.date));
    return (query.only_unfinished && row.is_finished) ||
           std::ranges::any_of(words_of(wanted, " "),
                               [&](std::string_view word) { return text.find(word) == std::string::npos; });
  });
  using enum LibraryQuery::Order;
  if (query.order == kNewest) std::ranges::stable_sort(rows, std::greater{}, &LibraryRow::id);
  if (query.order == kTitle)
    std::ranges::stable_sort(rows, {}, [](const LibraryRow& row) { return lower_case(row.title); });
  if (query.order == kDifficulty)
    std::ranges::stable_sort(rows, {},
                             [](const LibraryRow& row) { return row.rating.value_or(kGrades.back().limit); });
  return rows;
}

std::vector<GradeRecord> records_of(const std::vector<LibraryRow>& rows) {
  std::vector<GradeRecord> records;
  for (std::size_t grade = 0; grade <= kGrades.size(); ++grade) {
    GradeRecord record{grade < kGrades.size() ? kGrades[grade].word : "not rated"};
    std::vector<int> times;
    for (const LibraryRow& row : rows) {
      if (!row.is_finished ||
          (row.rating ? static_cast<std::size_t>(grade_of(*row.rating)) : kGrades.size()) != grade)
        continue;
      ++record.finished;
      record.unaided += static_cast<int>(row.help == HelpUsed());
      for (const auto count : kKindsOfHelp) record.help.*count += row.help.*count;
      if (row.seconds > 0 && row.help.solutions == 0) times.push_back(row.seconds);
    }
    std::ranges::sort(times);
    if (!times.empty())
      std::tie(record.best_seconds, record.usual_seconds) = std::pair(times[0], times[times.size() / 2]);
    if (record.finished > 0) records.push_back(record);
  }
  return records;
}

std::string help_text(const HelpUsed& help) {
  std::vector<std::string> parts;
  for (const auto& [count, noun] :
       {std::pair(help.checks, "check"), {help.hints, "hint"}, {help.cells, "revealed cell"}}) {
    if (count > 0) parts.push_back(fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"));
  }
  if (help.solutions > 0) parts.emplace_back("a look at the solution");
  return parts.empty() ? "no help" : listed(parts);
}

}  // namespace lens::ui
