#pragma once

#include <ostream>

#include "synth/page.hpp"

namespace lens::training {

// Photographs `page_count` synthetic pages and writes their cells as records.
void export_synthetic_cells(const std::vector<std::filesystem::path>& fonts,
                            const std::vector<synth::Handwriting>& hands, int page_count, std::uint64_t seed,
                            std::ostream& out);

}  // namespace lens::training
