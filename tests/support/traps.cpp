#include "support/traps.hpp"

#include <utility>
#include "media/frame_source.hpp"
#include "support/staging.hpp"
#include "synth/obstacles.hpp"

namespace lens::test {
namespace {

// A given to hide, and a wrong digit that makes the rest unique again.
struct Bait {
  Cell hidden = 0;
  Cell cell = 0;
  int value = 0;
};

std::optional<Bait> bait_in(const GeneratedPuzzle& puzzle, bool is_same_cell, synth::Dice& dice) {
  const Solver solver(puzzle.layout);
  for (int attempt = 0; attempt < 4000; ++attempt) {
    const Cell hidden = dice.below(81);
    const Bait bait{hidden, is_same_cell ? hidden : dice.below(81), 1 + dice.below(9)};
    Board givens = puzzle.givens;
    if (std::exchange(givens[hidden], 0) == 0 || (!is_same_cell && puzzle.givens[bait.cell] != 0)) continue;
    givens[bait.cell] = bait.value;
    if (bait.value != puzzle.solution[bait.cell] && solver.solve(givens).count == SolutionCount::kOne)
      return bait;
  }
  return std::nullopt;
}

}  // namespace

Trap make_trap(TrapKind kind, std::uint32_t seed) {
  synth::Dice dice(9'000'000'000ULL + seed);  // far from the training pages' seeds
  GeneratedPuzzle puzzle;
  std::optional<Bait> bait;
  while (!bait) {
    puzzle = generate_puzzle(Layout(), dice.rng().next(), 0);
    bait = bait_in(puzzle, kind == TrapKind::kHalfHiddenGiven, dice);
  }
  synth::PageContent content{.givens = puzzle.givens, .entries = Board(81)};
  const bool has_entry =
      kind == TrapKind::kHiddenGivenAndTypedEntry || kind == TrapKind::kHiddenGivenAndWrittenEntry;
  if (has_entry) content.entries[bait->cell] = bait->value;
  synth::PageStyle style{.hand = {.height = 0.58F, .slant = 0, .pen_width = 0.07F, .waywardness = 0.1F}};
  style.is_app = kind == TrapKind::kHiddenGivenAndTypedEntry;
  if (style.is_app) style.pen = {200, 100, 30};
  const synth::Pose pose{{320, 240}, dice.between(32, 44), dice.between(-6, 6), dice.between(0, 20)};
  cv::Mat pixels = film({{print(content, style), pose}}, 0, {}).colour;

  // From the nearest edge, so that it crosses few other cells.
  Cell target = bait->hidden;
  if (kind == TrapKind::kFingerOnEmptyCell) target = 9 * (1 + dice.below(7));
  while (kind == TrapKind::kFingerOnEmptyCell && puzzle.givens[target] != 0) target = (target + 9) % 81;
  const cv::Point2f from_middle = cv::Point(target % 9 - 4, target / 9 - 4);
  const cv::Point2f away =
      std::abs(from_middle.x) >= std::abs(from_middle.y) || kind == TrapKind::kFingerOnEmptyCell
          ? cv::Point2f(std::copysign(1.0F, from_middle.x), 0)
          : cv::Point2f(0, std::copysign(1.0F, from_middle.y));
  const cv::Point2f tip =
      from_middle + cv::Point2f(4.5F, 4.5F) - away * (has_entry ? 0.4F : dice.between(-0.08F, 0.08F));
  const auto obstacle = kind == TrapKind::kHalfHiddenGiven ? static_cast<synth::Obstacle>(dice.below(3))
                                                           : synth::Obstacle::kFinger;
  cv::Mat no_mask;
  synth::place_obstacle(obstacle, synth::true_position(pose, 9, tip), away, pose.cell_px, dice, pixels,
                        no_mask);
  synth::apply_optics({.defocus_px = dice.between(0.4F, 1), .noise = 2}, pixels, dice);
  Trap trap{frame_from_bgr(pixels), puzzle.solution};
  trap.photo.still = true;
  return trap;
}

}  // namespace lens::test
