#pragma once

#include "puzzle/puzzle.hpp"

namespace lens {

// A layout in the words that text and JSON share. An empty field stands for the usual.
struct LayoutText {
  struct Cage {
    int sum = 0;                     // 0 for none
    std::vector<std::string> cells;  // such as "r1c3"
  };
  // A rule of any kind.
  struct Clue {
    std::string kind;
    std::string form;
    std::vector<int> numbers;
    std::vector<std::string> cells;
  };

  std::string variant;      // as from variant_name()
  std::string regions;      // a symbol for each cell; '.' for one in none
  std::string symbols;      // "1-G", "0-F" or "1-16", whatever the size
  int size = 0;             // in text, where the rows do not tell it
  std::vector<Cage> cages;  // a killer's, as long as none overlap
  std::vector<Clue> clues;  // the other rules, but for those that `variant` says all about
  std::string overlap;      // of grids that are no samurai: the first cell of each, such as "r1c1 r7c7"
  std::string outline;      // of a free shape: 'x' for a cell and '.' for a gap, with '/' between rows
};

// As many regions as there are symbols for.
inline constexpr int kMostRegionsOfOutline = 35;

// `regions` is filled in unless the layout has 3x3 boxes, and `symbols` unless it has the digits from 1.
LayoutText describe_layout(const Layout& layout);

// Throws std::runtime_error with the cause if the words do not make a layout.
Layout read_layout(int size, const LayoutText& text);

// Whether a name stands for a shape, such as "jigsaw", and not for a kind of rule.
bool is_shape_name(std::string_view name);

// Whether a grid of that size is known by its rows alone.
bool is_usual_size(int size);

// Boxes as near to square as the size allows, and wider than tall. Throws if the size has none.
Shape usual_shape(int size);

}  // namespace lens
