#pragma once

#include <cairo.h>

#include <string>

#include "puzzle/marks.hpp"

// Text through Pango, which finds a font for any script. It is never taken for markup.
namespace lens {

struct ParagraphStyle {
  double em = 0;
  double width = 0;
  int most_lines = 1;  // beyond them, an ellipsis stands for its middle
  bool is_bold = false;
};

// From the origin down, in the present colour. Returns its height.
double print_paragraph(cairo_t* cairo, const std::string& text, const ParagraphStyle& style);
double paragraph_height(cairo_t* cairo, const std::string& text, const ParagraphStyle& style);

// With the middle of its ink at `centre`.
void print_centred(cairo_t* cairo, const std::string& text, Spot centre, double em, bool is_bold);

}  // namespace lens
