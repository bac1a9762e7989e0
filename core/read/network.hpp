#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <opencv2/core.hpp>

#include <cmath>
#include "read/calibration.hpp"
#include "read/cell_classes.hpp"
#include "read/onnx_model.hpp"

namespace lens {

using ContentOdds = std::array<float, kClassCount>;

// What only a close look tells.
struct CageScores {
  std::array<float, kSideCount> outlined{};   // logs of odds
  std::array<float, kLargestSum + 1> sums{};  // logits; index 0 is for no sum

  [[nodiscard]] bool has_sum() const { return std::ranges::max(sums) > sums[0]; }
};

struct CellScores {
  ContentOdds odds{};  // probabilities
  float upright = 0;   // log of the odds that a symbol is upright rather than turned or mirrored
  float hidden = 0;    // the share of its middle that a finger, a pen or glare covers
  std::array<float, kMarkCount> marks{};  // logs of odds
  CageScores cage;
  cv::Mat features;  // a unit row vector, for comparing cells with each other
};

// The quick network reads crops. The close one reads close crops, in seven times as long.
enum class CellModel { kQuick, kClose };

// The names and sizes that training/cell_networks.py gives that network, and its ONNX file.
ModelSpec model_spec(CellModel which);
std::string_view embedded_model(CellModel which);

// An embedded convolutional network, loaded and checked when first used. One thread at a time.
class CellNetwork {
 public:
  explicit CellNetwork(CellModel which = CellModel::kQuick,
                       const Calibration& calibration = embedded_calibration())
      : which_(which), calibration_(calibration) {}

  // `crops` are as cut by vision/cells/cell_cutter.hpp. Only grids larger than 9x9 have symbols other
  // than 1..9.
  std::vector<CellScores> classify(const std::vector<cv::Mat>& crops, int grid_size = kDigitCount);

 private:
  CellModel which_;
  Calibration calibration_;
  std::shared_ptr<OnnxModel> model_;
};

// Writes a crop as the networks take it: 0 for paper and 1 for the usual ink.
void write_ink(const cv::Mat& crop, cv::Mat input);

// From the log of the odds.
inline float chance_from(float logit) {
  return 1 / (1 + std::exp(-logit));
}

// Turns logits into probabilities.
ContentOdds softmax(const ContentOdds& logits);

// The chances that a cell holds any printed symbol, and any handwritten one.
float printed_chance(const ContentOdds& odds);
float written_chance(const ContentOdds& odds);

// The odds if whatever symbol the cell holds is known to be printed, or known to be the player's.
ContentOdds as_printed(ContentOdds odds);
ContentOdds as_written(ContentOdds odds);

}  // namespace lens
