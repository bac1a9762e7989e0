#pragma once

#include "synth/page.hpp"

namespace lens::training {

// Reads numbers/writer-*.png (rows of 64 px tiles, one row a digit) and the gzipped MNIST files in mnist/.
// Each writer is one entry; MNIST is the last.
std::vector<synth::Handwriting> load_handwriting(const std::filesystem::path& digits_folder);

}  // namespace lens::training
