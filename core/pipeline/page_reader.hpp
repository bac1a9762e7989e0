#pragma once

#include "pipeline/caption_reader.hpp"
#include "pipeline/read_job.hpp"
#include "pipeline/reading_options.hpp"
#include "read/grid_reader.hpp"

namespace lens {

// The slow half of the pipeline: reads cells, pools them with earlier views, and solves. A result depends on
// its job alone. One thread at a time.
class PageReader {
 public:
  explicit PageReader(ReadingOptions options = {}) : options_(std::move(options)), reader_(options_.cells) {}

  ReadResult run(const ReadJob& job);

 private:
  struct ReadView;

  ReadView read_view(const ReadJob& job, PageReading& reading, ReadResult& result);
  void read_notes(ReadView& view, const std::vector<int>& cells, Sightings& seen);
  // For its drawing, its ink and the words around it.
  void examine(const ReadJob& job, ReadView& view, Sightings& seen);
  void read_restored(const ReadJob& job, const ReadView& view, Sightings& seen);
  void settle(const ReadJob& job, ReadView* view, PageReading& reading);

  ReadingOptions options_;
  GridReader reader_;
  SmallPrintNetwork small_print_;
  DrawingReader drawing_;
  CaptionReader captions_;
};

}  // namespace lens
