#pragma once

#include <optional>
#include <vector>

#include "puzzle/shape.hpp"

namespace lens::test {

struct Pointing {
  Cell aimed_at = 0;
  bool is_pen = false;
  std::vector<Cell> selected;
};

// Films a seeded finger or pen that reaches for an empty cell of a hand-held page, and either rests there or
// turns back at once.
Pointing point_at_a_page(int seed, bool rests);

}  // namespace lens::test
