#pragma once

#include <fstream>

#include "cell_records.hpp"
#include "synthetic_pages.hpp"

namespace lens::training {

// A file for each kind of record. The two cell networks share the first.
struct RecordFiles {
  // Throws if they cannot be written.
  explicit RecordFiles(const std::string& prefix);

  std::ofstream cells;
  std::ofstream small_print;
  std::ofstream marks;
};

// Appends the page's records to each file.
void write_records(SyntheticPage page, synth::Dice& dice, RecordFiles& files);

// What the cell networks should say of each cell.
std::vector<CellLabels> cell_labels_of(SyntheticPage& page);

// Adds what the marks network should say of the regions, the shading and the cages to the page's drawing.
void complete_mark_targets(SyntheticPage& page);

// Up to 16 digits, each as x and y in crop pixels and its value. A value of 10 or more stands for that less
// 10, about which the network may say anything. 255 is for none. small_print.py mirrors this.
// `seen` is where the grid is taken to be.
std::array<cv::Vec3b, 16> digits_in(PrintArea area, const Shot& shot, const GridMesh& seen);

}  // namespace lens::training
