#include "handwriting_samples.hpp"

#include <zlib.h>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <set>

namespace lens::training {
namespace {

void add_sample(synth::Handwriting& hand, int digit, const cv::Mat& ink) {
  cv::Mat coverage;
  cv::normalize(ink, coverage, -20, 290, cv::NORM_MINMAX, CV_8U);
  const cv::Rect bounds = cv::boundingRect(coverage > 70);
  if (bounds.height >= 16) hand[digit].push_back(coverage(bounds).clone());
}

synth::Handwriting load_sheet(const std::filesystem::path& file) {
  constexpr int kTilePx = 64;
  const cv::Mat ink = ~cv::imread(file, cv::IMREAD_GRAYSCALE);
  synth::Handwriting hand;
  for (int digit = 1; digit <= 9; ++digit) {
    for (int x = 0; x + kTilePx <= ink.cols; x += kTilePx) {
      add_sample(hand, digit, ink(cv::Rect(x, digit * kTilePx, kTilePx, kTilePx)));
    }
  }
  return hand;
}

std::vector<uchar> read_gzip(const std::filesystem::path& file) {
  const std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(gzopen(file.c_str(), "rb"), gzclose);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  std::vector<uchar> bytes;
  for (int byte = 0; (byte = gzgetc(stream.get())) >= 0;) bytes.push_back(byte);
  return bytes;
}

synth::Handwriting load_mnist(const std::filesystem::path& folder) {
  constexpr int kSidePx = 28;
  constexpr std::size_t kImageHeader = 16;
  constexpr std::size_t kLabelHeader = 8;
  std::vector<uchar> images = read_gzip(folder / "t10k-images-idx3-ubyte.gz");
  const std::vector<uchar> labels = read_gzip(folder / "t10k-labels-idx1-ubyte.gz");
  synth::Handwriting hand;
  for (std::size_t i = 0; i + kLabelHeader < labels.size(); ++i) {
    cv::Mat ink;
    cv::resize(cv::Mat(kSidePx, kSidePx, CV_8U, &images.at(kImageHeader + i * kSidePx * kSidePx)), ink, {},
               2.5, 2.5, cv::INTER_CUBIC);
    cv::erode(ink, ink, cv::Mat());  // MNIST's strokes are far thicker than a pen's
    add_sample(hand, labels[kLabelHeader + i], ink);
  }
  return hand;
}

}  // namespace

std::vector<synth::Handwriting> load_handwriting(const std::filesystem::path& digits_folder) {
  const std::set<std::filesystem::path> sheets(std::filesystem::directory_iterator(digits_folder / "numbers"),
                                               {});
  std::vector<synth::Handwriting> hands;
  for (const auto& sheet : sheets) {
    if (sheet.extension() == ".png") hands.push_back(load_sheet(sheet));
  }
  hands.push_back(load_mnist(digits_folder / "mnist"));
  return hands;
}

}  // namespace lens::training
