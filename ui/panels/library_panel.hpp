#pragma once

#include <set>

#include "ui/gl/gl_objects.hpp"
#include "ui/panels/library_bar.hpp"

namespace lens::ui {

// The kept puzzles, to reopen, rename, print or delete. Only the pictures in view are read.
class LibraryPanel {
 public:
  void draw(Session& session, const Fonts& fonts, const cv::Rect2f& area);
  // Call while it is not shown.
  void close();
  void ask_for_words() { bar_.ask_for_words(); }

 private:
  // The library's replies share it, since they may come after the panel has closed.
  struct Listing {
    std::optional<std::vector<LibraryRow>> rows;  // none until they have come
    std::optional<LibraryQuery> shown_for;        // none once `shown` is out of date
    std::vector<LibraryRow> shown;
    std::map<PuzzleId, std::optional<cv::Mat>> pictures;  // none while it is being read
    bool has_focus = false;
  };

  void list(Session& session);
  const Texture* thumbnail_for(Session& session, PuzzleId id);
  void draw_row(Session& session, const Fonts& fonts, const LibraryRow& row);
  void draw_rename(Session& session);
  void draw_actions(Session& session);
  void with_ticked_entries(Session& session,
                           std::function<void(const std::vector<LibraryEntry>&)> then) const;

  LibraryBar bar_;
  std::shared_ptr<Listing> listing_;  // set while it is open
  std::map<PuzzleId, Texture> thumbnails_;
  std::set<PuzzleId> ticked_;
  std::array<char, 200> new_name_{};
  int changes_ = 0;  // repairs and imports, when it was last listed
  bool confirms_deletion_ = false;
};

}  // namespace lens::ui
