#pragma once

#include <string_view>

#include "puzzle/stated_puzzle.hpp"

namespace lens {

// From a Penpa+ link's parameters `p` and `a`, which may be empty. It holds a drawing and a text, and no
// rules. Throws std::runtime_error with the cause.
StatedPuzzle read_penpa(std::string_view puzzle, std::string_view answer);

}  // namespace lens
