#pragma once

#include "library/database.hpp"
#include "library/saved_puzzle.hpp"

namespace lens {

using PuzzleId = std::int64_t;

struct LibraryEntry {
  PuzzleId id = 0;
  std::string first_seen;  // both as in 2031-05-17T14:03:22Z
  std::string last_played;
  SavedPuzzle saved;
};

// An entry as one window last loaded or saved it.
struct KnownEntry {
  PuzzleId id = 0;         // 0 for a new puzzle
  std::string first_seen;  // tells it from another that has its id in a library that was started afresh
  Corrections corrections;
};

// The puzzles that are kept between runs. Several programs may use the file at once. Failures throw
// std::runtime_error with the cause, or DamagedDatabase. One thread at a time.
class Library {
 public:
  static constexpr int kSchemaVersion = 1;

  // Creates the file if it is missing. One from a newer release is refused and left as it is.
  explicit Library(const std::filesystem::path& file);

  // The one that was played last first.
  std::vector<PuzzleId> ids();
  std::optional<PuzzleId> find(const PuzzleKeys& keys);
  // Nothing if it has been deleted.
  std::optional<LibraryEntry> load(PuzzleId id);
  // A JPEG; empty if there is none.
  std::string picture(PuzzleId id);

  // What another window has changed since `known` is kept too, so the entry that is returned may differ from
  // `saved`. An empty `picture` leaves the old one.
  LibraryEntry save(const KnownEntry& known, SavedPuzzle saved, const PuzzleKeys& keys,
                    std::string_view picture = {});
  // Only this changes `own_name`. An empty one takes it away.
  void rename(PuzzleId id, const std::string& name);
  void remove(PuzzleId id);

 private:
  Database database_;
};

}  // namespace lens
