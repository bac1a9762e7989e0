#pragma once

#include "formats/penpa/page.hpp"

// The parts of a Penpa+ drawing as marks.
namespace lens::penpa {

// Shading, lines, thermometers and arrows. The borders of the shape's regions are left out.
void add_lines(const Page& page, Marks& marks);
// With the numbers in their corners, and the other small numbers.
void add_cages(const Page& page, Marks& marks);
// A symbol that cannot be drawn becomes a question mark, and is named in `unknown_keys`.
void add_symbols(const Page& page, Marks& marks, std::vector<std::string>& unknown_keys);

// Whether a line of that style along a cell's side is a region's border.
bool is_heavy(const Json& style);

// The setter's own for that item, if there is one.
Colour colour_of(const Page& page, const char* part, const std::string& key, Colour usual);

// The number at `index` in a list; 0 if there is none.
int number_at(const Json& list, std::size_t index);
// Likewise for a text or a number, without the spaces around it.
std::string text_at(const Json& list, std::size_t index);

}  // namespace lens::penpa
