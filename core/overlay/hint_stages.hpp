#pragma once

#include "overlay/guidance.hpp"

namespace lens {

// Tells one stage of a hint: any mistakes, where to look, the technique, each step's pattern, and the digit.
// Without a `stage` it is the mistakes, or else the first pattern. `hint` is null while it is worked out.
void tell_hint(const PageReading& reading, const Hint* hint, std::optional<int> stage, Guidance& guidance);

}  // namespace lens
