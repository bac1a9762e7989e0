#include "platform/text_recognition.hpp"

namespace lens {

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): other platforms need the member.
std::optional<TextRecogniser::Text> TextRecogniser::read(const cv::Mat& /*block*/) {
  return std::nullopt;
}

}  // namespace lens
