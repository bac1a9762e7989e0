#include "formats/digit_links.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace lens {
namespace {

constexpr int kCells = 81;

StatedPuzzle read_plain_digits(std::string_view digits) {
  if (digits.size() != kCells || digits.find_first_not_of(".0123456789") != std::string_view::npos)
    throw std::runtime_error("the link does not hold the 81 digits of a puzzle; copy all of it again");
  StatedPuzzle stated;
  for (const char digit : digits) stated.puzzle.givens.push_back(digit == '.' ? 0 : digit - '0');
  return stated;
}

}  // namespace

StatedPuzzle read_sudokuwiki(std::string_view board) {
  return read_plain_digits(board);
}

StatedPuzzle read_sudoku_exchange(std::string_view digits) {
  return read_plain_digits(digits);
}

}  // namespace lens
