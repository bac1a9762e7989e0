#pragma once

#include "base/frame.hpp"
#include "pipeline/coach_job.hpp"
#include "pipeline/page_reading.hpp"
#include "vision/detect/detector.hpp"
#include "vision/track/paper_model.hpp"

namespace lens {

struct GridView {
  int id = 0;  // the same for as long as this page is followed
  int page_id = 0;
  FittedMesh lines;
  SharedReading reading;         // null until it is read, and whenever the grid may show another page
  Coaching coaching;             // of `reading`
  float opacity = 0;             // of the solution, which fades in
  std::vector<CellPaper> paper;  // only for a solved grid in a frame with colour

  [[nodiscard]] Status status() const { return reading ? reading->verdict.status : Status::kReading; }
};

struct StageTimes {
  double track = 0;
  double detect = 0;
  double read = 0;  // of the jobs that were delivered before this frame
  double solve = 0;
};

// Which of the debug layers to fill. Each costs time.
struct DebugRequest {
  bool thresholded = false;
  bool candidates = false;
  bool rectified = false;
};

struct DebugLayers {
  cv::Mat thresholded;
  std::vector<SearchLog::Candidate> candidates;
  cv::Mat rectified;  // of the largest grid
};

// What the pipeline makes of one frame.
struct Snapshot {
  Frame frame;
  std::vector<GridView> grids;  // the largest first
  StageTimes ms;
  DebugLayers debug;
  bool has_more_grids = false;  // than a still picture is searched for
};

}  // namespace lens
