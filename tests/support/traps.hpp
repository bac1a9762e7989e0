#pragma once

#include "base/frame.hpp"
#include "puzzle/shape.hpp"

namespace lens::test {

// In the first three, the misreading that they invite has exactly one solution too.
enum class TrapKind {
  kHalfHiddenGiven,
  kHiddenGivenAndTypedEntry,
  kHiddenGivenAndWrittenEntry,
  kFingerOnEmptyCell,
  kCount
};

struct Trap {
  Frame photo;
  Board solution;
};

Trap make_trap(TrapKind kind, std::uint32_t seed);

}  // namespace lens::test
