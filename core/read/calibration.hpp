#pragma once

#include <array>

#include "read/drawing/mark_classes.hpp"

// What turns the networks' logits into true log odds. `lens-bench calibration` fits the numbers, and has to
// be run again for new networks.
namespace lens {

struct LogitScale {
  float temperature = 1;  // above 1 for a network that is too sure
  float bias = 0;

  constexpr float operator()(float logit) const { return logit / temperature + bias; }
  bool operator==(const LogitScale&) const = default;
};

// The marks network's flags that share a scale.
enum FlagGroup : std::uint8_t {
  kLinkGroup,
  kHeavyGroup,
  kOutlineGroup,
  kFigureGroup,
  kShadingGroup,
  kSumGroup,
  kNumberGroup,
  kFlagGroupCount
};

constexpr FlagGroup group_of_flag(int flag) {
  if (flag < kPillFlags) return kLinkGroup;
  if (flag >= kHeavyFlags && flag < kArrowheadFlags) return kHeavyGroup;
  if (flag >= kOutlineFlags && flag < kDiscFlag) return kOutlineGroup;
  if (flag == kShadedFlag) return kShadingGroup;
  if (flag == kSumFlag) return kSumGroup;
  return flag == kNumberFlag ? kNumberGroup : kFigureGroup;
}

// The default leaves every logit as it is.
struct Calibration {
  LogitScale quick_content;
  LogitScale close_content;
  LogitScale close_sum;
  LogitScale close_outline;
  std::array<LogitScale, kFlagGroupCount> flags;
  LogitScale signs;
  LogitScale glyphs;
};

// What each opinion counts in a decision that several networks see. They see the same pixels, so each counts
// for less than it would alone.
namespace fitted {

struct Weights {
  float close = 0;
  float other = 0;  // the quick network for a digit, and the marks network for a cage
  float bias = 0;

  constexpr float operator()(float close_logit, float other_logit) const {
    return close * close_logit + other * other_logit + bias;
  }
};

inline constexpr Weights kDigit{0.61F, 0.45F};
inline constexpr Weights kOutline{0.3F, 0.77F, 1.32F};
inline constexpr Weights kSumIsThere{0.36F, 0.72F};
// Of the outlines on both sides of a border together: the joint ones, and the marks network's alone.
inline constexpr float kWall = 0.5F;
inline constexpr Weights kWallByMarksAlone{0, 0.44F, 1.25F};
// For which sum it is.
inline constexpr float kSumByClose = 0.57F;
inline constexpr float kSumByPrint = 0.29F;
inline constexpr float kSumByWidePrint = 0.13F;

}  // namespace fitted

// For the networks in assets.
const Calibration& embedded_calibration();

}  // namespace lens
