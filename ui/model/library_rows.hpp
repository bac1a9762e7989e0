#pragma once

#include "library/library.hpp"

namespace lens::ui {

// A kept puzzle in words, with what it is sorted and counted by.
struct LibraryRow {
  std::string title;
  std::string date;  // of its first sight, in local time
  std::string kind;  // with its difficulty
  std::string progress;
  PuzzleId id = 0;
  std::string author;
  std::optional<float> rating;
  bool is_finished = false;
  int seconds = 0;
  HelpUsed help;
};

LibraryRow row_of(const LibraryEntry& entry);

// Every puzzle, the one that was played last first. A damaged one has a row that says so.
std::vector<LibraryRow> rows_in(Library& library);

struct LibraryQuery {
  enum class Order { kLastPlayed, kNewest, kTitle, kDifficulty };

  std::string words;  // each of which a row must have
  Order order = Order::kLastPlayed;
  bool only_unfinished = false;

  bool operator==(const LibraryQuery&) const = default;
};

std::vector<LibraryRow> rows_for(const LibraryQuery& query, std::vector<LibraryRow> rows);

// Of the finished puzzles of one difficulty.
struct GradeRecord {
  std::string_view grade;
  int finished = 0;
  int unaided = 0;
  // Of those that were timed, and whose solution was not shown; 0 if there are none.
  int best_seconds = 0;
  int usual_seconds = 0;
  HelpUsed help;
};

std::vector<GradeRecord> records_of(const std::vector<LibraryRow>& rows);

// Such as "2 checks and 1 hint", or "no help".
std::string help_text(const HelpUsed& help);

}  // namespace lens::ui
