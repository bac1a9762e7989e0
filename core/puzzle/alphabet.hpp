#pragma once

#include <optional>
#include <string>

#include "puzzle/shape.hpp"

namespace lens {

// How the values 1..size are printed.
enum class Alphabet {
  kDigitsThenLetters,  // 1..9, A..G
  kFromZero,           // 0..9, A..F
  kNumbers,            // 1..16
};

// One character, for text formats: '.' for 0, and 'A'..'G' for the numbers 10..16.
char symbol_of(int value, Alphabet alphabet = Alphabet::kDigitsThenLetters);
std::string to_text(const Board& board, Alphabet alphabet = Alphabet::kDigitsThenLetters);

// The value of a symbol in either case: 0 for '.', and nothing if it is not among the first `size`.
std::optional<int> value_of(char symbol, Alphabet alphabet, int size);

// A value as the page would print it, such as "7", "B" or "12".
std::string label_of(int value, Alphabet alphabet);

}  // namespace lens
