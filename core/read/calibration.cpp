#include "read/calibration.hpp"

namespace lens {

const Calibration& embedded_calibration() {
  // The other outputs fit about as well as they are.
  static constexpr Calibration kFitted = [] {
    Calibration fitted{.close_outline = {1.57F}, .signs = {1.06F}, .glyphs = {1.14F}};
    fitted.flags[kLinkGroup] = {1.14F};
    fitted.flags[kOutlineGroup] = {1.24F};
    fitted.flags[kFigureGroup] = {1.07F};
    fitted.flags[kShadingGroup] = {1.11F};
    fitted.flags[kSumGroup] = {1.23F};
    return fitted;
  }();
  return kFitted;
}

}  // namespace lens
