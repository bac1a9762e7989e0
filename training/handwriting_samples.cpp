#include "handwriting_samples.hpp"

#include <zlib.h>

#include <opencv2/imgcodecs.hpp>
#include <set>

#include "vision/imgproc.hpp"

namespace lens::training {
namespace {

void add_sample(synth::Handwriting& hand, int digit, const cv::Mat& ink) {
  cv::Mat coverage;
  cv::normalize(ink, coverage, -20, 290, cv::NORM_MINMAX, CV_8U);
  const cv::Rect bounds = cv::boundingRect(coverage > 70);
  if (bounds.height >= 16) hand[static_cast<char>('0' + digit)].push_back(coverage(bounds).clone());
}

synth::Handwriting load_sheet(const std::filesystem::path& file) {
  constexpr int kTilePx = 64;
  const cv::Mat ink = ~cv::imread(file, cv::IMREAD_GRAYSCALE);
  synth::Handwriting hand;
  for (int digit = 0; digit <= 9; ++digit) {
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

// A thin line along the middle of thick strokes.
cv::Mat crest_of(const cv::Mat& ink) {
  cv::Mat near;
  cv::Mat far;
  cv::GaussianBlur(ink, near, {}, 1.6);
  cv::dilate(near, far, cv::getStructuringElement(cv::MORPH_ELLIPSE, {5, 5}));
  cv::Mat share;
  cv::divide(near, cv::max(far, 90), share, 255);
  return (share - 150) * 2.5;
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
    // MNIST's strokes are far thicker than a pen's. Half of them keep only their crest.
    cv::erode(ink, ink, cv::Mat());
    if (i % 2 == 0) ink = crest_of(ink);
    add_sample(hand, labels[kLabelHeader + i], ink);
  }
  return hand;
}

synth::Handwriting load_font(const std::filesystem::path& file) {
  Typeface typeface(file);
  synth::Handwriting hand;
  for (const char symbol : std::string_view("0123456789ABCDEFG"))
    hand[symbol] = {typeface.symbol(symbol, 80)};
  return hand;
}

}  // namespace

Writers::Writers(const std::filesystem::path& digits_folder,
                 const std::vector<std::filesystem::path>& script_fonts)
    : mnist_(load_mnist(digits_folder / "mnist")) {
  const std::set<std::filesystem::path> sheets(std::filesystem::directory_iterator(digits_folder / "numbers"),
                                               {});
  for (const auto& sheet : sheets) {
    if (sheet.extension() == ".png") sheets_.push_back(load_sheet(sheet));
  }
  for (const auto& font : script_fonts) fonts_.push_back(load_font(font));
}

const synth::Handwriting* Writers::pick(synth::Dice& dice) const {
  const float draw = dice.between(0, 1);
  if (draw < 0.4F) return &sheets_[dice.below(sheets_.size())];
  if (draw < 0.66F) return &mnist_;
  return draw < 0.72F ? &fonts_[dice.below(fonts_.size())] : nullptr;
}

}  // namespace lens::training
