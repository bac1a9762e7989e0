#include "read/calibration.hpp"

namespace lens {

const Calibration& embedded_calibration() {
  static constexpr Calibration kFitted{};
  return kFitted;
}

}  // namespace lens
