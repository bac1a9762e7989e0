#pragma once

#include <optional>
#include <string_view>

#include "puzzle/rules.hpp"

namespace lens {

// A layout in the words that text and JSON share. An empty field stands for the usual.
struct LayoutText {
  struct CageText {
    int sum = 0;
    std::vector<std::string> cells;  // such as "r1c3"
  };

  std::string variant;  // as from variant_name()
  std::string regions;  // a symbol for each cell
  std::string symbols;  // "1-G", "0-F" or "1-16", whatever the size
  std::vector<CageText> cages;
};

// `regions` is filled in unless the layout has 3x3 boxes, and `symbols` unless it has the digits from 1.
LayoutText describe_layout(const Layout& layout);

// Throws std::runtime_error with the cause if the words do not make a layout.
Layout read_layout(int size, const LayoutText& text);

// Boxes as near to square as the size allows, and wider than tall. Throws if the size has none.
Layout usual_layout(int size);

// The value of a symbol in either case: 0 for '.', and nothing if it is not among the first `size`.
std::optional<int> value_of(char symbol, Alphabet alphabet, int size);

}  // namespace lens
