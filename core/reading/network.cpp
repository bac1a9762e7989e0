#include "reading/network.hpp"

#include <opencv2/dnn.hpp>

#include "embedded/model.hpp"
#include "vision/cell_cutter.hpp"

namespace lens {
namespace {

// Always the same, because cv::dnn sets the whole network up again when the input's shape changes.
constexpr int kBatch = 9;

}  // namespace

struct CellNetwork::Model {
  cv::dnn::Net net = cv::dnn::readNetFromONNX(embedded::model().data(), embedded::model().size());
};

CellNetwork::CellNetwork() : model_(std::make_shared<Model>()) {}

std::vector<CellScores> CellNetwork::classify(const std::vector<cv::Mat>& crops) {
  constexpr double kInkPerLevel = 1.0 / (kCropInkLevel - kCropPaperLevel);
  cv::Mat input({kBatch, 1, kCropPx, kCropPx}, CV_32F, cv::Scalar(0));
  std::vector<CellScores> scores(crops.size());
  for (int first = 0; first < std::ssize(crops); first += kBatch) {
    const int count = std::min(kBatch, static_cast<int>(crops.size()) - first);
    for (int i = 0; i < count; ++i) {
      crops[first + i].convertTo(cv::Mat(kCropPx, kCropPx, CV_32F, input.ptr(i)), CV_32F, kInkPerLevel,
                                 -kCropPaperLevel * kInkPerLevel);
    }
    model_->net.setInput(input);
    std::vector<cv::Mat> outputs;
    model_->net.forward(outputs, std::vector<std::string>{"logits", "features"});
    for (int i = 0; i < count; ++i) {
      CellScores& cell = scores[first + i];
      std::copy_n(outputs[0].ptr<float>(i), kClassCount, cell.odds.begin());
      cell.odds = softmax(cell.odds);
      cell.upright = outputs[0].at<float>(i, kClassCount);
      cv::normalize(outputs[1].row(i), cell.features);
    }
  }
  return scores;
}

ClassOdds softmax(const ClassOdds& logits) {
  const float largest = std::ranges::max(logits);
  ClassOdds odds;
  float total = 0;
  for (int i = 0; i < kClassCount; ++i) total += odds[i] = std::exp(logits[i] - largest);
  for (float& chance : odds) chance /= total;
  return odds;
}

}  // namespace lens
