#pragma once

#include <filesystem>

#include "puzzle/evidence.hpp"

// Evidence as a JSON file, so that the judge can be run again without the picture.
namespace lens::test {

void save_evidence(const Evidence& evidence, const std::filesystem::path& file);

// Throws if the file is not evidence of this version.
Evidence load_evidence(const std::filesystem::path& file);

}  // namespace lens::test
