#pragma once

#include <cairo.h>

#include <functional>
#include <string>

namespace lens {

// A4, in points. All that is printed also fits on Letter paper.
inline constexpr double kPageWidth = 595.28;
inline constexpr double kPageHeight = 841.89;
inline constexpr double kTopMargin = 36;

// The bytes of what `print` draws. Throws std::runtime_error if Cairo fails.
std::string pdf_of(const std::function<void(cairo_t*)>& print);

}  // namespace lens
