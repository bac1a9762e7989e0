#pragma once

#include "pipeline/read_job.hpp"
#include "read/grid_reader.hpp"

namespace lens {

// The slow half of the pipeline: reads cells, pools them with earlier views, and solves. A result depends on
// its job alone. One thread at a time.
class PageReader {
 public:
  ReadResult run(const ReadJob& job);

 private:
  GridReader reader_;
};

}  // namespace lens
