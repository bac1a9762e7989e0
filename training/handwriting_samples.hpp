#pragma once

#include "synth/page.hpp"

namespace lens::training {

// All the handwriting that synthetic pages are filled in with.
class Writers {
 public:
  // `digits_folder` holds numbers/writer-*.png (rows of 64 px tiles, one row a digit) and the gzipped MNIST
  // files in mnist/. `script_fonts` imitate handwriting.
  Writers(const std::filesystem::path& digits_folder, const std::vector<std::filesystem::path>& script_fonts);

  // Null stands for made-up pen strokes.
  const synth::Handwriting* pick(synth::Dice& dice) const;

 private:
  std::vector<synth::Handwriting> sheets_;
  synth::Handwriting mnist_;
  std::vector<synth::Handwriting> fonts_;
};

}  // namespace lens::training
