#include "record_files.hpp"

#include "puzzle/rules/list.hpp"
#include "read/digits/symbols.hpp"
#include "vision/cells/flat_page.hpp"
#include "vision/imgproc.hpp"

namespace lens::training {
namespace {

std::array<bool, kSideCount> outlined_sides(const Rule& cage, int cell, int size) {
  const auto lacks = [&](int other) { return !std::ranges::binary_search(cage.cells, other); };
  return {cell % size == 0 || lacks(cell - 1), lacks(cell - size), cell % size == size - 1 || lacks(cell + 1),
          lacks(cell + size)};
}

void label_drawing(Drawing& drawing, std::vector<CellLabels>& labels) {
  for (int index = 0; index < std::ssize(labels); ++index) {
    const cv::Point cell(index % Drawing::kSize, index / Drawing::kSize);
    const MarkTargets& own = drawing.at(cell);
    std::array<bool, kMarkCount>& marks = labels[index].marks;
    for (const int way : {2, 3}) {
      constexpr int kWidestDiagonal = 20;  // in 200ths of a cell
      marks[way == 2 ? kFallingDiagonal : kRisingDiagonal] |=
          own.flags[kLinkFlags + way] && own.looks[way][0] <= kWidestDiagonal &&
          drawing.links_between(cell, cell - kWays[way]) > 0;
    }
    const bool has_sign = own.signs[0] != kNoSign || own.signs[1] != kNoSign ||
                          drawing.at(cell - kWays[0]).signs[0] != kNoSign ||
                          drawing.at(cell - kWays[1]).signs[1] != kNoSign;
    const bool has_line = drawing.has_link(cell) && !marks[kFallingDiagonal] && !marks[kRisingDiagonal];
    marks[kForeignMark] = has_sign || has_line || drawing.has_shape(cell) || own.flags[kDoodleFlag] ||
                          own.flags[kCornerCircleFlag] || own.flags[kMinimumFlag] || own.flags[kMaximumFlag];
  }
}

std::vector<CellLabels> labels_of(const synth::PageContent& page, const synth::PageStyle& style) {
  const bool is_large = std::ranges::max(page.givens) > kDigitCount || page.layout.size() > kDigitCount;
  const Layout& layout = page.layout;
  const int size = layout.size();
  std::vector<CellLabels> labels(layout.cell_count(),
                                 {.in_large_grid = is_large, .in_killer = layout.labels_corners()});
  for (const int cell : page.noted) labels[cell].kind = kNotesClass;
  for (const int cell : page.struck) labels[cell].kind = kNotesClass;
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (page.givens[cell] != 0)
      labels[cell].kind = printed_class(symbol_for(page.givens[cell], layout.alphabet));
    if (page.entries[cell] == 0) continue;
    const int symbol = symbol_for(page.entries[cell], layout.alphabet);
    labels[cell].kind = style.is_app ? printed_class(symbol) : written_class(symbol);
  }
  for (int row = 0; row < size && layout.has(kinds::diagonal()) && style.drawn_diagonals; ++row) {
    labels[row * size + row].marks[kFallingDiagonal] = true;
    labels[row * size + size - 1 - row].marks[kRisingDiagonal] = true;
  }
  for (const Rule& cage : layout.rules) {
    if (cage.kind != &kinds::killer()) continue;
    labels[cage.cells.front()].sum = cage.number().value_or(0);
    labels[cage.cells.front()].marks[kCageMark] = cage.number().has_value();
    for (const int cell : style.outlined_cages ? cage.cells : std::vector<int>()) {
      labels[cell].outlined = outlined_sides(cage, cell, size);
      labels[cell].marks[kCageMark] = true;
    }
  }
  return labels;
}

// Of where a digit would be, in 255ths.
std::uint8_t hidden_share(const Shot& shot, cv::Point cell) {
  if (shot.hidden.empty()) return 0;
  constexpr int kSamples = 8;
  int sum = 0;
  for (int i = 0; i < kSamples * kSamples; ++i) {
    const cv::Point2f share = cv::Point2f(cv::Point(i % kSamples, i / kSamples)) / (kSamples - 1);
    const cv::Point at =
        shot.mesh.to_frame(cv::Point2f(cell) + cv::Point2f(0.28F + 0.44F * share.x, 0.2F + 0.6F * share.y));
    if (cv::Rect({}, shot.hidden.size()).contains(at)) sum += shot.hidden.at<uchar>(at);
  }
  return sum / (kSamples * kSamples);
}

// Blanks are plentiful and mostly easy. Keeping fewer of them also errs toward doubt over "empty".
float chance_to_keep(const CellLabels& labels, bool has_drawing) {
  if (labels.hidden > 10) return 1;
  if (!has_drawing) return labels.kind != kBlankClass || labels.in_killer ? 1 : 0.5F;
  if (labels.sum > 0) return 0.7F;
  const bool is_marked = labels.marks[kForeignMark];
  if (labels.kind == kBlankClass) return is_marked ? 0.3F : 0.08F;
  return is_marked ? 0.8F : 0.25F;
}

void write_cell_records(SyntheticPage& page, Pyramid& pyramid, const GridMesh& seen, synth::Dice& dice,
                        std::ostream& out) {
  const CutCells cut = cut_cells(pyramid, seen);
  const std::vector<CellLabels> labels = cell_labels_of(page);
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    if (dice.chance(chance_to_keep(labels[cell], page.drawing.has_value())))
      write_record(out, labels[cell], cut.cells[cell].pixels, cut_close(pyramid, seen, cut, cell));
  }
}

void write_small_print_records(const synth::PageContent& content, Drawing* drawing, const Shot& shot,
                               Pyramid& pyramid, const GridMesh& seen, synth::Dice& dice, std::ostream& out) {
  // A few illegible pages are enough to teach doubt.
  const bool is_legible = shot.severity < 0.6F && seen.cell_px() > 30;
  if (seen.size() != kDigitCount || !shot.hidden.empty() || !dice.chance(is_legible ? 1 : 0.2F)) return;
  const auto write = [&](PrintArea area, float chance) {
    if (!dice.chance(chance)) return;
    const auto digits = digits_in(area, shot, seen);
    out.write(reinterpret_cast<const char*>(digits.data()), sizeof digits);
    const cv::Mat crop = cut_small_print(pyramid, seen, area);
    out.write(crop.ptr<char>(), kCloseCropPx * kCloseCropPx);
  };
  const auto place = [](int cell) { return cv::Point(cell % kDigitCount, cell / kDigitCount); };
  for (int cell = 0; cell < std::ssize(content.givens); ++cell) {
    if (content.givens[cell] != 0 || content.entries[cell] != 0) continue;
    const bool is_struck = std::ranges::count(content.struck, cell) > 0;
    if (!is_struck)
      write(PrintArea::of_notes(place(cell)), std::ranges::count(content.noted, cell) > 0 ? 1 : 0.025F);
  }
  for (const Rule& rule : content.layout.rules) {
    if (rule.kind->info.labels_corner) write(PrintArea::of_sum(place(rule.cells[0])), 0.8F);
  }
  for (int index = 0; drawing != nullptr && index < std::ssize(drawing->targets); ++index) {
    const cv::Point cell(index % Drawing::kMapSide - kMapMargin, index / Drawing::kMapSide - kMapMargin);
    if (drawing->at(cell).flags[kNumberFlag]) write(PrintArea::of_margin(cell), 0.7F);
    if (drawing->at(cell).flags[kCornerCircleFlag]) write(PrintArea::of_corner(cell + cv::Point(1, 1)), 0.8F);
    for (int way = 0; way < kBorderWays; ++way) {
      if (drawing->at(cell).signs[way] != kNoSign)
        write(PrintArea::of_border(cell, kWays[way]),
              drawing->at(cell).flags[kBorderNumberFlags + way] ? 0.7F : 0.01F);
    }
  }
}

void write_marks_record(const Drawing& drawing, const Shot& shot, const GridMesh& seen, std::ostream& out) {
  out.write(reinterpret_cast<const char*>(drawing.targets.data()), sizeof drawing.targets);
  const cv::Mat flat = flatten_page(shot.picture, seen).pixels;
  out.write(flat.ptr<char>(), static_cast<std::streamsize>(flat.total() * flat.elemSize()));
}

}  // namespace

RecordFiles::RecordFiles(const std::string& prefix) {
  for (const auto& [file, suffix] :
       {std::pair{&cells, ".cells"}, {&small_print, ".small-print"}, {&marks, ".marks"}}) {
    file->exceptions(std::ios::failbit | std::ios::badbit);
    file->open(prefix + suffix, std::ios::binary);
  }
}

std::vector<CellLabels> cell_labels_of(SyntheticPage& page) {
  constexpr int kNothingLeft = 235;
  const int size = page.content.layout.size();
  std::vector<CellLabels> labels = labels_of(page.content, page.style);
  if (page.drawing) label_drawing(*page.drawing, labels);
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    labels[cell].hidden = hidden_share(page.shot, {cell % size, cell / size});
    if (labels[cell].hidden > kNothingLeft) labels[cell].kind = kBlankClass;
  }
  return labels;
}

void complete_mark_targets(SyntheticPage& page) {
  const synth::PageContent& content = page.content;
  Drawing& drawing = *page.drawing;
  constexpr int kSize = Drawing::kSize;
  const auto place = [](int cell) { return cv::Point(cell % kSize, cell / kSize); };
  const auto region = [&](cv::Point cell) {
    return Drawing::contains(cell) ? content.layout.shape.regions()[cell.y * kSize + cell.x] : -2;
  };
  for (int index = 0; index < std::ssize(drawing.targets); ++index) {
    const cv::Point cell(index % Drawing::kMapSide - kMapMargin, index / Drawing::kMapSide - kMapMargin);
    for (int way = 0; way < kBorderWays; ++way)
      drawing.at(cell).flags[kHeavyFlags + way] = region(cell) != region(cell + kWays[way]);
  }
  for (const int cell : page.shot.page.shaded) drawing.at(place(cell)).flags[kShadedFlag] = true;
  for (MarkTargets& cell : drawing.targets)
    cell.is_shading_moot |= page.style.coloured_cages || page.style.coloured_regions;
  for (const Rule& cage : content.layout.rules) {
    drawing.at(place(cage.cells[0])).flags[kSumFlag] = cage.number().has_value();
    for (const int cell : page.style.outlined_cages ? cage.cells : std::vector<int>())
      std::ranges::copy(outlined_sides(cage, cell, kSize), &drawing.at(place(cell)).flags[kOutlineFlags]);
  }
}

std::array<cv::Vec3b, 16> digits_in(PrintArea area, const Shot& shot, const GridMesh& seen) {
  constexpr float kPx = kCloseCropPx;
  std::array<cv::Vec3b, 16> digits;
  digits.fill(cv::Vec3b::all(255));
  std::size_t count = 0;
  for (const synth::DigitSpot& digit : shot.page.digits) {
    const float height_px = digit.height / area.span * kPx;
    if (cv::norm(digit.centre - area.centre) > area.span || height_px > 0.55F * kPx || count == digits.size())
      continue;
    const cv::Point2f offset =
        (seen.to_page(shot.mesh.to_frame(digit.centre)) - area.centre) * (kPx / area.span);
    const float out = std::max(std::abs(offset.x), std::abs(offset.y)) - kPx / 2;
    if (out > 0.3F * height_px) continue;
    const bool is_unfair = out > -0.35F * height_px || height_px > 0.44F * kPx;
    const auto coordinate = [&](float px) {
      return cv::saturate_cast<uchar>(std::min(px + (kPx - 1) / 2, kPx - 1));
    };
    digits[count++] = {coordinate(offset.x), coordinate(offset.y),
                       static_cast<uchar>(digit.digit + (is_unfair ? 10 : 0))};
  }
  return digits;
}

void write_records(SyntheticPage page, synth::Dice& dice, RecordFiles& files) {
  const Shot& shot = page.shot;
  Pyramid pyramid(shot.grey());
  write_cell_records(page, pyramid, misplaced(shot.mesh, dice), dice, files.cells);
  // Fine print is not expected to be read from a poor fit.
  const GridMesh seen = closely_fitted(shot.mesh, dice);
  Drawing* drawing = page.drawing ? &*page.drawing : nullptr;
  write_small_print_records(page.content, drawing, shot, pyramid, seen, dice, files.small_print);
  if (drawing == nullptr) return;
  complete_mark_targets(page);
  write_marks_record(*drawing, shot, seen, files.marks);
}

}  // namespace lens::training
