#include "read/digits/symbols.hpp"

#include <cmath>
#include <numeric>

namespace lens {
namespace {

float chance_within(const ContentOdds& odds, int size, Alphabet alphabet, int (*class_of)(int)) {
  float chance = 0;
  for (int value = 1; value <= size; ++value) chance += odds[class_of(symbol_for(value, alphabet))];
  return chance;
}

// A symbol that the layout lacks is some other symbol misread, so the chance of "none" stays as it is.
std::vector<float> value_odds(const ContentOdds& odds, const Layout& layout, int (*class_of)(int)) {
  std::vector<float> values(layout.size() + 1);
  float any = 0;
  for (int kind = 0; kind < kClassCount; ++kind) {
    (kind >= class_of(1) && kind <= class_of(kSymbolCount) ? any : values[0]) += odds[kind];
  }
  const float within = chance_within(odds, layout.size(), layout.alphabet, class_of);
  const float doubt = 1e-4F * std::max(any - within, 0.0F) + 1e-20F;
  for (int value = 1; value <= layout.size(); ++value) {
    values[value] = any * ((odds[class_of(symbol_for(value, layout.alphabet))] + doubt) /
                           (within + doubt * static_cast<float>(layout.size())));
  }
  return values;
}

}  // namespace

std::string symbol_name(int symbol) {
  if (symbol < kZeroSymbol) return label_of(symbol, Alphabet::kDigitsThenLetters);
  return std::to_string(symbol == kZeroSymbol ? 0 : symbol - kZeroSymbol + kDigitCount);
}

int printed_symbol(const ContentOdds& odds) {
  const auto* const first = &odds[printed_class(1)];
  const auto* const best = std::max_element(first, first + kSymbolCount);
  return *best > 1 - printed_chance(odds) ? 1 + static_cast<int>(best - first) : 0;
}

Alphabet likeliest_alphabet(const std::vector<ContentOdds>& cells, int size) {
  if (size <= kDigitCount) return Alphabet::kDigitsThenLetters;
  const auto fit = [&](Alphabet alphabet) {
    float sum = alphabet == Alphabet::kDigitsThenLetters ? 1 : 0;  // the commonest wins a tie
    for (const ContentOdds& odds : cells) {
      sum += std::log(1.001F - printed_chance(odds) + chance_within(odds, size, alphabet, printed_class));
    }
    return sum;
  };
  constexpr std::array kAlphabets = {Alphabet::kDigitsThenLetters, Alphabet::kFromZero, Alphabet::kNumbers};
  return *std::ranges::max_element(kAlphabets, {}, fit);
}

std::vector<float> given_odds(const ContentOdds& odds, const Layout& layout) {
  return value_odds(odds, layout, printed_class);
}

std::vector<float> entry_odds(const ContentOdds& odds, const Layout& layout) {
  return value_odds(odds, layout, written_class);
}

bool is_out_of_range(const ContentOdds& odds, const Layout& layout) {
  return printed_chance(odds) - chance_within(odds, layout.size(), layout.alphabet, printed_class) > 0.999F;
}

}  // namespace lens
