#pragma once

#include <filesystem>
#include <ostream>

namespace lens::training {

// For each photo in `folder`'s labels.tsv whose grid is found, writes `views` times 81 records: the photo as
// it is, then degraded copies. The crops are in the detector's orientation and the labels in the page's;
// training/cells.py lines them up.
void export_photo_cells(const std::filesystem::path& folder, int views, std::uint64_t seed,
                        std::ostream& out);

}  // namespace lens::training
