#include "pipeline/given_watch.hpp"

#include <algorithm>

#include "read/digits/symbols.hpp"

namespace lens {
namespace {

// It is compared with the other givens of the same frame, since they have the same blur.
bool looks_like_another_digit(int square, const Sightings& seen, const std::vector<CellGlimpse>& now,
                              const GivenWatchOptions& options) {
  const int digit = printed_symbol(seen.cells[square].content.odds());
  if (digit == 0) return false;
  const Board printed = seen.printed_symbols();
  float own = likeness_of(now[square].thumbnail, seen.signature.cells()[square].thumbnail);
  float rival = 0;
  for (int other = 0; other < std::ssize(now); ++other) {
    if (other == square || printed[other] == 0 || !now[other].in_view) continue;
    float& best = printed[other] == digit ? own : rival;
    best = std::max(best, likeness_of(now[square].thumbnail, now[other].thumbnail));
  }
  return rival > options.rival_likeness && 1 - own > options.distance_ratio * (1 - rival);
}

}  // namespace

void GivenWatch::follow(const PageReading& reading, const std::vector<CellGlimpse>& now,
                        const std::vector<int>& changed, const GivenWatchOptions& options) {
  std::erase_if(cleared_, [&](int square) { return !std::ranges::binary_search(changed, square); });
  hides_answer_ = reading.solved() && std::ranges::any_of(changed, [&](int square) {
                    return !std::ranges::binary_search(cleared_, square) &&
                           looks_like_another_digit(square, reading.seen, now, options);
                  });
}

}  // namespace lens
