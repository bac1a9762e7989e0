#pragma once

#include <opencv2/core.hpp>

#include <functional>
#include "puzzle/evidence.hpp"
#include "read/drawing/options.hpp"

// What the readers of all kinds of marks share.
namespace lens {

// Adds a choice among `options`, whose costs become relative to the least. It adds none if plainly nothing is
// drawn.
void add_choice(std::vector<MarkChoice::Option> options, Cell near, float max_cost,
                std::vector<MarkChoice>& choices);

// Calls `read` with the logits as they are, and then with each of the `count` weakest turned round. It is
// given what the turns cost, and returns the cost of its best reading. A turn that lowers that is kept.
void try_each_doubt(std::vector<float*> logits, int count, const std::function<float(float)>& read);

// Gives colours that are nearly the same the very same value, since that is how the judge knows a family.
class Palette {
 public:
  explicit Palette(const DrawingOptions& options)
      : same_levels_(options.same_colour_levels), grey_levels_(options.grey_levels) {}

  Colour snap(const cv::Vec3f& bgr);

 private:
  float same_levels_;
  float grey_levels_;
  std::vector<cv::Vec3f> known_;
};

}  // namespace lens
