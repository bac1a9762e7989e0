#pragma once

#include <string>

#include "puzzle/marks.hpp"

namespace lens {

// What one small square of a page shows. The values are its letters in a saved file.
enum class Patch : char {
  kPaper = '.',
  kFaintInk = ':',  // enough to bear out a mark, too little to ask for one
  kInk = '#',
  kPencil = 'p',  // within a cell that the player has written in
  kOutOfView = 'o',
  kHidden = 'x',  // by glare or a finger
};

inline bool is_seen(Patch patch) {
  return patch != Patch::kOutOfView && patch != Patch::kHidden;
}

// A coarse map of a grid and of one cell's width around it, from straight above.
class InkMap {
 public:
  static constexpr int kPatchesPerCell = 8;

  InkMap() = default;
  explicit InkMap(int grid_size)
      : side_((grid_size + 2) * kPatchesPerCell), patches_(side_ * side_, static_cast<char>(Patch::kPaper)) {}

  // In patches. 0 if nobody has looked.
  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] Patch at(int x, int y) const { return static_cast<Patch>(patches_[y * side_ + x]); }
  void set(int x, int y, Patch patch) { patches_[y * side_ + x] = static_cast<char>(patch); }

  static Spot middle_of(int x, int y) {
    return {(static_cast<float>(x) + 0.5F) / kPatchesPerCell - 1,
            (static_cast<float>(y) + 0.5F) / kPatchesPerCell - 1};
  }

  bool operator==(const InkMap&) const = default;

 private:
  int side_ = 0;
  std::string patches_;  // row by row
};

}  // namespace lens
