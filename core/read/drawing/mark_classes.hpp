#pragma once

#include <array>
#include <opencv2/core.hpp>

// What the marks network tells of each cell, in the order of its outputs. training/marks.py mirrors the
// counts.
namespace lens {

// Right, down, down right and down left, and then the opposite of each. A cell speaks for its links in the
// first four ways, and for its borders in the first two.
inline const std::array<cv::Point, 8> kWays = {
    {{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}}};
constexpr int kLinkWays = 4;
constexpr int kBorderWays = 2;
// A cell has a place in the map for this many cells beyond each edge of the grid.
constexpr int kMapMargin = 1;

// Each is there or not. Some start a run, with an item for each way or side.
enum MarkFlag : std::uint8_t {
  kLinkFlags = 0,                               // a stroke to the next cell's middle; of two, the wider
  kSecondLinkFlags = kLinkFlags + kLinkWays,    // the narrower
  kPillFlags = kSecondLinkFlags + kLinkWays,    // one pill holds both cells
  kHeavyFlags = kPillFlags + kBorderWays,       // the border is a heavy line
  kArrowheadFlags = kHeavyFlags + kBorderWays,  // by the way that it points
  kPointerFlags = kArrowheadFlags + 8,          // the same for a small arrow in the margin
  kOutlineFlags = kPointerFlags + 8,            // of a cage, by Side
  kDiscFlag = kOutlineFlags + 4,
  kRingFlag,
  kSquareFlag,
  kFrameFlag,  // the outline of a square
  kDiamondFlag,
  kShadedFlag,
  kMinimumFlag,
  kMaximumFlag,
  kSumFlag,
  kNumberFlag,         // in the margin
  kCornerCircleFlag,   // on the cell's bottom right corner, or only its digits
  kDoodleFlag,         // anything else
  kBorderNumberFlags,  // on the border or on its dot, by the way
  kMarkFlagCount = kBorderNumberFlags + kBorderWays
};

// What may sit on a border. kLessSign points at the cell itself, and kGreaterSign at its neighbour.
enum BorderSign : std::uint8_t {
  kNoSign,
  kWhiteDotSign,
  kBlackDotSign,
  kXSign,
  kVSign,
  kLessSign,
  kGreaterSign,
  kBarSign,
  kBarredLessSign,  // on a bar
  kBarredGreaterSign,
  kTintedDotSign,  // grey, or of any hue
  kOtherSign,
  kSignCount
};

// The width and colour of each link, of each second link, and of the shape in the middle.
constexpr int kShapeLook = 2 * kLinkWays;
constexpr int kLookCount = kShapeLook + 1;
constexpr int kValuesPerLook = 4;  // the log of the width in cells, and blue, green and red from 0 to 1

}  // namespace lens
