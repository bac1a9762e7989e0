#pragma once

#include "pipeline/read_job.hpp"
#include "pipeline/reading_options.hpp"

// Adds a view of a page to the earlier ones.
namespace lens {

// Whether the earlier views were of another page, or of this one the wrong way up.
bool belies(const GridScores& view, const PageReading& reading, const NewViewOptions& options);

// Returns the cells of which it is now the best view. Views count in proportion to their `quality`.
std::vector<int> pool_view(const GridScores& view, const PageView& request, float quality,
                           const ReadingOptions& options, PageReading& reading);

PageSignature signature_after(Pyramid& pyramid, const GridScores& view, const std::vector<int>& renewed,
                              const PageReading& reading);

// The glimpses of the margin, with only those in view where `map` has a number.
std::vector<CellGlimpse> clues_in_margin(Pyramid& pyramid, const GridMesh& mesh, const MarkMap& map);

}  // namespace lens
