#include "support/sample_puzzles.hpp"

namespace lens::test {

std::vector<SamplePuzzle> puzzles_of_every_kind(std::uint32_t seed) {
  const Layout& classic = Rules::classic();
  Layout diagonal = classic;
  diagonal.diagonals = true;
  Layout windoku = classic;
  windoku.windows = true;
  Layout twelve = Layout::with_boxes(3, 4);
  twelve.alphabet = Alphabet::kNumbers;
  Layout sixteen = Layout::with_boxes(4, 4);
  sixteen.alphabet = seed % 2 == 0 ? Alphabet::kFromZero : Alphabet::kDigitsThenLetters;

  std::vector<SamplePuzzle> puzzles;
  for (const Layout& layout :
       {classic, diagonal, windoku, generate_jigsaw(classic, seed), Layout::with_boxes(2, 2),
        Layout::with_boxes(3, 2), Layout::with_boxes(2, 4), twelve, sixteen}) {
    const int givens = layout.size > 9 ? layout.cell_count() * 45 / 100 : 0;
    const Puzzle puzzle = generate_puzzle(Solver(Rules(layout)), seed, givens);
    puzzles.push_back({Rules(layout), puzzle.givens, puzzle.solution});
  }
  for (const Layout& layout : {classic, diagonal, generate_jigsaw(Layout::with_boxes(2, 3), seed)}) {
    const Killer killer = generate_killer(layout, seed, 5);
    puzzles.push_back({Rules(killer.layout), killer.puzzle.givens, killer.puzzle.solution});
  }
  return puzzles;
}

}  // namespace lens::test
