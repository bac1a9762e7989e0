#pragma once

#include "runtime/board_keeper.hpp"
#include "ui/model/documents.hpp"
#include "ui/model/library_access.hpp"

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
  // Call regularly. What cannot be saved is tried again.
  void save_changes();
  // A last try. Returns the puzzles with work in them that are still unsaved.
  std::vector<StatedPuzzle> finish();

  // To be called before `stated`, which is that entry's, is opened.
  void expect(PuzzleId id, std::shared_ptr<const StatedPuzzle> stated) {
    expected_ = {id, std::move(stated)};
  }
  void remove(PuzzleId id);

  [[nodiscard]] int seconds_on(int page_id) const;
  // The flattened grid that was saved with a page; empty if there is none.
  [[nodiscard]] cv::Mat photo_saved_with(int page_id) const;

 private:
  // Ties a page to its entry.
  struct Link {
    PuzzleId id = 0;
    int generation = 0;
    bool is_new = true;       // this run has made the entry
    bool is_deleted = false;  // by the user, so that only a further edit saves it again
    bool is_unsaved = false;
    SavedPuzzle latest;
    Corrections stored;  // as the entry had them when it was last saved or loaded
    PuzzleKeys keys;
    PuzzleKeys looked_up;
    double seconds = 0;
    std::shared_ptr<const KeptPage> page;  // as it was last followed
    float pictured_sharpness = 0;
    cv::Mat photo;
  };

  void take_reading(Link& link, const KeptPage& page, const Document& document);
  void look_up(Link& link, int page_id, Library& library);
  void resume(Link& link, int page_id, const LibraryEntry& entry, Library& library);
  void save(Link& link, int page_id, Library& library);

  LibraryAccess& library_;
  Documents& documents_;
  Notices& notices_;
  bool is_enabled_ = true;
  std::map<int, Link> links_;  // by page id
  std::pair<PuzzleId, std::shared_ptr<const StatedPuzzle>> expected_;
  double next_try_ = 0;  // by now_seconds()
};

}  // namespace lens::ui
