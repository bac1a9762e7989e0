#pragma once

#include <array>

#include "synth/page.hpp"

namespace lens::test {

inline constexpr std::array<std::string_view, 9> kVariants = {
    "4x4", "6x6", "8x8", "12x12", "16x16", "diagonal", "windoku", "jigsaw", "killer"};

struct Sample {
  synth::PageContent content;
  Board solution;
};

// A generated puzzle of one of kVariants, or a "classic" one. The seed also picks its boxes and alphabet.
Sample sample_of(std::string_view kind, std::uint32_t seed);

}  // namespace lens::test
