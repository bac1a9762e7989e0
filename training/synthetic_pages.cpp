#include "synthetic_pages.hpp"

#include <fmt/format.h>

#include <numeric>

#include "puzzle/rules/list.hpp"
#include "read/cell_classes.hpp"
#include "solve/random_layout.hpp"

namespace lens::training {
namespace {

// `share` of a cover of cages, some of them without a sum unless that is all.
void add_cages(Layout& layout, float share, synth::Dice& dice) {
  Board values(layout.cell_count());
  for (std::uint8_t& value : values) value = 1 + dice.below(kDigitCount);
  std::vector<Rule> cages = random_cages(values, layout.size(), 2 + dice.below(7), dice.rng().next());
  std::erase_if(cages, [&](const Rule& /*cage*/) { return !dice.chance(share); });
  const float bare_share = dice.chance(0.12F) ? 1 : 0.12F;
  for (Rule& cage : cages) {
    // Real sums are rarely large, but the networks have to know them all.
    if (dice.chance(0.4F)) cage.numbers = {1 + dice.below(kLargestSum)};
    if (share < 1 && dice.chance(bare_share)) cage.numbers.clear();
  }
  layout.add(std::move(cages));
}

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
  if (dice.chance(0.17F)) add_cages(layout, 1, dice);
  return layout;
}

// The symbols obey no rules: the networks see one cell at a time.
void fill_in(synth::PageContent& page, float given_share, bool played, synth::Dice& dice) {
  const int cells = page.layout.cell_count();
  page.givens = page.entries = Board(cells);
  const float entry_share = played ? dice.between(0.2F, 1) : 0;
  const float note_share = dice.chance(played ? 0.45F : 0.1F) ? 0.65F : 0;
  const float erased_share = played && dice.chance(0.35F) ? 0.25F : 0;
  for (int cell = 0; cell < cells; ++cell) {
    const int value = 1 + dice.below(page.layout.size());
    if (dice.chance(given_share)) {
      page.givens[cell] = value;
      continue;
    }
    if (dice.chance(erased_share)) page.erased.push_back(cell);
    if (dice.chance(entry_share)) page.entries[cell] = value;
    if (dice.chance(page.entries[cell] != 0 ? note_share / 4 : note_share)) page.noted.push_back(cell);
    if (played && page.entries[cell] == 0 && dice.chance(0.02F)) page.struck.push_back(cell);
  }
}

// An app has no eraser, hides the notes under an entry, and often gives the player a bright blue.
void make_app(synth::PageContent& page, synth::PageStyle& style, synth::Dice& dice) {
  style.is_app = true;
  page.erased = page.struck = {};
  std::erase_if(page.noted, [&](int cell) { return page.entries[cell] != 0; });
  style.show_through = style.stains = 0;
  if (dice.chance(0.6F)) style.pen = cv::Scalar(220, 110, 40) + dice.colour(-35, 35);
}

void make_screen(synth::PageStyle& style, synth::Dice& dice) {
  style.show_through = style.stains = style.line_wobble = 0;
  if (dice.chance(0.6F)) style.thin_line = dice.between(0.01F, 0.024F);
  if (style.paper[0] > style.ink[0] && dice.chance(0.75F)) style.paper = cv::Scalar::all(255);
  if (dice.chance(0.12F)) {
    style.surround = dice.chance(0.6F) ? cv::Scalar::all(dice.between(0, 240)) : dice.colour(20, 250);
    style.surround_gap = dice.chance(0.6F) ? 0 : dice.between(0.05F, 0.5F);
  }
}

void make_dark(synth::PageStyle& style) {
  for (cv::Scalar* colour :
       {&style.paper, &style.ink, &style.line_colour, &style.shade, &style.pen, &style.dashes.colour})
    *colour = cv::Scalar::all(255) - *colour;
  if (style.given_colour) style.given_colour = cv::Scalar::all(255) - *style.given_colour;
}

// The marks network's targets hold only for regions with heavier lines.
synth::PageStyle variant_style(const Layout& layout, synth::Dice& dice) {
  synth::PageStyle style = synth::random_style(layout, dice);
  while (style.paper[0] < style.ink[0]) style = synth::random_style(layout, dice);
  vary_style(style, dice);
  style.ink = cv::Scalar::all(dice.between(0, 50));
  if (dice.chance(0.75F)) style.line_colour = style.ink;
  if (dice.chance(0.2F)) style.thin_line_opacity = dice.between(0.14F, 0.45F);
  style.thin_line = dice.scale_between(0.01F, 0.036F);
  style.box_line =
      std::min(0.11F, style.thin_line * dice.scale_between(style.thin_line_opacity < 0.45F ? 1.1F : 1.7F, 5));
  style.border_line = style.box_line * dice.between(1, 1.4F);
  if (style.border == synth::OuterLine::kMissing) style.border = synth::OuterLine::kSolid;
  style.dashes.width = dice.scale_between(0.01F, style.dashes.duty == 1 ? 0.065F : 0.038F);
  style.cage_inset = (style.box_line + style.dashes.width) / 2 + dice.between(0.012F, 0.11F);
  style.show_through = std::min(style.show_through, 0.12F);
  style.givens_knocked_out = false;
  if (dice.chance(0.5F)) {
    style.outlined_cages = true;
    style.coloured_cages = style.coloured_regions = false;
  }
  if (dice.chance(0.7F)) style.shading = synth::Shading::kNone;
  if (dice.chance(0.6F)) style.body_text = false;
  return style;
}

// Above or below the grid, and at least `least_gap` cells from it. Its digits are no clues.
void add_caption(synth::PageContent& page, synth::PageStyle& style, float least_gap, synth::Dice& dice) {
  constexpr std::array kWords = {"Puzzle {}",         "No. {} Hard",    "Killer Sudoku",      "SUDOKU {}",
                                 "{} March, level 3", "Mistakes: 0/{}", "Solution on page {}"};
  page.title = fmt::format(fmt::runtime(kWords[dice.below(kWords.size())]), dice.below(200));
  style.title_em = dice.scale_between(0.24F, 0.75F);
  const float gap = least_gap + dice.between(0.05F, 0.6F);
  style.title_corner = {dice.between(0, 5),
                        dice.chance(0.65F) ? -gap - 1.25F * style.title_em : Drawing::kSize + gap};
}

const synth::Handwriting* hand_of(const Writers* writers, synth::Dice& dice) {
  return writers != nullptr ? writers->pick(dice) : nullptr;
}

// Most publishers use a plain grotesque, so the built-in one gets more than its share.
Typeface random_typeface(const Fonts& fonts, synth::Dice& dice) {
  if (dice.chance(0.03F)) return Typeface(dice.chance(0.5F) ? FontWeight::kBold : FontWeight::kRegular);
  return Typeface(fonts[dice.below(fonts.size())]);
}

}  // namespace

SyntheticPage make_plain_page(const Fonts& fonts, const Writers* writers, synth::Dice& dice) {
  Typeface typeface = random_typeface(fonts, dice);
  synth::PageContent page{.handwriting = hand_of(writers, dice), .layout = random_kind(dice)};
  const bool played = dice.chance(0.42F);
  const bool has_sums = page.layout.labels_corners();
  const float given_share = dice.between(0.2F, played ? 0.42F : 0.7F);
  fill_in(page, !has_sums ? given_share : dice.chance(0.65F) ? 0 : given_share / 2, played, dice);
  synth::PageStyle style = synth::random_style(page.layout, dice);
  vary_style(style, dice);
  if (dice.chance(played ? 0.1F : 0.3F) && style.show_through < 0.2F) make_app(page, style, dice);
  if (style.is_app && dice.chance(0.35F)) {
    make_screen(style, dice);
    return {page, style, screenshot_of(page, style, typeface, dice)};
  }
  // The few illegible pages are what teaches the networks to doubt.
  const ShotPlan plan{.severity = dice.between(0, dice.chance(played ? 0.12F : 0.25F) ? 1.4F : 0.75F),
                      .zoom = has_sums                                   ? 1.6F
                              : !page.noted.empty() && dice.chance(0.4F) ? 1.4F
                                                                         : 1,
                      .in_colour = style.coloured_regions || style.coloured_cages,
                      .chance_of_hardship = played || has_sums ? 0.05F : 0.36F,
                      .chance_of_obstacles = 0.13F};
  return {page, style, photo_of(page, style, typeface, plan, dice)};
}

SyntheticPage make_variant_page(const Fonts& fonts, const Writers* writers, synth::Dice& dice) {
  Typeface typeface = random_typeface(fonts, dice);
  Drawing drawing = random_drawing(dice);
  synth::PageContent page{.handwriting = hand_of(writers, dice), .drawing = drawing.marks};
  if (dice.chance(0.33F)) {
    page.layout.shape =
        dice.chance(0.1F)
            ? Shape::with_regions(Drawing::kSize, std::vector(page.layout.cell_count(), Shape::kNoRegion))
            : random_regions(page.layout.shape, dice.rng().next());
  }
  if (dice.chance(0.36F)) add_cages(page.layout, dice.between(0.15F, 1.4F), dice);
  fill_in(page, dice.chance(0.35F) ? 0 : dice.between(0.04F, 0.4F), dice.chance(0.25F), dice);
  synth::PageStyle style = variant_style(page.layout, dice);
  const bool is_screenshot = dice.chance(0.5F);
  if (is_screenshot || dice.chance(0.15F)) make_app(page, style, dice);
  if (is_screenshot) {
    const float thin_line = style.thin_line;
    make_screen(style, dice);
    style.thin_line = thin_line;
  }
  if (style.is_app && dice.chance(0.12F)) make_dark(style);
  add_caption(page, style, drawing.has_margin_numbers() ? 1 : 0, dice);
  if (dice.chance(0.5F)) page.title.clear();
  if (style.title_corner.y > 0) style.body_text = false;
  if (drawing.has_margin_numbers()) {
    style.body_text = false;
    style.frame_gap = 0;
    style.surround.reset();
  }
  if (is_screenshot) return {page, style, screenshot_of(page, style, typeface, dice), drawing};
  const ShotPlan plan{.severity = dice.between(0, 0.7F), .zoom = 1.3F, .in_colour = true};
  return {page, style, photo_of(page, style, typeface, plan, dice), drawing};
}

SyntheticPage make_symbol_sheet(const Fonts& fonts, synth::Dice& dice) {
  Typeface typeface = random_typeface(fonts, dice);
  synth::PageContent sheet{
      .givens = Board(16), .entries = Board(16), .title = "", .layout = {Shape::with_boxes(2, 2)}};
  if (dice.chance(0.5F)) sheet.layout.alphabet = dice.chance(0.6F) ? Alphabet::kFromZero : Alphabet::kNumbers;
  std::iota(sheet.givens.begin(), sheet.givens.end(), 1);
  synth::PageStyle style = synth::random_style(sheet.layout, dice);
  vary_style(style, dice);
  if (dice.chance(0.06F)) style.pixel_rows = 8 + dice.below(6);
  style.digit_height = dice.between(0.3F, 0.66F);
  style.small_letters = dice.chance(0.5F);
  style.on_baseline = dice.chance(0.85F);
  return {sheet, style, photo_of(sheet, style, typeface, {.severity = dice.between(0, 0.6F)}, dice)};
}

}  // namespace lens::training
