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

// For the networks in assets.
const Calibration& embedded_calibration();

}  // namespace lens
