#include "support/staging.hpp"

#include "read/digits/symbols.hpp"

#include "media/frame_source.hpp"
#include "puzzle/evidence.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens::test {

Frame film(const std::vector<Placed>& pages, long index, const synth::Optics& optics, cv::Size size) {
  cv::Mat bgr(size, CV_8UC3, cv::Scalar(70, 80, 95));
  for (const Placed& placed : pages) synth::place_page(placed.page, placed.pose, bgr);
  synth::Dice dice(index);
  synth::apply_optics(optics, bgr, dice);
  Frame frame = frame_from_bgr(bgr);
  frame.index = index;
  frame.time = static_cast<double>(index) / 30;
  return frame;
}

Frame photograph(const std::vector<Placed>& pages, const synth::Optics& optics, cv::Size size) {
  Frame frame = film(pages, 0, optics, size);
  frame.still = true;
  return frame;
}

synth::Page print(const synth::PageContent& content, const synth::PageStyle& style) {
  Typeface typeface(FontWeight::kBold);
  synth::Dice dice(0);
  return synth::print_page(content, style, typeface, 64, dice);
}

Board board_of(std::string_view text) {
  Board board;
  for (const char symbol : text) board.push_back(symbol == '.' ? 0 : symbol - '0');
  return board;
}

std::string answer_of(const Snapshot& snapshot) {
  if (snapshot.grids.size() != 1) return snapshot.grids.empty() ? "no grid" : "several grids";
  const GridView& grid = snapshot.grids[0];
  return grid.status() == Status::kSolved ? to_text(grid.reading->verdict.solution)
                                          : std::string(status_name(grid.status()));
}

std::vector<float> center_errors(const GridMesh& mesh, const synth::Pose& pose) {
  const GridMesh truth = synth::true_mesh(pose, mesh.size());
  std::vector<float> errors;
  for (int cell = 0; cell < mesh.size() * mesh.size(); ++cell) {
    const cv::Point2f middle =
        cv::Point2f(cv::Point(cell % mesh.size(), cell / mesh.size())) + cv::Point2f(0.5F, 0.5F);
    const double miss_px = cv::norm(mesh.cell_center(cell) - synth::true_position(pose, mesh.size(), middle));
    errors.push_back(static_cast<float>(miss_px) / std::sqrt(std::abs(signed_area(truth.cell_quad(cell)))));
  }
  return errors;
}

std::string digits_in(const cv::Mat& bgr, const GridMesh& mesh) {
  cv::Mat red;  // blue ink is darkest here
  cv::extractChannel(bgr, red, 2);
  Pyramid pyramid(red);
  std::vector<cv::Mat> crops;
  for (const CellCrop& cell : cut_cells(pyramid, mesh).cells) crops.push_back(cell.pixels);
  std::vector<GivenOdds> odds;
  for (const CellScores& scores : CellNetwork().classify(crops))
    odds.push_back(given_odds(scores.odds, Layout()));
  return to_text(likeliest_givens(odds));
}

}  // namespace lens::test
