#include "read/network.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "embedded/close_model.hpp"
#include "embedded/quick_model.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens {
namespace {

CellScores scores_from(const OnnxModel& model, int row, CellModel which, const Calibration& calibration,
                       int grid_size) {
  CellScores cell;
  const auto take = [&](std::string_view output, auto& array, LogitScale scale) {
    const auto* logits = model.output(output).ptr<float>(row);
    std::transform(logits, logits + array.size(), array.begin(), scale);
  };
  take("content", cell.odds,
       which == CellModel::kQuick ? calibration.quick_content : calibration.close_content);
  for (int symbol = kDigitCount + 1; symbol <= kSymbolCount && grid_size <= kDigitCount; ++symbol) {
    cell.odds[printed_class(symbol)] = cell.odds[written_class(symbol)] = -INFINITY;
  }
  cell.odds = softmax(cell.odds);
  cell.upright = model.output("upright").at<float>(row, 0);
  cell.hidden = chance_from(model.output("hidden").at<float>(row, 0));
  take("marks", cell.marks, {});
  if (which == CellModel::kClose) {
    take("outline", cell.cage.outlined, calibration.close_outline);
    take("sum", cell.cage.sums, calibration.close_sum);
  }
  cv::normalize(model.output("features").row(row), cell.features);
  return cell;
}

}  // namespace

ModelSpec model_spec(CellModel which) {
  std::vector<ModelSpec::Output> outputs = {{"content", kClassCount},
                                            {"upright", 1},
                                            {"hidden", 1},
                                            {"marks", kMarkCount},
                                            {"features", which == CellModel::kQuick ? 96 : 128}};
  if (which == CellModel::kQuick)
    return {.name = "quick", .input = "ink", .side_px = kCropPx, .batch = 9, .outputs = outputs};
  outputs.insert(outputs.end(), {{"outline", kSideCount}, {"sum", kLargestSum + 1}});
  return {.name = "close", .input = "ink", .side_px = kCloseCropPx, .batch = 3, .outputs = outputs};
}

std::string_view embedded_model(CellModel which) {
  return which == CellModel::kQuick ? embedded::quick_model() : embedded::close_model();
}

std::vector<CellScores> CellNetwork::classify(const std::vector<cv::Mat>& crops, int grid_size) {
  if (crops.empty()) return {};
  if (!model_) model_ = std::make_shared<OnnxModel>(embedded_model(which_), model_spec(which_));
  const int batch = model_->spec().batch;

  std::vector<CellScores> scores;
  scores.reserve(crops.size());
  for (int first = 0; first < std::ssize(crops); first += batch) {
    const int count = std::min(batch, static_cast<int>(crops.size()) - first);
    for (int i = 0; i < count; ++i) write_ink(crops[first + i], model_->input(i));
    model_->run();
    for (int i = 0; i < count; ++i)
      scores.push_back(scores_from(*model_, i, which_, calibration_, grid_size));
  }
  return scores;
}

void write_ink(const cv::Mat& crop, cv::Mat input) {
  constexpr double kInkPerLevel = 1.0 / (kCropInkLevel - kCropPaperLevel);
  crop.convertTo(input, CV_32F, kInkPerLevel, -kCropPaperLevel * kInkPerLevel);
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
