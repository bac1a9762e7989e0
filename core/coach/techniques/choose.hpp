#pragma once

#include <bit>
#include <cstdint>
#include <span>

namespace lens::coach {

// Visits each choice of `count` of the non-empty `masks` whose union has at most `most_bits` bits, as the
// chosen indices' bits and that union.
template <typename Visit>
void choose(std::span<const std::uint32_t> masks, int count, int most_bits, const Visit& visit,
            std::size_t from = 0, std::uint32_t chosen = 0, std::uint32_t covered = 0) {
  if (count == 0) return visit(chosen, covered);
  for (std::size_t index = from; index + count <= masks.size(); ++index) {
    const std::uint32_t wider = covered | masks[index];
    if (masks[index] == 0 || std::popcount(wider) > most_bits) continue;
    choose(masks, count - 1, most_bits, visit, index + 1, chosen | 1U << index, wider);
  }
}

}  // namespace lens::coach
