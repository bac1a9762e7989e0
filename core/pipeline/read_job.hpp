#pragma once

#include <optional>
#include <stop_token>

#include "base/frame.hpp"
#include "pipeline/page_reading.hpp"
#include "read/digits/learned_digits.hpp"
#include "vision/track/frame_stack.hpp"

namespace lens {

using Sentences = std::vector<std::string>;

// A look at a page, to be read.
struct PageView {
  Frame frame;
  FittedMesh lines;
  std::optional<std::vector<int>> only_cells;  // to read again; all of them if not set
  std::vector<TrackedFrame> earlier;           // of an unsolved page, the oldest first
};

// Work for a PageReader. It owns or shares all that it needs, and may run on any thread.
struct ReadJob {
  int page_id = 0;
  int grid_id = 0;               // whose mesh the view has
  std::optional<PageView> view;  // none if it is only to be judged again
  SharedReading previous;        // null for a new page
  Corrections corrections;
  std::shared_ptr<const LearnedCells> learned;
  // Sentences that are not understood, but that the user has said change no rule. May be null.
  std::shared_ptr<const Sentences> confirmed_sentences;
  std::stop_token stop;  // triggered once nobody waits for the result
};

struct ReadResult {
  int page_id = 0;
  int grid_id = 0;
  Orientation turn;           // of the view's mesh, to make the reading's rows and columns its own
  bool started_over = false;  // the view did not fit the earlier ones, so it is of another page
  SharedReading reading;      // null if the job was stopped
  bool has_failed = false;    // then it is null too
  double read_ms = 0;
  double solve_ms = 0;
};

}  // namespace lens
