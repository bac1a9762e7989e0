#pragma once

#include <ostream>

#include "handwriting_samples.hpp"

namespace lens::training {

// Photographs `page_count` synthetic pages of every kind and writes their cells as records.
void export_synthetic_cells(const std::vector<std::filesystem::path>& fonts, const Writers& writers,
                            int page_count, std::uint64_t seed, std::ostream& out);

// The same for small sheets of the large grids' symbols, which whole pages show in too few fonts.
void export_symbol_sheets(const std::vector<std::filesystem::path>& fonts, int sheet_count,
                          std::uint64_t seed, std::ostream& out);

}  // namespace lens::training
