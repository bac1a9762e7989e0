#include "support/kinds.hpp"

#include "puzzle/rules/list.hpp"
#include "solve/generator.hpp"
#include "vision/lines/line_pattern.hpp"

namespace lens::test {

Sample sample_of(std::string_view kind, std::uint32_t seed) {
  synth::Dice dice(seed);
  const int size = kind.find('x') != std::string_view::npos ? std::stoi(std::string(kind)) : 9;
  const std::vector<cv::Size> boxes = box_shapes(size);
  const cv::Size box = boxes[seed % boxes.size()];
  Layout layout{Shape::with_boxes(box.height, box.width)};
  const bool has_extra_houses = kind == "diagonal" || kind == "windoku";
  if (has_extra_houses) layout.add(kind_named(kind)->when_named());
  if (size > 9) layout.alphabet = static_cast<Alphabet>(seed % 3);
  if (kind == "jigsaw") layout = generate_jigsaw(layout, seed);
  if (kind == "killer") {
    const GeneratedPuzzle killer = generate_killer(layout, seed);
    return {{.givens = killer.givens, .layout = killer.layout}, killer.solution};
  }
  // The sparsest puzzles are the likeliest to have one solution after a misread.
  const int percent_given = size > 9 ? 45 + dice.below(10) : 27 + dice.below(19);
  const GeneratedPuzzle puzzle =
      generate_puzzle(layout, seed, size * size * percent_given / 100 - (has_extra_houses ? 8 : 0));
  return {{.givens = puzzle.givens, .layout = layout}, puzzle.solution};
}

}  // namespace lens::test
