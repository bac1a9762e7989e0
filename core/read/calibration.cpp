#include "read/calibration.hpp"

namespace lens {

const Calibration& embedded_calibration() {
  // The other outputs fit about as well as they are.
  static constexpr Calibration kFitted = [] {
    Calibration fitted{.close_outline = {1.5F, 1.07F}, .signs = {1.15F}, .glyphs = {1.2F}};
    fitted.flags[kLinkGroup] = {1.09F};
    fitted.flags[kHeavyGroup] = {1.1F};
    fitted.flags[kOutlineGroup] = {1.31F};
    fitted.flags[kFigureGroup] = {1.09F};
    fitted.flags[kSumGroup] = {1.25F};
    return fitted;
  }();
  return kFitted;
}

}  // namespace lens
