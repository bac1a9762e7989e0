#include "vision/identify/signature.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "support/staging.hpp"
#include "synth/page.hpp"

namespace lens::test {
namespace {

using Likeness = PageSignature::Likeness;

constexpr int kCells = 81;
const synth::Optics kSharpView{.defocus_px = 0.6F, .noise = 2};
const synth::Optics kShakenView{.uneven_light = 0.2F, .defocus_px = 1.2F, .motion_px = {3, 2}, .noise = 3};

std::vector<CellGlimpse> glimpse(const synth::Page& page, GlimpseSpan span, const synth::Pose& pose = kHeldUp,
                                 const synth::Optics& optics = kSharpView, Orientation found_as = {}) {
  const Frame frame = photograph({{page, pose}}, optics);
  Pyramid pyramid(frame.grey);
  const FittedMesh lines =
      fit_to_lines(pyramid, synth::true_mesh(pose, 9).turned(found_as), LineTone::kDark, {});
  return glimpse_cells(pyramid, lines, span);
}

std::vector<CellGlimpse> glimpse_shaken(const synth::Page& page, GlimpseSpan span) {
  return glimpse(page, span, synth::hand_held(kHeldUp, 0.7, 2), kShakenView);
}

// A puzzle with givens, and the signature from a sharp view of it.
struct KnownPuzzle {
  synth::PageContent content{.givens = synth::make_puzzle_page(4).puzzle.givens};
  PageSignature signature{glimpse(print(content), GlimpseSpan::kMiddle),
                          {content.givens.begin(), content.givens.end()},
                          GlimpseSpan::kMiddle};

  [[nodiscard]] PageSignature::Comparison compare_with(const synth::PageContent& other) const {
    return signature.compare(glimpse(print(other), GlimpseSpan::kMiddle));
  }
  [[nodiscard]] int first_cell(bool with_given) const {
    return static_cast<int>(
        std::ranges::find_if(content.givens, [&](int given) { return (given != 0) == with_given; }) -
        content.givens.begin());
  }
};

synth::PageContent marks_only(int marks) {
  return {.givens = Board(kCells), .foreign_marks = marks};
}

// The seed picks the kind of mark and the places.
synth::Page print_seeded(const synth::PageContent& content, std::uint32_t seed) {
  synth::Dice dice(seed);
  Typeface typeface(FontWeight::kBold);
  return synth::print_page(content, {}, typeface, 64, dice);
}

PageSignature signature_without_givens(const synth::Page& page) {
  return {glimpse(page, GlimpseSpan::kWholeCell), std::vector<std::uint8_t>(kCells), GlimpseSpan::kWholeCell};
}

}  // namespace

TEST_CASE("a signature knows its page, sharp or shaken") {
  const KnownPuzzle known;
  const std::vector<CellGlimpse> shaken = glimpse_shaken(print(known.content), GlimpseSpan::kMiddle);
  CHECK(known.signature.might_match(shaken));
  for (const auto& match : {known.compare_with(known.content), known.signature.compare(shaken)}) {
    CHECK(match.likeness == Likeness::kSame);
    CHECK(match.agreement == 1);
    CHECK(match.changed.empty());
  }
}

TEST_CASE("a signature tells another page from its own") {
  const synth::PageContent other{.givens = synth::make_puzzle_page(5).puzzle.givens};
  CHECK(KnownPuzzle().compare_with(other).likeness == Likeness::kDifferent);
}

TEST_CASE("a signature points at the one digit that has changed") {
  const KnownPuzzle known;
  synth::PageContent edited = known.content;
  const int cell = known.first_cell(true);
  edited.givens[cell] = edited.givens[cell] % 9 + 1;
  const PageSignature::Comparison match = known.compare_with(edited);
  CHECK(match.likeness == Likeness::kSame);
  CHECK(match.changed == std::vector{cell});
}

TEST_CASE("a signature points at a cell that was written in") {
  const KnownPuzzle known;
  synth::PageContent played = known.content;
  const int cell = known.first_cell(false);
  played.entries = Board(kCells);
  played.entries[cell] = 5;
  const PageSignature::Comparison match = known.compare_with(played);
  CHECK(match.likeness == Likeness::kSame);
  CHECK(match.touched == std::vector{cell});
}

TEST_CASE("a signature knows a turned page only when it is turned back") {
  const KnownPuzzle known;
  synth::Pose upside_down = kHeldUp;
  upside_down.roll += 180;
  constexpr Orientation kHalfTurn{3};
  const std::vector<CellGlimpse> cells =
      glimpse(print(known.content), GlimpseSpan::kMiddle, upside_down, kSharpView, kHalfTurn);
  for (int index = 0; index < Orientation::kCount; ++index) {
    CAPTURE(index);
    const bool is_same = known.signature.compare(turned(cells, {index})).likeness == Likeness::kSame;
    CHECK(is_same == (index == kHalfTurn.index));
  }
}

TEST_CASE("a signature needs four symbols to go by them") {
  CHECK_FALSE(has_enough_symbols({0, 0, 0, 0, 0}));
  CHECK_FALSE(has_enough_symbols({1, 0, 2, 0, 3}));
  CHECK(has_enough_symbols({1, 1, 2, 0, 3}));
}

TEST_CASE("a signature knows a page that has only marks") {
  constexpr std::uint32_t kPages = 12;
  const synth::Page empty = print(marks_only(0));
  const std::vector<CellGlimpse> empty_cells = glimpse_shaken(empty, GlimpseSpan::kWholeCell);
  const PageSignature empty_signature = signature_without_givens(empty);
  std::vector<PageSignature> signatures;
  std::vector<std::vector<CellGlimpse>> shaken;
  for (std::uint32_t seed = 0; seed < kPages; ++seed) {
    const synth::Page page = print_seeded(marks_only(8), seed);
    signatures.push_back(signature_without_givens(page));
    shaken.push_back(glimpse_shaken(page, GlimpseSpan::kWholeCell));
  }
  for (std::uint32_t known = 0; known < kPages; ++known) {
    CAPTURE(known);
    for (std::uint32_t seen = 0; seen < kPages; ++seen) {
      CAPTURE(seen);
      CHECK(signatures[known].compare(shaken[seen]).likeness ==
            (seen == known ? Likeness::kSame : Likeness::kDifferent));
    }
    CHECK(signatures[known].compare(empty_cells).likeness == Likeness::kDifferent);
    CHECK(empty_signature.compare(shaken[known]).likeness != Likeness::kSame);
  }
}

TEST_CASE("a signature is not confirmed by the ink that two pages share") {
  // Digits that the signature is not told of stand for a book's ornaments.
  const synth::PageContent ornaments{.givens = synth::make_puzzle_page(4).puzzle.givens};
  synth::PageContent marked = ornaments;
  marked.foreign_marks = 4;
  const PageSignature signature = signature_without_givens(print(marked));
  const PageSignature::Comparison match =
      signature.compare(glimpse(print(ornaments), GlimpseSpan::kWholeCell));
  CHECK(match.agreement > 0.5F);
  CHECK(match.likeness != Likeness::kSame);
}

TEST_CASE("a signature of marks and a lone given points at a cell that was written in") {
  synth::PageContent content = marks_only(8);
  const std::vector<int> marked = print_seeded(content, 1).marked;
  std::vector<int> bare;
  for (int cell = 0; cell < kCells; ++cell) {
    if (std::ranges::count(marked, cell) == 0) bare.push_back(cell);
  }
  content.givens[bare.back()] = 7;
  const PageSignature signature(glimpse(print_seeded(content, 1), GlimpseSpan::kWholeCell),
                                {content.givens.begin(), content.givens.end()}, GlimpseSpan::kWholeCell);
  content.entries = Board(kCells);
  content.entries[bare.front()] = 5;
  const PageSignature::Comparison match =
      signature.compare(glimpse(print_seeded(content, 1), GlimpseSpan::kWholeCell));
  CHECK(match.likeness == Likeness::kSame);
  CHECK(match.changed == std::vector{bare.front()});
}

}  // namespace lens::test
