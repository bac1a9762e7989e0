#include "puzzle/stated_puzzle.hpp"

namespace lens {
namespace {

std::string on_one_line(std::string_view text) {
  constexpr int kMostCharacters = 200;
  std::string line;
  int characters = 0;
  for (const unsigned char byte : text) {
    const bool is_space = byte <= ' ' || byte == 0x7F;
    if (is_space && (line.empty() || line.back() == ' ')) continue;
    const bool starts_character = (byte & 0xC0) != 0x80;
    if (starts_character && ++characters > kMostCharacters) return line + "\u2026";
    line += is_space ? ' ' : static_cast<char>(byte);
  }
  return line.erase(line.find_last_not_of(' ') + 1);
}

}  // namespace

StatedPuzzle to_pass_on(const StatedPuzzle& stated, const Puzzle& judged, const Board& solution) {
  StatedPuzzle passed{.puzzle = judged, .heading = stated.heading, .fog = stated.fog};
  if (stated.fog) passed.setters_solution = solution.empty() ? stated.setters_solution : solution;
  if (stated.is_unconfirmed || stated.drawing.empty()) return passed;
  passed.puzzle.layout = stated.puzzle.layout;
  passed.drawing = stated.drawing;
  passed.names_rules = stated.names_rules;
  return passed;
}

void tidy(Heading& heading) {
  heading.title = on_one_line(heading.title);
  heading.author = on_one_line(heading.author);
}

}  // namespace lens
