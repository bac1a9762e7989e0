#pragma once

#include <utility>

#include "pipeline/page_reading.hpp"

namespace lens {

// Likenesses are correlations of thumbnails.
struct GivenWatchOptions {
  // A given is suspect if it is this like a given with another digit, and so many times farther from its own.
  // Lower values notice a change on a poorer view, and make the answer blink on a shaken page.
  float rival_likeness = 0.88F;
  float distance_ratio = 2;
};

// Notices a given that turns into another digit while its grid stays in view, as on a screen. A digit that
// appears in an empty cell is not suspect, or the answer would blink whenever the player writes.
// All lists are of squares, in order.
class GivenWatch {
 public:
  // Call on every frame, with the squares that do not look as they did when the page was read.
  void follow(const PageReading& reading, const std::vector<CellGlimpse>& now,
              const std::vector<int>& changed, const GivenWatchOptions& options);
  // Whether that frame has a suspect that has not been read since it changed.
  [[nodiscard]] bool hides_answer() const { return hides_answer_; }

  void start_reading(std::vector<int> squares) { being_read_ = std::move(squares); }
  void finish_reading() { cleared_ = std::exchange(being_read_, {}); }

 private:
  bool hides_answer_ = false;
  std::vector<int> being_read_;
  std::vector<int> cleared_;
};

}  // namespace lens
