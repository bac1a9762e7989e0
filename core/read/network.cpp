#include "read/network.hpp"

#include <numeric>
#include <opencv2/dnn.hpp>
#include <utility>

#include "embedded/close_model.hpp"
#include "embedded/quick_model.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens {
namespace {

CellScores scores_from(const float* logits, Sight sight, int grid_size) {
  CellScores cell;
  const auto take = [&](auto& array) {
    std::copy_n(logits, array.size(), array.begin());
    logits += array.size();
  };
  take(cell.odds);
  for (int symbol = kDigitCount + 1; symbol <= kSymbolCount && grid_size <= kDigitCount; ++symbol) {
    cell.odds[printed_class(symbol)] = cell.odds[written_class(symbol)] = -INFINITY;
  }
  cell.odds = softmax(cell.odds);
  cell.upright = *logits++;
  take(cell.marks);
  if (sight == Sight::kClose) {
    take(cell.cage.outlined);
    take(cell.cage.sums);
  }
  return cell;
}

}  // namespace

struct CellNetwork::Model {
  cv::dnn::Net net;
};

std::vector<CellScores> CellNetwork::classify(const std::vector<cv::Mat>& crops, int grid_size) {
  if (crops.empty()) return {};
  const bool is_quick = sight_ == Sight::kQuick;
  if (!model_) {
    const std::string_view onnx = is_quick ? embedded::quick_model() : embedded::close_model();
    model_ = std::make_shared<Model>(Model{cv::dnn::readNetFromONNX(onnx.data(), onnx.size())});
  }
  // Always the same, because cv::dnn sets the whole network up again when the input's shape changes.
  const int batch = is_quick ? 9 : 3;
  const int side = is_quick ? kCropPx : kCloseCropPx;
  constexpr double kInkPerLevel = 1.0 / (kCropInkLevel - kCropPaperLevel);
  cv::Mat input({batch, 1, side, side}, CV_32F, cv::Scalar(0));
  std::vector<CellScores> scores;
  scores.reserve(crops.size());
  for (int first = 0; first < std::ssize(crops); first += batch) {
    const int count = std::min(batch, static_cast<int>(crops.size()) - first);
    for (int i = 0; i < count; ++i) {
      crops[first + i].convertTo(cv::Mat(side, side, CV_32F, input.ptr(i)), CV_32F, kInkPerLevel,
                                 -kCropPaperLevel * kInkPerLevel);
    }
    model_->net.setInput(input);
    std::vector<cv::Mat> outputs;
    model_->net.forward(outputs, std::vector<std::string>{"logits", "features"});
    for (int i = 0; i < count; ++i) {
      scores.push_back(scores_from(outputs[0].ptr<float>(i), sight_, grid_size));
      cv::normalize(outputs[1].row(i), scores.back().features);
    }
  }
  return scores;
}

ContentOdds softmax(const ContentOdds& logits) {
  const float largest = std::ranges::max(logits);
  ContentOdds odds;
  float total = 0;
  for (int i = 0; i < kClassCount; ++i) total += odds[i] = std::exp(logits[i] - largest);
  for (float& chance : odds) chance /= total;
  return odds;
}

float printed_chance(const ContentOdds& odds) {
  return std::accumulate(&odds[printed_class(1)], &odds[printed_class(1)] + kSymbolCount, 0.0F);
}

float written_chance(const ContentOdds& odds) {
  return std::accumulate(&odds[written_class(1)], &odds[written_class(1)] + kSymbolCount, 0.0F);
}

ContentOdds as_printed(ContentOdds odds) {
  for (int symbol = 1; symbol <= kSymbolCount; ++symbol)
    odds[printed_class(symbol)] += std::exchange(odds[written_class(symbol)], 0.0F);
  return odds;
}

ContentOdds as_written(ContentOdds odds) {
  for (int symbol = 1; symbol <= kSymbolCount; ++symbol)
    odds[written_class(symbol)] += std::exchange(odds[printed_class(symbol)], 0.0F);
  return odds;
}

}  // namespace lens
