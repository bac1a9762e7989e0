#include "synthetic_cells.hpp"

#include "cell_records.hpp"
#include "synth/random_photo.hpp"

namespace lens::training {
namespace {

constexpr int kSize = 9;
constexpr int kCells = kSize * kSize;

struct LabelledContent {
  synth::PageContent content{.givens = Board(kCells), .entries = Board(kCells)};
  std::vector<int> labels = std::vector<int>(kCells, kBlankClass);
};

// The digits obey no rules: the network sees one cell at a time.
LabelledContent random_content(const std::vector<synth::Handwriting>& hands, synth::Dice& dice) {
  LabelledContent page;
  const bool played = dice.chance(0.35F);
  if (played) page.content.handwriting = dice.chance(0.3F) ? &hands.back() : &hands[dice.below(hands.size())];
  const float given_share = dice.between(0.25F, played ? 0.45F : 0.7F);
  const float entry_share = played ? dice.between(0.3F, 1) : 0;
  const float note_share = dice.chance(played ? 0.4F : 0.06F) ? 0.5F : 0;
  for (int cell = 0; cell < kCells; ++cell) {
    const int digit = 1 + dice.below(kDigitCount);
    if (dice.chance(given_share)) {
      page.content.givens[cell] = digit;
      page.labels[cell] = printed_class(digit);
    } else if (dice.chance(entry_share)) {
      page.content.entries[cell] = digit;
      page.labels[cell] = written_class(digit);
      if (dice.chance(note_share / 4)) page.content.noted.push_back(cell);
    } else if (dice.chance(note_share)) {
      page.content.noted.push_back(cell);
      page.labels[cell] = kNotesClass;
    }
  }
  return page;
}

}  // namespace

void export_synthetic_cells(const std::vector<std::filesystem::path>& fonts,
                            const std::vector<synth::Handwriting>& hands, int page_count, std::uint64_t seed,
                            std::ostream& out) {
  for (int index = 0; index < page_count; ++index) {
    synth::Dice dice(seed * 1'000'000 + index);
    // Most publishers use a plain grotesque, so the built-in one gets more than its share.
    Typeface typeface = dice.chance(0.03F)
                            ? Typeface(dice.chance(0.5F) ? FontWeight::kBold : FontWeight::kRegular)
                            : Typeface(fonts[dice.below(fonts.size())]);
    const LabelledContent page = random_content(hands, dice);
    // The few illegible pages are what teaches the network to doubt.
    const float severity = dice.between(0, dice.chance(0.3F) ? 1.4F : 0.8F);
    synth::Photo photo = synth::random_photo(page.content, typeface, severity, dice);
    const GridMesh mesh = synth::true_mesh(photo.pose, kSize);
    if (dice.chance(0.04F)) {
      const float width_px = photo.pose.cell_px * dice.scale_between(0.3F, 1.5F);
      synth::place_finger(mesh.cell_center(dice.below(kCells)), width_px, photo.grey);
    }
    Pyramid pyramid(photo.grey);
    const CutCells cut = cut_cells(pyramid, misplaced(mesh, dice));
    for (int cell = 0; cell < kCells; ++cell) {
      // Blanks are plentiful and mostly easy. Keeping half of them also errs toward doubt over "empty".
      if (page.labels[cell] == kBlankClass && dice.chance(0.5F)) continue;
      write_record(out, page.labels[cell], cut.cells[cell]);
    }
  }
}

}  // namespace lens::training
