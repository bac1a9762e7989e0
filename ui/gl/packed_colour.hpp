#pragma once

#include <imgui.h>

#include "overlay/draw_list.hpp"

namespace lens::ui {

inline ImU32 packed(Colour colour) {
  return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

}  // namespace lens::ui
