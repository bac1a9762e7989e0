#pragma once

#include <algorithm>
#include <array>
#include <opencv2/core.hpp>

// Five 9x9 grids that share their corner boxes are followed as one mesh, whose gaps hold no cells.
namespace lens {

constexpr int kSamuraiSide = 21;
constexpr int kSamuraiGridSize = 9;
inline const std::array<cv::Point, 5> kSamuraiOrigins = {{{0, 0}, {12, 0}, {6, 6}, {0, 12}, {12, 12}}};

inline bool is_in_samurai(cv::Point square) {
  return std::ranges::any_of(kSamuraiOrigins, [&](cv::Point origin) {
    return cv::Rect(origin, cv::Size(kSamuraiGridSize, kSamuraiGridSize)).contains(square);
  });
}

inline bool is_gap(int mesh_size, int square) {
  return mesh_size == kSamuraiSide && !is_in_samurai({square % mesh_size, square / mesh_size});
}

// How many different symbols a mesh of that size holds.
constexpr int symbols_in_mesh(int mesh_size) {
  return mesh_size == kSamuraiSide ? kSamuraiGridSize : mesh_size;
}

}  // namespace lens
