#include "synthetic_cells.hpp"

#include <numeric>
#include <opencv2/imgproc.hpp>

#include "cell_records.hpp"
#include "read/digits/symbols.hpp"

#include "puzzle/rules/list.hpp"
#include "solve/random_layout.hpp"
#include "synth/random_photo.hpp"

namespace lens::training {
namespace {

Layout random_kind(synth::Dice& dice) {
  const bool is_large = dice.chance(0.09F);
  Layout layout{Shape::with_boxes(3, is_large ? 4 : 3)};
  if (is_large) {
    if (dice.chance(0.7F)) layout.shape = Shape::with_boxes(4, 4);
    layout.alphabet = static_cast<Alphabet>(dice.below(3));
    return layout;
  }
  if (dice.chance(0.04F)) layout.shape = random_regions(layout.shape, dice.rng().next());
  if (dice.chance(0.1F)) layout.add(kinds::diagonal().when_named());
  if (!dice.chance(0.17F)) return layout;
  Board values(layout.cell_count());
  for (std::uint8_t& value : values) value = 1 + dice.below(kDigitCount);
  std::vector<Rule> cages = random_cages(values, layout.size(), 2 + dice.below(6), dice.rng().next());
  // Real sums are rarely large, but the network has to know them all.
  for (Rule& cage : cages) {
    if (dice.chance(0.4F)) cage.numbers = {1 + dice.below(kLargestSum)};
  }
  layout.add(std::move(cages));
  return layout;
}

// The symbols obey no rules: the network sees one cell at a time.
synth::PageContent random_content(const Writers& writers, synth::Dice& dice) {
  synth::PageContent page{.layout = random_kind(dice)};
  const int cells = page.layout.cell_count();
  page.givens = page.entries = Board(cells);
  const bool played = dice.chance(0.45F);
  if (played) page.handwriting = writers.pick(dice);
  if (dice.chance(0.05F)) page.foreign_marks = 3 + dice.below(10);
  float given_share = dice.between(0.2F, played ? 0.42F : 0.7F);
  if (page.layout.labels_corners()) given_share *= dice.chance(0.65F) ? 0 : 0.5F;
  const float entry_share = played ? dice.between(0.3F, 1) : 0;
  const float note_share = dice.chance(played ? 0.4F : 0.08F) ? 0.55F : 0;
  const float erased_share = played && dice.chance(0.35F) ? 0.25F : 0;
  for (int cell = 0; cell < cells; ++cell) {
    const int value = 1 + dice.below(page.layout.size());
    if (dice.chance(given_share)) {
      page.givens[cell] = value;
      continue;
    }
    if (dice.chance(erased_share)) page.erased.push_back(cell);
    if (dice.chance(entry_share)) page.entries[cell] = value;
    if (dice.chance(page.entries[cell] != 0 ? note_share / 3 : note_share)) page.noted.push_back(cell);
    if (played && page.entries[cell] == 0 && dice.chance(0.02F)) page.struck.push_back(cell);
  }
  return page;
}

std::vector<CellLabels> labels_of(const synth::PageContent& page, const synth::PageStyle& style,
                                  const std::vector<int>& marked) {
  const bool is_large = std::ranges::max(page.givens) > kDigitCount || page.layout.size() > kDigitCount;
  const Layout& layout = page.layout;
  const int size = layout.size();
  std::vector<CellLabels> labels(layout.cell_count(),
                                 {.in_large_grid = is_large, .in_killer = layout.labels_corners()});
  for (const int cell : page.noted) labels[cell].kind = kNotesClass;
  for (const int cell : page.struck) labels[cell].kind = kNotesClass;
  for (const int cell : marked) labels[cell].marks[kForeignMark] = true;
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
    labels[cage.cells.front()].marks[kCageMark] = true;
    for (const int cell : style.outlined_cages ? cage.cells : std::vector<int>()) {
      const auto lacks = [&](int other) { return !std::ranges::binary_search(cage.cells, other); };
      labels[cell].outlined = {cell % size == 0 || lacks(cell - 1), lacks(cell - size),
                               cell % size == size - 1 || lacks(cell + 1), lacks(cell + size)};
      labels[cell].marks[kCageMark] = true;
    }
  }
  return labels;
}

void write_page(const synth::PageContent& page, const synth::PageStyle& style, float severity,
                Typeface& typeface, synth::Dice& dice, std::ostream& out) {
  synth::Photo photo = synth::random_photo(page, style, typeface, severity, dice);
  if (photo.pixels.channels() > 1) cv::cvtColor(photo.pixels, photo.pixels, cv::COLOR_BGR2GRAY);
  const GridMesh mesh = synth::true_mesh(photo.pose, page.layout.size());
  if (dice.chance(0.04F)) {
    const float width_px = photo.pose.cell_px * dice.scale_between(0.3F, 1.5F);
    synth::place_finger(mesh.cell_center(dice.below(page.givens.size())), width_px, photo.pixels);
  }
  Pyramid pyramid(photo.pixels);
  const GridMesh seen = misplaced(mesh, dice);
  const CutCells cut = cut_cells(pyramid, seen);
  const std::vector<CellLabels> labels = labels_of(page, style, photo.marked);
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    // Blanks are plentiful and mostly easy. Keeping half of them also errs toward doubt over "empty".
    if (labels[cell].kind == kBlankClass && !labels[cell].in_killer && dice.chance(0.5F)) continue;
    write_record(out, labels[cell], cut.cells[cell].pixels, cut_close(pyramid, seen, cut, cell));
  }
}

// Most publishers use a plain grotesque, so the built-in one gets more than its share.
Typeface random_typeface(const std::vector<std::filesystem::path>& fonts, synth::Dice& dice) {
  if (dice.chance(0.03F)) return Typeface(dice.chance(0.5F) ? FontWeight::kBold : FontWeight::kRegular);
  return Typeface(fonts[dice.below(fonts.size())]);
}

}  // namespace

void export_synthetic_cells(const std::vector<std::filesystem::path>& fonts, const Writers& writers,
                            int page_count, std::uint64_t seed, std::ostream& out) {
  for (int index = 0; index < page_count; ++index) {
    synth::Dice dice(seed * 1'000'000 + index);
    Typeface typeface = random_typeface(fonts, dice);
    const synth::PageContent page = random_content(writers, dice);
    synth::PageStyle style = synth::random_style(page.layout, dice);
    const bool played = std::ranges::max(page.entries) != 0;
    style.is_app = dice.chance(played ? 0.05F : 0.7F);
    style.typed_spread = dice.between(-1, 0);
    // The few illegible pages are what teaches the network to doubt.
    const float severity = dice.between(0, dice.chance(played ? 0.15F : 0.3F) ? 1.4F : 0.75F);
    write_page(page, style, severity, typeface, dice, out);
  }
}

void export_symbol_sheets(const std::vector<std::filesystem::path>& fonts, int sheet_count,
                          std::uint64_t seed, std::ostream& out) {
  for (int index = 0; index < sheet_count; ++index) {
    synth::Dice dice(seed * 1'000'000 + 500'000 + index);
    Typeface typeface = random_typeface(fonts, dice);
    synth::PageContent sheet{
        .givens = Board(16), .entries = Board(16), .title = "", .layout = {Shape::with_boxes(2, 2)}};
    if (dice.chance(0.45F))
      sheet.layout.alphabet = dice.chance(0.5F) ? Alphabet::kFromZero : Alphabet::kNumbers;
    std::iota(sheet.givens.begin(), sheet.givens.end(), 1);
    synth::PageStyle style = synth::random_style(sheet.layout, dice);
    style.digit_height = dice.between(0.3F, 0.66F);
    style.small_letters = dice.chance(0.55F);
    style.on_baseline = dice.chance(0.85F);
    write_page(sheet, style, dice.between(0, 0.6F), typeface, dice, out);
  }
}

}  // namespace lens::training
