#pragma once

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
  ReadingOptions options_;
  GridReader reader_;
};

}  // namespace lens
