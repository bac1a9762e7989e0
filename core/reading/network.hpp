#pragma once

#include <array>
#include <memory>
#include <opencv2/core.hpp>

#include "reading/cell_classes.hpp"

namespace lens {

using ClassOdds = std::array<float, kClassCount>;

struct CellScores {
  ClassOdds odds{};   // probabilities
  float upright = 0;  // log of the odds that a digit is upright rather than turned or mirrored
  cv::Mat features;   // a unit row vector, for comparing cells with each other
};

// The embedded convolutional network. One thread at a time.
class CellNetwork {
 public:
  CellNetwork();

  // `crops` are as cut by vision/cell_cutter.hpp.
  std::vector<CellScores> classify(const std::vector<cv::Mat>& crops);

 private:
  struct Model;
  std::shared_ptr<Model> model_;
};

// Turns logits into probabilities.
ClassOdds softmax(const ClassOdds& logits);

}  // namespace lens
