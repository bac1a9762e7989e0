#pragma once

#include "ui/model/session.hpp"
#include "ui/panels/theme.hpp"

namespace lens::ui {

// Above the library's list: search, order, filter, times and import.
class LibraryBar {
 public:
  [[nodiscard]] static float height(float width);

  // `rows` are all of the library's.
  void draw(Session& session, const std::vector<LibraryRow>& rows, const cv::Rect2f& area);
  // Puts the cursor into the search field.
  void ask_for_words() { asks_for_words_ = true; }
  [[nodiscard]] const LibraryQuery& query() const { return query_; }

 private:
  LibraryQuery query_;
  std::array<char, 100> words_{};
  bool asks_for_words_ = false;
};

}  // namespace lens::ui
