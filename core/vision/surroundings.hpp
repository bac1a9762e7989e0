#pragma once

#include "vision/text_blocks.hpp"

// The page around a grid, seen from straight above and sorted into things.
namespace lens {

struct Surroundings {
  cv::Mat colour;
  cv::Mat grey;
  cv::Mat in_view;  // 0 beyond the picture
  int cell_px = 0;
  cv::Rect grid;  // it and all other boxes are in those pixels
  std::vector<cv::Rect> other_grids;
  std::vector<cv::Rect> words;  // or letters, or whatever else is that small
  std::vector<std::pair<cv::Rect, Swatch>> swatches;
};

Surroundings surroundings_of(const cv::Mat& picture, const GridMesh& mesh, const TextBlockOptions& options);

// The boxes that touch once each has grown by these shares of its height, joined. They keep their own edges.
std::vector<cv::Rect> joined_boxes(const std::vector<cv::Rect>& boxes, cv::Point2f growth, cv::Size size);

}  // namespace lens
