#pragma once

#include "pipeline/read_job.hpp"
#include "pipeline/reading_options.hpp"
#include "platform/text_recognition.hpp"
#include "read/grid_reader.hpp"

namespace lens {

// The slow half of the pipeline: reads cells, pools them with earlier views, and solves. A result depends on
// its job alone. One thread at a time.
class PageReader {
 public:
  explicit PageReader(ReadingOptions options = {}) : options_(std::move(options)), reader_(options_.cells) {}

  ReadResult run(const ReadJob& job);

 private:
  struct Look;

  Look look_at(const ReadJob& job, PageReading& reading, ReadResult& result);
  void read_notes(Look& look, const std::vector<int>& cells, Sightings& seen);
  void read_drawing(const ReadJob& job, Look& look, Sightings& seen);
  void read_text(const Look& look, NearbyText& text);
  void judge(const ReadJob& job, Look* look, PageReading& reading);
  void look_again(const ReadJob& job, Look& first, PageReading& reading);

  ReadingOptions options_;
  GridReader reader_;
  SmallPrintNetwork small_print_;
  DrawingReader drawing_;
  TextRecogniser recogniser_;
};

}  // namespace lens
