#pragma once

#include "puzzle/puzzle.hpp"
#include "read/network.hpp"

// From the symbols that the networks know to the values of a puzzle.
namespace lens {

// The symbol that stands for `value` (1..16) on a page with that alphabet.
constexpr int symbol_for(int value, Alphabet alphabet) {
  if (alphabet == Alphabet::kFromZero) return value == 1 ? kZeroSymbol : value - 1;
  return alphabet == Alphabet::kNumbers && value > kDigitCount ? kZeroSymbol + value - kDigitCount : value;
}

// Such as "7", "B" or "12".
std::string symbol_name(int symbol);

// The likeliest printed symbol, or 0 if none is likelier still.
int printed_symbol(const ContentOdds& odds);

// The alphabet that best explains the cells of a grid.
Alphabet likeliest_alphabet(const std::vector<ContentOdds>& cells, int size);

// The probabilities that a cell's given is none (index 0) or each value.
std::vector<float> given_odds(const ContentOdds& odds, const Layout& layout);
// The same for what the player wrote.
std::vector<float> entry_odds(const ContentOdds& odds, const Layout& layout);

// Whether the cell plainly shows a printed symbol that a puzzle of this layout cannot have.
bool is_out_of_range(const ContentOdds& odds, const Layout& layout);

}  // namespace lens
