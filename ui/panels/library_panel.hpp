#pragma once

#include <set>

#include "ui/gl/gl_objects.hpp"
#include "ui/model/library_rows.hpp"
#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

struct ListedPuzzle {
  LibraryRow words;
  cv::Mat thumbnail;  // empty if it is damaged or gone
};

// The kept puzzles, to reopen, print or delete. Only the rows in view are read.
class LibraryPanel {
 public:
  void draw(Session& session, const Fonts& fonts, const cv::Rect2f& area);
  // Call while it is not shown.
  void close();

 private:
  struct Row {
    LibraryRow words;
    bool can_open = false;
    Texture thumbnail;
  };

  // The library's replies share it, since they may come after the panel has closed.
  struct Listing {
    std::optional<std::vector<PuzzleId>> ids;                 // none until they have come
    std::map<PuzzleId, std::optional<ListedPuzzle>> fetched;  // none while it is being read
    bool has_focus = false;
  };

  void list(Session& session);
  const Row* row_for(Session& session, PuzzleId id);
  void draw_row(Session& session, const Fonts& fonts, PuzzleId id);
  void draw_actions(Session& session);
  void with_ticked_entries(Session& session,
                           std::function<void(const std::vector<LibraryEntry>&)> then) const;

  std::shared_ptr<Listing> listing_;  // set while it is open
  std::map<PuzzleId, Row> rows_;
  std::set<PuzzleId> ticked_;
  int repairs_ = 0;  // of the library, when it was last listed
  bool confirms_deletion_ = false;
};

}  // namespace lens::ui
