#pragma once

#include <list>

#include "ui/model/documents.hpp"
#include "ui/model/library_access.hpp"
#include "ui/model/page_photo.hpp"

namespace lens::ui {

// Keeps the page on the board in the library, and gives a puzzle that comes back its work. Main thread.
class Shelf {
 public:
  Shelf(LibraryAccess& library, Documents& documents, Notices& notices)
      : library_(library), documents_(documents), notices_(notices) {}

  // While it is off, nothing is saved or looked up.
  void set_enabled(bool on) { is_enabled_ = on; }
  // Call regularly, once the page has its Document. `source` names where it came from, and `played_seconds`
  // have passed in play since the last call.
  void follow(const std::shared_ptr<const KeptPage>& page, const std::string& source, double played_seconds);
  // Call regularly. It never waits, and what cannot be saved is tried again.
  void save_changes();
  // Saves at once and waits for it. Returns the puzzles with work in them that are still unsaved.
  std::vector<StatedPuzzle> finish();

  // To be called before `stated`, which is that entry's, is opened.
  void expect(PuzzleId id, std::shared_ptr<const StatedPuzzle> stated) {
    expected_ = {id, std::move(stated)};
  }
  void remove(PuzzleId id);

  void count_help(int page_id, int HelpUsed::*kind);
  [[nodiscard]] HelpUsed help_on(int page_id) const;
  [[nodiscard]] int seconds_on(int page_id) const;
  // The flattened grid that was saved with a page; empty if there is none.
  [[nodiscard]] PagePhoto photo_saved_with(int page_id) const;

 private:
  // Ties a page to its entry.
  struct Link {
    int page_id = 0;  // 0 once the page has become another puzzle
    KnownEntry known;
    PuzzleId superseded = 0;  // an entry of this run, which goes once its work is in an older one
    int repairs = 0;          // of the library, when it was last saved
    bool is_new = true;       // this run has made the entry
    bool is_deleted = false;  // by the user, so that only a further edit saves it again
    bool is_unsaved = false;
    bool is_waiting = false;  // for the library, whose reply needs this link
    SavedPuzzle latest;
    PuzzleKeys keys;
    PuzzleKeys looked_up;
    double seconds = 0;
    std::shared_ptr<const KeptPage> page;  // as it was last followed
    float pictured_sharpness = 0;
    PagePhoto photo;
  };

  // What the library has of a page.
  struct Found {
    std::optional<LibraryEntry> entry;
    PagePhoto photo;
    bool is_damaged = false;
  };

  Link& link_of(int page_id);
  [[nodiscard]] const Link* find(int page_id) const;
  static bool is_behind(const Link& link, const PageReading& reading, const Document& document);
  static bool has_become_another(const Link& link, const PageReading& reading, const Document& document);
  static void take_reading(Link& link, const KeptPage& page);
  void look_up(Link& link, PuzzleId expected);
  void resume(Link& link, const Found& found);
  void save(Link& link);
  void take_saved(Link& link, const Corrections& sent, const LibraryEntry& entry);
  // False if there is no result, and the library is then left alone for a while.
  bool stop_waiting(Link& link, bool has_result);

  LibraryAccess& library_;
  Documents& documents_;
  Notices& notices_;
  bool is_enabled_ = true;
  std::list<Link> links_;
  std::pair<PuzzleId, std::shared_ptr<const StatedPuzzle>> expected_;
  double next_try_ = 0;  // by now_seconds()
};

}  // namespace lens::ui
