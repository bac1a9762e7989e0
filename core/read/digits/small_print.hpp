#pragma once

#include <algorithm>
#include "read/calibration.hpp"
#include "read/onnx_model.hpp"
#include "vision/cells/cell_cutter.hpp"

// Digits far smaller than a cell: notes, sums, and the numbers of other clues.
namespace lens {

// A place that may hold one.
struct Glyph {
  cv::Point2f centre;              // on the page, in cells
  std::array<float, 10> logits{};  // that each digit stands there

  [[nodiscard]] int digit() const {
    return static_cast<int>(std::ranges::max_element(logits) - logits.begin());
  }
  [[nodiscard]] float strength() const { return std::ranges::max(logits); }
};

// Loaded and checked when first used. One thread at a time.
class SmallPrintNetwork {
 public:
  explicit SmallPrintNetwork(const Calibration& calibration = embedded_calibration())
      : scale_(calibration.glyphs) {}

  // Even the unlikely ones, the strongest first.
  std::vector<Glyph> read(Pyramid& pyramid, const GridMesh& mesh, PrintArea area);

 private:
  LogitScale scale_;
  std::shared_ptr<OnnxModel> model_;
};

struct Spelling {
  std::string digits;
  float cost = 0;
};

// The ways to read `glyphs` in their order, the likeliest first and at no cost. Any glyph may be left out,
// but not all.
std::vector<Spelling> spellings_of(const std::vector<Glyph>& glyphs, float max_cost);

}  // namespace lens
