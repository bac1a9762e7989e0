#pragma once

#include <filesystem>
#include <vector>

namespace lens {

// Its pictures and PDFs in name order, with p2 before p10. Hidden files and other folders are passed over.
// Throws std::runtime_error if it has none, or cannot be listed.
std::vector<std::filesystem::path> pictures_in(const std::filesystem::path& folder);

}  // namespace lens
