#include "puzzle/alphabet.hpp"

#include <cctype>

namespace lens {

char symbol_of(int value, Alphabet alphabet) {
  return (alphabet == Alphabet::kFromZero ? ".0123456789ABCDEF" : ".123456789ABCDEFG")[value];
}

std::string to_text(const Board& board, Alphabet alphabet) {
  std::string text;
  for (const int value : board) text += symbol_of(value, alphabet);
  return text;
}

std::optional<int> value_of(char symbol, Alphabet alphabet, int size) {
  for (int value = 0; value <= size; ++value) {
    if (symbol_of(value, alphabet) == std::toupper(static_cast<unsigned char>(symbol))) return value;
  }
  return std::nullopt;
}

std::string label_of(int value, Alphabet alphabet) {
  return alphabet == Alphabet::kNumbers ? std::to_string(value) : std::string(1, symbol_of(value, alphabet));
}

}  // namespace lens
