#pragma once

#include <set>

#include "ui/gl/gl_objects.hpp"
#include "ui/model/library_rows.hpp"
#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// The kept puzzles, to reopen, print or delete. Only the rows in view are read.
class LibraryPanel {
 public:
  void draw(Session& session, const Fonts& fonts, const cv::Rect2f& area);
  // Call while it is not shown.
  void close();

 private:
  struct Row {
    std::optional<LibraryEntry> entry;  // none if it is damaged or gone
    LibraryRow words;
    Texture thumbnail;
  };

  Row& row_for(Session& session, PuzzleId id);
  void draw_row(Session& session, const Fonts& fonts, PuzzleId id);
  void draw_actions(Session& session);
  std::vector<LibraryEntry> ticked_entries(Session& session);

  std::optional<std::vector<PuzzleId>> ids_;  // set while it is open
  std::map<PuzzleId, Row> rows_;
  std::set<PuzzleId> ticked_;
  bool confirms_deletion_ = false;
  CpuPainter painter_;
};

}  // namespace lens::ui
