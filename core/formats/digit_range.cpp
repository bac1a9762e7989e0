#include "formats/digit_range.hpp"

#include <algorithm>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

constexpr int kHighestDigit = 9;

struct DigitRange {
  int lowest = 1;
  int highest = 0;
};

// The first "digits 0-8" or "from 1 to 9" in a sentence that fills the grid.
std::optional<DigitRange> range_in(std::string_view rules_text) {
  const std::string text = lower_case(to_ascii(rules_text));
  for (const std::string_view sentence : words_of(text, ".!\n")) {
    std::vector<std::string_view> words = words_of(sentence, " -,;:()");
    std::erase_if(words, [](std::string_view word) { return word == "to" || word == "through"; });
    const auto has = [&](std::string_view stem) {
      return std::ranges::any_of(words, [&](std::string_view word) { return word.starts_with(stem); });
    };
    for (std::size_t at = 0; at + 2 < words.size(); ++at) {
      const int lowest = whole_number(words[at + 1]).value_or(-1);
      const int highest = whole_number(words[at + 2]).value_or(0);
      const bool opens_range =
          words[at].starts_with("digit") || words[at] == "numbers" || words[at] == "from";
      if (opens_range && (lowest == 0 || lowest == 1) && highest > 2 && highest <= kHighestDigit &&
          (has("row") || has("box") || has("pick") || has("choose")))
        return DigitRange{lowest, highest};
    }
  }
  return std::nullopt;
}

// Some programs write 0 for a cell that is not checked, so only a fair share of them is a digit. Nor is a
// single slip.
DigitRange range_of(const std::vector<std::string>& solution, int size) {
  DigitRange range{1, size};
  for (int digit = size + 1; digit <= kHighestDigit; ++digit) {
    if (std::ranges::count(solution, std::to_string(digit)) > 1) range.highest = digit;
  }
  const auto zeros = std::ranges::count(solution, "0");
  const bool is_from_zero = zeros >= size && 2 * zeros < std::ssize(solution) && range.highest == size &&
                            std::ranges::count(solution, "1") > 0 &&
                            std::ranges::count(solution, std::to_string(size)) == 0;
  return is_from_zero ? DigitRange{0, size - 1} : range;
}

}  // namespace

Layout with_its_digits(const Shape& shape, std::string_view rules_text,
                       const std::vector<std::string>& solution) {
  const int size = shape.size();
  DigitRange range = range_of(solution, size);
  if (const std::optional<DigitRange> stated = range_in(rules_text)) {
    const int count = stated->highest - stated->lowest + 1;
    const bool has_zero = solution.empty() || std::ranges::count(solution, "0") > 0;
    // On a full-sized grid, a tenth digit shares a cell with another, which a board cannot hold.
    const bool fits = shape.grids().empty() || count == size || (count > size && size < kHighestDigit);
    if (fits && (stated->lowest == 1 || has_zero))
      range = {stated->lowest, std::max(stated->highest, range.highest > size ? range.highest : 0)};
  }
  const int count = range.highest - range.lowest + 1;
  const Shape fitted = shape.grids().size() > 1 ? shape : shape.with_size(count);
  return {.shape = fitted,
          .alphabet = range.lowest == 0               ? Alphabet::kFromZero
                      : fitted.size() > kHighestDigit ? Alphabet::kNumbers
                                                      : Alphabet::kDigitsThenLetters};
}

}  // namespace lens
