#pragma once

#include "overlay/board_picture.hpp"
#include "pipeline/pipeline.hpp"

namespace lens {

// Shows a puzzle that came as text where the video would be. It is drawn for the user's eyes only: nothing is
// detected or read. One thread at a time.
class DrawnPage {
 public:
  DrawnPage(std::shared_ptr<const StatedPuzzle> stated, Pipeline& pipeline)
      : page_id_(pipeline.open(std::move(stated))) {}

  // Stands in for Pipeline::step.
  Snapshot step(Pipeline& pipeline);

 private:
  int page_id_;
  CpuPainter painter_;
  std::optional<std::tuple<Puzzle, Marks, std::vector<Cell>>> drawn_;  // what `picture_` and `frame_` show
  BoardPicture picture_;
  Frame frame_;
};

}  // namespace lens
