#pragma once

#include <memory>
#include <opencv2/core.hpp>
#include <optional>
#include <string>

namespace lens {

// Reads English print with Tesseract, which is loaded when first used. One thread at a time.
class TextRecogniser {
 public:
  struct Text {
    std::string words;   // UTF-8, with a line break after each line
    int confidence = 0;  // percent
  };

  // `block` is grey and holds one block of text. Nothing if Tesseract or its data is not installed.
  std::optional<Text> read(const cv::Mat& block);

 private:
  struct Engine;
  std::shared_ptr<Engine> engine_;
};

}  // namespace lens
