#pragma once

#include "judge/verdict.hpp"
#include "library/library.hpp"
#include "sheet/path_sheet.hpp"
#include "sheet/sheet.hpp"

namespace lens {

// With its setter's own drawing, if it came with one.
SheetPuzzle for_sheet(const LibraryEntry& entry, bool with_solution, bool with_entries);
ExplainedPuzzle for_sheet(const StatedPuzzle& stated, const Verdict& verdict, Explanation explanation);

// All throw std::runtime_error with the cause. The first is for before any work is done.
void require_new_sheet(const std::filesystem::path& file);
void write_sheet(const std::filesystem::path& file, const std::vector<SheetPuzzle>& puzzles);
void write_path_sheet(const std::filesystem::path& file, const std::vector<ExplainedPuzzle>& puzzles);

}  // namespace lens
