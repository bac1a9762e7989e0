#pragma once

#include <cstdint>

// A webcam keeps its focus and exposure for the next program, so whatever was changed is put back: when its
// descriptor is closed, at exit, and on any signal that can be caught. From any thread.
namespace lens {

// Only the first value of each counts.
void remember_control(int descriptor, std::uint32_t id, int value);
void restore_controls(int descriptor);

}  // namespace lens
