#pragma once

#include "library/library.hpp"

namespace lens::ui {

// A kept puzzle in words.
struct LibraryRow {
  std::string title;
  std::string date;  // of its first sight, in local time
  std::string kind;  // with its difficulty
  std::string progress;
};

LibraryRow row_of(const LibraryEntry& entry);

}  // namespace lens::ui
