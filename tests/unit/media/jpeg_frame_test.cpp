#include "media/jpeg.hpp"

#include <doctest/doctest.h>

#include <opencv2/imgcodecs.hpp>

#include "media/heif_file.hpp"
#include "support/staging.hpp"

namespace lens::test {

TEST_CASE("a webcam's JPEG is shown despite odd headers and padding, but never with a part missing") {
  const cv::Mat picture = photograph({{synth::make_puzzle_page(1).page, kHeldUp}}).colour;
  std::vector<uchar> jpeg;
  cv::imencode(".jpg", picture, jpeg);
  const cv::Mat whole = cv::imdecode(jpeg, cv::IMREAD_COLOR);
  constexpr std::array<uchar, 2> kStartOfScan = {0xFF, 0xDA};
  const auto scan = std::ranges::search(jpeg, kStartOfScan).begin() - jpeg.begin();
  jpeg[11] = 2;         // JFIF's major version
  jpeg[scan + 12] = 0;  // the scan's last coefficient
  jpeg.insert(jpeg.begin() + scan, 5, 0);
  const auto padded = [&](std::size_t length) {
    std::vector<uchar> frame = jpeg;
    frame.resize(length);
    frame.resize(4 * jpeg.size());
    return frame;
  };
  CHECK(cv::norm(decode_whole_jpeg(jpeg), whole) == 0);
  CHECK(cv::norm(decode_whole_jpeg(padded(jpeg.size() - 2)), whole) == 0);
  CHECK(decode_whole_jpeg(padded(jpeg.size() / 2)).empty());
  CHECK(decode_whole_jpeg({}).empty());
}

TEST_CASE("what libheif lacks is named") {
  CHECK(what_libheif_lacks("ftypheic", false, false, true).find("libheif-plugin-libde265") !=
        std::string::npos);
  CHECK(what_libheif_lacks("ftypheictmap", true, true, true).find("libheif 1.18") != std::string::npos);
  CHECK(what_libheif_lacks("ftypheictmap", false, true, false).empty());
}

}  // namespace lens::test
