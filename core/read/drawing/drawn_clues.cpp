#include "read/drawing/drawn_clues.hpp"

#include "read/drawing/ink_reader.hpp"
#include "read/drawing/sum_signs.hpp"
#include "vision/imgproc.hpp"

namespace lens {
namespace {

Marks signs_after_sums(const cv::Mat& picture, const GridMesh& mesh, const DrawnClues::Print& sums) {
  const SumSignOptions options;
  cv::Mat grey = picture;
  if (picture.channels() == 3 && !sums.empty()) cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  Marks signs;
  float labels = 0;
  for (auto [place, glyphs] : sums) {
    std::erase_if(glyphs, [](const Glyph& glyph) { return glyph.strength() < 0; });
    if (glyphs.empty()) continue;
    ++labels;
    const Glyph first =
        std::ranges::min(glyphs, {}, [](const Glyph& glyph) { return glyph.centre.x + glyph.centre.y; });
    if (const auto sign = sign_after(first, {place.column, place.row}, grey, mesh, options))
      signs.emplace_back(*sign);
  }
  if (static_cast<float>(signs.size()) < options.least_share_of_labels * labels) signs.clear();
  return signs;
}

}  // namespace

std::vector<Glyph> glyphs_at(const DrawnClues::Print& print, cv::Point cell) {
  const auto found = print.find({cell.y, cell.x});
  return found == print.end() ? std::vector<Glyph>() : found->second;
}

std::vector<Glyph> glyphs_within(std::vector<Glyph> glyphs, cv::Point cell) {
  std::erase_if(glyphs, [&](const Glyph& glyph) {
    return cv::Point(cvFloor(glyph.centre.x), cvFloor(glyph.centre.y)) != cell;
  });
  std::ranges::sort(glyphs, {}, [](const Glyph& glyph) { return glyph.centre.x; });
  return glyphs;
}

// The marks network sees only the first ring, so numbers farther out have to be plain to see, and in line.
void DrawingReader::read_outer_rings(Pyramid& pyramid, const GridMesh& mesh, cv::Point cell,
                                     DrawnClues& clues) {
  constexpr int kRings = 3;
  constexpr float kPlainLogit = 3;
  constexpr float kOffCentre = 0.2F;  // in cells
  const cv::Point outward = cell - clues.map.nearest_inside(cell);
  for (int ring = 1; ring < kRings && outward.dot(outward) == 1; ++ring) {
    cell += outward;
    std::vector<Glyph> glyphs =
        glyphs_within(small_print_.read(pyramid, mesh, PrintArea::of_margin(cell)), cell);
    std::erase_if(glyphs, [](const Glyph& glyph) { return glyph.strength() < 0; });
    cv::Point2f offset;
    for (const Glyph& glyph : glyphs)
      offset += (glyph.centre - PrintArea::of_margin(cell).centre) / static_cast<float>(glyphs.size());
    const auto is_plain = [](const Glyph& glyph) { return glyph.strength() > kPlainLogit; };
    if (glyphs.empty() || glyphs.size() > 2 || cv::norm(offset) > kOffCentre ||
        !std::ranges::all_of(glyphs, is_plain))
      return;
    clues.outer_rings[{cell.y, cell.x}] = std::move(glyphs);
  }
}

void DrawingReader::add_view(const cv::Mat& picture, Pyramid& pyramid, const GridMesh& mesh, float quality,
                             const RuleClues& cells, DrawnClues& clues) {
  constexpr float kRememberedViews = 6;
  constexpr float kWorthReading = -4;  // the logit of the flag that tells of a number
  const FlatPage flat = flatten_page(picture, mesh);
  MarkMap map = marks_.read(flat.pixels, mesh.size());
  if (cells.joined) map.clear_all_but(*cells.joined);
  const bool is_best = quality > clues.best_quality;
  pool_ink(read_ink(flat, mesh, picture.size()), is_best, clues.ink);
  if (is_best) clues.is_dark_theme = flat.was_dark;
  clues.best_quality = std::max(clues.best_quality, quality);
  clues.weight = std::min(clues.weight + quality, kRememberedViews * clues.best_quality);
  if (clues.views++ == 0) clues.map = map;
  clues.map.blend(map, quality / clues.weight);

  if (is_best) clues.outer_rings.clear();
  const bool has_cages = cells.has_cages();
  for (const cv::Point cell : map.all_cells()) {
    const auto is_flagged = [&](int flag) { return clues.map.flag(cell, flag) > kWorthReading; };
    const auto read = [&](PrintArea area, DrawnClues::Print& print) {
      const Place place{cell.y, cell.x};
      if (is_best || !print.contains(place)) print[place] = small_print_.read(pyramid, mesh, area);
    };
    if (!map.is_inside(cell)) {
      if (is_flagged(kNumberFlag)) read(PrintArea::of_margin(cell), clues.margins);
      if (is_best && clues.map.flag(cell, kNumberFlag) > 0) read_outer_rings(pyramid, mesh, cell, clues);
      continue;
    }
    if (is_flagged(kSumFlag) || (has_cages && cells.cages[map.index_of(cell)].has_sum())) {
      read(PrintArea::of_sum(cell), clues.sums);
      if (has_cages) read(PrintArea::of_wide_sum(cell), clues.wide_sums);
    }
    if (is_flagged(kCornerCircleFlag)) read(PrintArea::of_corner(cell + cv::Point(1, 1)), clues.corners);
    for (int way = 0; way < kBorderWays; ++way) {
      if (is_flagged(kBorderNumberFlags + way))
        read(PrintArea::of_border(cell, kWays[way]), clues.borders[way]);
    }
  }
  if (is_best) clues.sum_signs = signs_after_sums(picture, mesh, clues.sums);
}

}  // namespace lens
