#pragma once

#include "library/saved_puzzle.hpp"
#include "runtime/board_keeper.hpp"

// The flattened picture of a page, for the library and for playing on.
namespace lens::ui {

struct PagePhoto {
  cv::Mat pixels;  // BGR; empty if there is none
  int margin = 0;  // in cells

  // Without the margin.
  [[nodiscard]] cv::Mat grid(int extent) const;
};

// In cells. A solved classic that shows nothing but digits needs none.
int margin_for(const PageReading& reading);

std::string photo_jpeg(const KeptPage& page);
PagePhoto photo_in(const std::string& jpeg, int margin);

// With cells of that size and on light paper, so that the player's digits show on it.
cv::Mat to_play_on(const PagePhoto& photo, int extent, int cell_px);
cv::Mat to_play_on(const KeptPage& page, int cell_px);

// What a page that was read from a picture is opened from again.
StatedPuzzle stated_from(const PageReading& reading);

}  // namespace lens::ui
