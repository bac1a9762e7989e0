#include "formats/digit_links.hpp"

#include <charconv>
#include <stdexcept>

namespace lens {
namespace {

constexpr int kLinkCells = 81;

[[noreturn]] void refuse() {
  throw std::runtime_error("the link does not hold the 81 cells of a classic puzzle; copy all of it again");
}

StatedPuzzle read_plain_digits(std::string_view digits) {
  if (digits.size() != kLinkCells || digits.find_first_not_of(".0123456789") != std::string_view::npos)
    refuse();
  StatedPuzzle stated;
  for (const char digit : digits) stated.puzzle.givens.push_back(digit == '.' ? 0 : digit - '0');
  return stated;
}

unsigned number_of_cell(std::string_view board, Cell cell, int base) {
  const char* const first = board.data() + 2 * cell;
  unsigned number = 0;
  if (std::from_chars(first, first + 2, number, base).ptr != first + 2) refuse();
  return number;
}

}  // namespace

// Beside the plain form, there are two with a number of two characters for each cell. In the older one, it is
// in base 32: the bits of the candidates, and below them one for a given. In the newer one it is in base 36:
// 1 to 9 for a given, 10 to 18 for an entry, and above that 18 more than the bits of the candidates.
StatedPuzzle read_sudokuwiki(std::string_view board) {
  const bool is_newer = board.starts_with("S9B");
  if (is_newer) board.remove_prefix(3);
  if (board.size() != 2 * kLinkCells) return read_plain_digits(board);
  StatedPuzzle stated{.puzzle = {.givens = Board(kLinkCells)},
                      .play = {Board(kLinkCells), std::vector<ValueSet>(kLinkCells)}};
  for (Cell cell = 0; cell < kLinkCells; ++cell) {
    const unsigned number = number_of_cell(board, cell, is_newer ? 36 : 32);
    if (number == 0) continue;
    const ValueSet values = !is_newer     ? number >> 1
                            : number > 18 ? number - 18
                                          : just(static_cast<int>(number - 1) % 9 + 1);
    const bool is_given = is_newer ? number <= 9 : (number & 1U) != 0;
    if (values == 0 || values > values_up_to(9) || (is_given && has_several(values))) refuse();
    if (has_several(values) || (is_newer && number > 18)) {
      stated.play.centre_notes[cell] = values;
    } else {
      (is_given ? stated.puzzle.givens : stated.play.entries)[cell] = lowest_value(values);
    }
  }
  return stated;
}

// In its short form, a character is a number in base 62: a digit in its units, and in its tens the empty
// cells after that.
StatedPuzzle read_sudoku_exchange(std::string_view digits) {
  constexpr std::string_view kNumbers = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  if (digits.size() >= kLinkCells) return read_plain_digits(digits);
  std::string plain;
  for (const char character : digits) {
    const std::size_t number = kNumbers.find(character);
    if (number == std::string_view::npos) refuse();
    plain.append(1, kNumbers[number % 10]).append(number / 10, '0');
  }
  return read_plain_digits(plain);
}

}  // namespace lens
