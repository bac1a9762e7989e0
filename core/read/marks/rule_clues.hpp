#pragma once

#include "puzzle/shape.hpp"
#include "read/grid_reader.hpp"
#include "vision/cells/cell_colours.hpp"

namespace lens {

// The mean of what the views so far showed, the better ones counting for more.
template <typename Value>
class Pooled {
 public:
  void add(const Value& value, float weight) {
    sum_ += value * weight;
    weight_ += weight;
  }
  [[nodiscard]] Value mean() const { return weight_ > 0 ? Value(sum_ * (1 / weight_)) : Value(); }
  [[nodiscard]] bool seen() const { return weight_ > 0; }

 private:
  Value sum_{};
  float weight_ = 0;
};

// None for a single grid.
std::optional<Shape> joined_shape(const GridMesh& mesh);

// Everything on a page that tells its rules, as opposed to its digits.
struct RuleClues {
  using SumLogs = cv::Vec<float, kLargestSum + 1>;  // logs of odds against the likeliest; index 0 is for none

  struct BorderClues {
    Pooled<float> heaviness;  // 0 for the page's thin lines and 1 for its thick ones
    Pooled<cv::Vec3f> step;   // log of the second cell's paper over the first's, per channel
  };
  struct CageClues {
    Pooled<cv::Vec<float, kSideCount>> outlined;  // logs of odds
    Pooled<SumLogs> sums;

    [[nodiscard]] bool has_sum() const { return sums.mean()[0] < std::ranges::max(sums.mean().val); }
  };

  int size = 0;
  std::optional<Shape> joined;       // of grids that overlap, whose squares are not all cells
  std::vector<BorderClues> borders;  // in the order of borders_of()
  std::vector<Pooled<cv::Vec<float, kMarkCount>>> marks;  // per cell; logs of odds
  std::vector<CageClues> cages;                           // per cell; empty unless some view showed cages
  Pooled<float> caged;                                    // the share of views that did
  int regular_box_votes = 0;  // views with regular box lines, less those with irregular ones

  // `view` is of the whole grid.
  void add(const GridScores& view, const std::vector<CellColours>& colours);

  [[nodiscard]] bool has_cages() const;
  [[nodiscard]] bool has_outlines() const;
  [[nodiscard]] bool is_marked(int cell, CellMark mark) const { return marks[cell].mean()[mark] > 0; }
};

// For each border, how far the paper's colour changes across it: under 0.5 is noise, and 1 is plain to see.
// Shadows change the brightness alone, so it counts for less than the hue.
std::vector<float> colour_changes(const RuleClues& clues, float brightness_share = 0.6F);

}  // namespace lens
