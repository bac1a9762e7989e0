#include "photo_cells.hpp"

#include <fstream>
#include <iostream>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <sstream>

#include "cell_records.hpp"
#include "synth/optics.hpp"
#include "vision/detect/detector.hpp"

namespace lens::training {
namespace {

void write_view(const cv::Mat& grey, const GridMesh& mesh, const std::vector<CellLabels>& labels,
                std::ostream& out) {
  Pyramid pyramid(grey);
  const CutCells cut = cut_cells(pyramid, mesh);
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    write_record(out, labels[cell], cut.cells[cell].pixels, cut_close(pyramid, mesh, cut, cell));
  }
}

void write_degraded_view(const cv::Mat& grey, const GridMesh& mesh, const std::vector<CellLabels>& labels,
                         synth::Dice& dice, std::ostream& out) {
  const float cell_px = std::min(mesh.cell_px(), dice.scale_between(18, 64));
  const float scale = cell_px / mesh.cell_px();
  cv::Mat small;
  cv::resize(grey, small, {}, scale, scale, cv::INTER_AREA);
  synth::apply_optics(synth::random_optics(dice.between(0, 0.9F), cell_px, dice), small, dice);
  const PyramidLevel shrunk{.scale = scale};
  write_view(small, misplaced(mesh.mapped([&](cv::Point2f p) { return shrunk.from_frame(p); }), dice), labels,
             out);
}

int class_of(const std::string& givens, const std::string& entries, std::size_t cell) {
  if (givens[cell] != '.') return printed_class(givens[cell] - '0');
  if (cell >= entries.size()) return kBlankClass;
  return entries[cell] >= '1' && entries[cell] <= '9' ? written_class(entries[cell] - '0')
                                                      : kBlankOrNotesLabel;
}

}  // namespace

void export_photo_cells(const std::filesystem::path& folder, int views, std::uint64_t seed,
                        std::ostream& out) {
  std::ifstream labels(folder / "labels.tsv");
  if (!labels) throw std::runtime_error("cannot read labels.tsv in " + folder.string());
  synth::Dice dice(seed);
  for (std::string line; std::getline(labels, line);) {
    std::string file;
    std::string role;
    std::string givens;
    std::string entries;
    std::istringstream(line) >> file >> role >> givens >> entries;
    if (role != "main") continue;
    if (entries == "-") entries.clear();
    const cv::Mat grey = cv::imread(folder / file, cv::IMREAD_GRAYSCALE);
    Pyramid pyramid(grey);
    const std::vector<FoundGrid> grids = search_thoroughly(pyramid, {}, nullptr);
    if (grids.empty() || grids[0].lines.mesh.size() != 9) {
      std::cerr << "no grid in " << file << '\n';
      continue;
    }
    const GridMesh& mesh = grids[0].lines.mesh;
    std::vector<CellLabels> cells(givens.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
      cells[cell].kind = class_of(givens, entries, cell);
    write_view(grey, mesh, cells, out);
    for (int view = 1; view < views; ++view) write_degraded_view(grey, mesh, cells, dice, out);
  }
}

}  // namespace lens::training
