#pragma once

#include "handwriting_samples.hpp"
#include "record_files.hpp"

// Each makes one random page, and writes its records.
namespace lens::training {

using Fonts = std::vector<std::filesystem::path>;

// A classic of any size, a jigsaw, a diagonal or a killer.
void export_plain_page(const Fonts& fonts, const Writers& writers, synth::Dice& dice, RecordFiles& files);
// With thermometers, arrows, dots and the like.
void export_variant_page(const Fonts& fonts, const Writers& writers, synth::Dice& dice, RecordFiles& files);
// The letters and two-digit numbers of large grids.
void export_symbol_sheet(const Fonts& fonts, synth::Dice& dice, RecordFiles& files);

}  // namespace lens::training
