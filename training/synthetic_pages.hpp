#pragma once

#include "drawing.hpp"
#include "handwriting_samples.hpp"
#include "shots.hpp"

// Random pages with their truth, on which the networks are trained and calibrated.
namespace lens::training {

using Fonts = std::vector<std::filesystem::path>;

struct SyntheticPage {
  synth::PageContent content;
  synth::PageStyle style;
  Shot shot;
  std::optional<Drawing> drawing;  // only on a variant's page
};

// Without `writers`, all handwriting is made-up pen strokes.

// A classic of any size, a jigsaw, a diagonal or a killer.
SyntheticPage make_plain_page(const Fonts& fonts, const Writers* writers, synth::Dice& dice);
// With thermometers, arrows, dots and the like.
SyntheticPage make_variant_page(const Fonts& fonts, const Writers* writers, synth::Dice& dice);
// The letters and two-digit numbers of large grids.
SyntheticPage make_symbol_sheet(const Fonts& fonts, synth::Dice& dice);

}  // namespace lens::training
