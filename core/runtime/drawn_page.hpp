#pragma once

#include "overlay/board_picture.hpp"
#include "pipeline/pipeline.hpp"

namespace lens {

// Shows a puzzle that came as text where the video would be. It is drawn for the user's eyes only: nothing is
// detected or read. One thread at a time.
class DrawnPage {
 public:
  DrawnPage(Puzzle puzzle, Pipeline& pipeline) : page_id_(pipeline.open(std::move(puzzle))) {}

  // Stands in for Pipeline::step.
  Snapshot step(Pipeline& pipeline);

 private:
  int page_id_;
  CpuPainter painter_;
  std::optional<Puzzle> drawn_;  // what `picture_` and `frame_` show
  BoardPicture picture_;
  Frame frame_;
};

}  // namespace lens
