#pragma once

#include "pipeline/page_reading.hpp"

namespace lens::ui {

// What the user is asked about a guess.
struct Question {
  std::string text;    // such as "Is this an Anti-Knight puzzle?"
  std::string detail;  // the sentences that were not understood, or else why it is only a guess
};

// None unless the page has a guess that a yes would settle.
std::optional<Question> question_about(const PageReading& reading);

}  // namespace lens::ui
