#pragma once

#include "pipeline/page_reading.hpp"

namespace lens::ui {

// What the user may say of a mark and all that look like it.
struct MarkQuestion {
  struct Answer {
    std::string title;
    ToldRules told;  // all that has been said of the page, with this
    bool is_given = false;
  };

  std::string mark;  // such as "the line at r1c3"
  std::size_t alike_count = 0;
  std::vector<Answer> answers;  // the likeliest first, and decoration last
};

// One for each sort of mark in or next to the cell. None once the page is solved without any.
std::vector<MarkQuestion> questions_about_marks(const PageReading& reading, Cell cell);

}  // namespace lens::ui
