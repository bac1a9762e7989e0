#pragma once

#include <fstream>

#include "drawing.hpp"
#include "shots.hpp"
#include "vision/pyramid.hpp"

namespace lens::training {

// A file for each kind of record. The two cell networks share the first.
struct RecordFiles {
  // Throws if they cannot be written.
  explicit RecordFiles(const std::string& prefix);

  std::ofstream cells;
  std::ofstream small_print;
  std::ofstream marks;
};

// `drawing` is null for a page without one. `seen` is where the grid is taken to be.
void write_cell_records(const synth::PageContent& content, const synth::PageStyle& style, Drawing* drawing,
                        const Shot& shot, Pyramid& pyramid, const GridMesh& seen, synth::Dice& dice,
                        std::ostream& out);
void write_small_print_records(const synth::PageContent& content, Drawing* drawing, const Shot& shot,
                               Pyramid& pyramid, const GridMesh& seen, synth::Dice& dice, std::ostream& out);
void write_marks_record(const synth::PageContent& content, Drawing& drawing, const Shot& shot,
                        const GridMesh& seen, std::ostream& out);

}  // namespace lens::training
