#pragma once

#include <stop_token>

#include "pipeline/reading_options.hpp"
#include "pipeline/sightings.hpp"
#include "platform/text_recognition.hpp"

namespace lens {

// Reads the headings, rules and legends around a grid. One thread at a time.
class CaptionReader {
 public:
  // Reading is slow, so it keeps what `text` has unless this view may tell more.
  void add_view(const cv::Mat& picture, const GridMesh& mesh, float quality, const CaptionOptions& options,
                const std::stop_token& stop, NearbyText& text);

 private:
  TextRecogniser recogniser_;
};

}  // namespace lens
