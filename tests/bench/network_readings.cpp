#include "network_readings.hpp"

#include "labels.hpp"
#include "media/picture_file.hpp"
#include "read/digits/symbols.hpp"
#include "support/staging.hpp"
#include "training/record_files.hpp"
#include "vision/cells/flat_page.hpp"
#include "vision/detect/detector.hpp"

namespace lens::bench {
namespace {

// The classes of a 9x9 grid: the nine givens first.
std::vector<int> content_classes() {
  std::vector<int> classes;
  for (const auto class_of : {printed_class, written_class}) {
    for (int digit = 1; digit <= kDigitCount; ++digit) classes.push_back(class_of(digit));
  }
  classes.insert(classes.end(), {kBlankClass, kNotesClass});
  return classes;
}

int given_of_class(int kind) {
  return kind <= printed_class(kDigitCount) ? kind : 0;
}

std::vector<cv::Mat> crops_of(const CutCells& cut) {
  std::vector<cv::Mat> crops(cut.cells.size());
  std::ranges::transform(cut.cells, crops.begin(), &CellCrop::pixels);
  return crops;
}

void add_given(const std::vector<ContentOdds>& opinions, int given, test::LabelledReadings& readings) {
  std::vector<float> features;
  for (const int kind : content_classes()) {
    for (const ContentOdds& odds : opinions) features.push_back(std::log(odds[kind] + 1e-30F));
  }
  readings.add(features, given);
}

// Each digit of the page is the truth of the strongest glyph that stands on it.
void add_glyphs(const std::vector<Glyph>& glyphs, std::array<cv::Vec3b, 16> digits, PrintArea area,
                test::LabelledReadings& readings) {
  constexpr double kReachPx = 6.5;  // a peak may be at any of the four places around its digit
  constexpr int kNone = 10;
  constexpr uchar kEmptySlot = 255;
  for (const Glyph& glyph : glyphs) {
    const cv::Point2f at =
        ((glyph.centre - area.centre) / area.span + cv::Point2f(0.5F, 0.5F)) * kCloseCropPx;
    const auto distance = [&](const cv::Vec3b& digit) {
      return digit[2] == kEmptySlot ? INFINITY : cv::norm(at - cv::Point2f(digit[0], digit[1]));
    };
    cv::Vec3b& nearest = *std::ranges::min_element(digits, {}, distance);
    const bool is_on_digit = distance(nearest) < kReachPx;
    if (is_on_digit && nearest[2] >= kNone) continue;  // cut by the crop's edge, or too large
    std::vector<float> features;
    for (const float logit : glyph.logits) features.insert(features.end(), {logit, 1});
    features.insert(features.end(), {0, 0});
    readings.add(features, is_on_digit ? std::exchange(nearest[2], kEmptySlot) : kNone);
  }
}

}  // namespace

test::LabelledReadings given_readings(int feature_count) {
  std::vector<int> outcomes = content_classes();
  std::ranges::transform(outcomes, outcomes.begin(), given_of_class);
  return {outcomes, feature_count};
}

struct NetworkExaminer::View {
  const training::Shot& shot;
  std::vector<training::CellLabels> labels;
  Pyramid pyramid;
  GridMesh mesh;  // where the grid is taken to be
  bool has_cages = false;
};

std::vector<CageScores> NetworkExaminer::read_cells(View& view, NetworkReadings& readings) {
  constexpr int kMostHidden = 10;    // in 255ths; the judge is told of what is hidden, and doubts it anyway
  constexpr int kCloseSampling = 3;  // saves time on the pages without cages
  const CutCells cut = cut_cells(view.pyramid, view.mesh);
  const std::vector<CellScores> quick = quick_.classify(crops_of(cut));
  std::vector<cv::Mat> crops;
  const int step = view.has_cages ? 1 : kCloseSampling;
  for (int cell = 0; cell < std::ssize(quick); cell += step)
    crops.push_back(cut_close(view.pyramid, view.mesh, cut, cell));
  const std::vector<CellScores> close = close_.classify(crops);
  const GridScores whole = reader_.read(view.pyramid, {view.mesh}, {.may_turn = false});

  std::vector<CageScores> cages(view.has_cages ? close.size() : 0);
  std::ranges::transform(std::span(close).first(cages.size()), cages.begin(), &CellScores::cage);
  for (std::size_t i = 0; i < whole.cells.size(); ++i) {
    const int cell = whole.cells[i];
    const training::CellLabels& truth = view.labels[cell];
    if (truth.hidden > kMostHidden) continue;
    const int given = given_of_class(truth.kind);
    add_given({quick[cell].odds}, given, readings.quick_given);
    add_given({whole.scores[i].odds}, given, readings.reader_given);
    for (int mark = 0; mark < kMarkCount; ++mark)
      readings.quick_marks.add_flag({quick[cell].marks[mark], 1}, truth.marks[mark]);
    if (cell % step != 0) continue;
    add_given({close[cell / step].odds}, given, readings.close_given);
    add_given({quick[cell].odds, close[cell / step].odds}, given, readings.both_given);
    if (!view.has_cages) continue;
    readings.close_sum.add({cages[cell].sums.begin(), cages[cell].sums.end()}, truth.sum);
    for (int side = 0; side < kSideCount; ++side)
      readings.close_outline.add_flag({cages[cell].outlined[side], 1}, truth.outlined[side]);
  }
  return cages;
}

std::vector<Glyph> NetworkExaminer::read_print(View& view, PrintArea area, NetworkReadings& readings) {
  std::vector<Glyph> glyphs = small_print_.read(view.pyramid, view.mesh, area);
  add_glyphs(glyphs, training::digits_in(area, view.shot, view.mesh), area, readings.glyphs);
  return glyphs;
}

void NetworkExaminer::read_drawing(View& view, training::Drawing& drawing, const MarkMap& map,
                                   NetworkReadings& readings) {
  for (const cv::Point cell : map.all_cells()) {
    const training::MarkTargets& truth = drawing.at(cell);
    for (int flag = 0; flag < kMarkFlagCount; ++flag) {
      if (flag == kShadedFlag && truth.is_shading_moot) continue;
      readings.flags[group_of_flag(flag)].add_flag({map.flag(cell, flag), 1}, truth.flags[flag]);
    }
    for (int way = 0; way < kBorderWays; ++way) {
      const float* logits = &map.at(cell).signs(way, 0);
      readings.signs.add({logits, logits + kSignCount}, truth.signs[way]);
    }
    if (truth.flags[kNumberFlag]) read_print(view, PrintArea::of_margin(cell), readings);
    if (truth.flags[kCornerCircleFlag])
      read_print(view, PrintArea::of_corner(cell + cv::Point(1, 1)), readings);
  }
}

void NetworkExaminer::add_page(training::SyntheticPage page, synth::Dice& dice, NetworkReadings& readings) {
  constexpr float kWorthReading = -4;  // the logit of a sum's flag from which the program reads its print
  if (page.content.layout.size() != kDigitCount) return;
  View view{page.shot, training::cell_labels_of(page), Pyramid(page.shot.grey()),
            training::closely_fitted(page.shot.mesh, dice), page.content.layout.labels_corners()};
  const std::vector<CageScores> cages = read_cells(view, readings);
  const bool has_plain_outlines = view.has_cages && page.style.outlined_cages && page.shot.hidden.empty();
  if (!page.drawing && !has_plain_outlines) return;

  const MarkMap map = marks_.read(flatten_page(page.shot.picture, view.mesh).pixels, kDigitCount);
  if (page.drawing) {
    training::complete_mark_targets(page);
    read_drawing(view, *page.drawing, map, readings);
  }
  if (!has_plain_outlines) return;
  std::vector<CagedCell>& killer = readings.killers.emplace_back();
  for (const cv::Point cell : map.inner_cells()) {
    const Cell index = map.index_of(cell);
    CagedCell& caged = killer.emplace_back(CagedCell{view.labels[index], cages[index], map.at(cell)});
    if (map.flag(cell, kSumFlag) <= kWorthReading && !caged.close.has_sum()) continue;
    caged.sum = read_print(view, PrintArea::of_sum(cell), readings);
    caged.wide_sum = read_print(view, PrintArea::of_wide_sum(cell), readings);
  }
}

int NetworkExaminer::add_photos(const std::filesystem::path& folder, NetworkReadings& readings) {
  constexpr int kMostDiffering = 20;  // cells; beyond that it is another grid, or lies another way up
  int grid_count = 0;
  for (const auto& [file, labels] : read_labels(folder)) {
    Pyramid pyramid(load_picture(file).grey);
    for (const FoundGrid& grid : search_thoroughly(pyramid, {}, nullptr)) {
      if (grid.lines.mesh.size() != kDigitCount) continue;
      const GridScores whole = reader_.read(pyramid, grid.lines, {});
      const auto fits = [&](const Label& label) {
        if (label.givens.size() != whole.cut.cells.size()) return false;
        const Board givens = test::board_of(label.givens);
        int differing = 0;
        for (std::size_t i = 0; i < whole.cells.size(); ++i)
          differing += static_cast<int>(printed_symbol(whole.scores[i].odds) != givens[whole.cells[i]]);
        return differing <= kMostDiffering;
      };
      const auto label = std::ranges::find_if(labels, fits);
      if (label == labels.end()) continue;
      ++grid_count;
      const Board givens = test::board_of(label->givens);
      const std::vector<CellScores> quick = quick_.classify(crops_of(whole.cut));
      for (std::size_t i = 0; i < whole.cells.size(); ++i) {
        const int cell = whole.cells[i];
        const cv::Mat crop = cut_close(pyramid, whole.lines.mesh, whole.cut, cell);
        add_given({quick[cell].odds}, givens[cell], readings.quick_given);
        add_given({close_.classify({crop})[0].odds}, givens[cell], readings.close_given);
        add_given({whole.scores[i].odds}, givens[cell], readings.reader_given);
      }
    }
  }
  return grid_count;
}

}  // namespace lens::bench
