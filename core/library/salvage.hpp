#pragma once

#include "library/database.hpp"

namespace lens {

// Keeps other windows out of a library while it lives. It is a file of its own, since a damaged one cannot be
// locked. Throws std::runtime_error if another window keeps it for long.
class LibraryLock {
 public:
  explicit LibraryLock(const std::filesystem::path& library);

 private:
  Database database_;
};

// Numbers of puzzles.
struct Salvage {
  int carried_over = 0;
  int lost = 0;  // of those that any part of the file still names
};

// Replaces a damaged library by a new one with every row that can be read, under the same ids. The damaged
// file is kept as `aside`. It must be locked, and not open. A failure throws std::runtime_error, and leaves
// it as it is.
Salvage salvage_library(const std::filesystem::path& file, const std::filesystem::path& aside);

}  // namespace lens
