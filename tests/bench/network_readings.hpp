#pragma once

#include "read/calibration.hpp"
#include "read/digits/small_print.hpp"
#include "read/drawing/mark_map.hpp"
#include "read/grid_reader.hpp"
#include "support/labelled_readings.hpp"
#include "training/cell_records.hpp"
#include "training/synthetic_pages.hpp"

// What the networks say of pages whose truth is known, before any calibration.
namespace lens::bench {

// For a cell's `content`, whose outcome is its given, or 0 for none.
test::LabelledReadings given_readings(int feature_count);

// A cell of a page with outlined cages, as each network sees it.
struct CagedCell {
  training::CellLabels truth;
  CageScores close;
  MarkScores marks;
  std::vector<Glyph> sum;  // both are empty where the program would not have looked
  std::vector<Glyph> wide_sum;
};

// The first feature of a single network's reading is its logit. A second one is 1, for the bias.
struct NetworkReadings {
  test::LabelledReadings quick_given = given_readings(1);
  test::LabelledReadings close_given = given_readings(1);
  test::LabelledReadings both_given = given_readings(2);    // the quick network, and the close one
  test::LabelledReadings reader_given = given_readings(1);  // from GridReader, as the judge gets it
  test::LabelledReadings quick_marks{2, 2};
  test::LabelledReadings close_sum{kLargestSum + 1, 1};
  test::LabelledReadings close_outline{2, 2};
  std::vector<test::LabelledReadings> flags{kFlagGroupCount, {2, 2}};
  test::LabelledReadings signs{kSignCount, 1};
  test::LabelledReadings glyphs{11, 2};         // the ten digits, and none
  std::vector<std::vector<CagedCell>> killers;  // 9x9, row by row
};

// One thread at a time.
class NetworkExaminer {
 public:
  // Grids of other sizes than 9x9 are passed over.
  void add_page(training::SyntheticPage page, synth::Dice& dice, NetworkReadings& readings);

  // The givens of the photos in a folder with a labels.tsv. Returns how many grids were read.
  int add_photos(const std::filesystem::path& folder, NetworkReadings& readings);

 private:
  struct View;

  std::vector<CageScores> read_cells(View& view, NetworkReadings& readings);
  std::vector<Glyph> read_print(View& view, PrintArea area, NetworkReadings& readings);
  void read_drawing(View& view, training::Drawing& drawing, const MarkMap& map, NetworkReadings& readings);

  CellNetwork quick_{CellModel::kQuick, {}};
  CellNetwork close_{CellModel::kClose, {}};
  MarksNetwork marks_{Calibration()};
  SmallPrintNetwork small_print_{Calibration()};
  GridReader reader_;  // calibrated, as in the program
};

}  // namespace lens::bench
