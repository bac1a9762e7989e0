#pragma once

#include "overlay/cpu_painter.hpp"
#include "overlay/disclosure.hpp"
#include "pipeline/pipeline.hpp"

namespace lens {

// The puzzle on the board panel, with the sharpest frame that showed it.
struct KeptPage {
  GridView grid;  // as in `frame`, but with the page's latest reading
  Frame frame;
  float sharpness = 0;
};

// Chooses the page for the board panel, and keeps it after the book is lowered.
class BoardKeeper {
 public:
  void update(const Snapshot& snapshot, Pipeline& pipeline);

  // Prefers this page to the largest for as long as it is in view.
  void choose(int page_id) { chosen_page_id_ = page_id; }

  // Puts a page that needs no picture on the board, until another is held up.
  void put(int page_id, Pipeline& pipeline);

  // Null until a page has been read. A new object whenever anything in it changes.
  [[nodiscard]] const std::shared_ptr<const KeptPage>& page() const { return page_; }

 private:
  [[nodiscard]] const GridView* favourite(const Snapshot& snapshot) const;
  bool has_earned_the_board(const GridView& grid, const Frame& frame);

  std::shared_ptr<const KeptPage> page_;
  int chosen_page_id_ = 0;
  int waiting_page_id_ = 0;
  double waiting_since_ = 0;
};

// The square around the grid, with its overlay, turned so that it reads upright and `side_px` wide.
cv::Mat annotated_picture(const KeptPage& page, const Disclosure& disclosure, int side_px,
                          CpuPainter& painter);

// Those squares of a page that was read from a picture, flattened.
cv::Mat photo_of(const KeptPage& page, const cv::Rect& squares, int cell_px);

}  // namespace lens
