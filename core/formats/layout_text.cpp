#include "formats/layout_text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <stdexcept>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

constexpr std::array<std::string_view, 3> kAlphabetNames = {"1-G", "0-F", "1-16"};

Alphabet read_alphabet(const std::string& name) {
  for (std::size_t index = 0; index < kAlphabetNames.size(); ++index) {
    if (lower_case(name) == lower_case(kAlphabetNames[index])) return static_cast<Alphabet>(index);
  }
  throw std::runtime_error("the symbols must be 1-G, 0-F or 1-16");
}

void read_regions(const std::string& symbols, Layout& layout) {
  if (std::ssize(symbols) != layout.cell_count()) {
    throw std::runtime_error(
        sentence("the regions name ", symbols.size(), " cells, not ", layout.cell_count()));
  }
  const std::string lower = lower_case(symbols);
  layout.regions = in_reading_order({lower.begin(), lower.end()});
  if (!has_even_regions(layout))
    throw std::runtime_error(sentence("each region must have ", layout.size, " cells"));
}

int read_cell(const std::string& name, int size) {
  const std::string lower = lower_case(name);
  for (int cell = 0; cell < size * size; ++cell) {
    if (cell_name(cell, size) == lower) return cell;
  }
  throw std::runtime_error(sentence("a cage holds ", name, ", which is not a cell of the grid"));
}

void read_cages(const std::vector<LayoutText::CageText>& cages, Layout& layout) {
  std::vector<bool> caged(layout.cell_count());
  for (const LayoutText::CageText& text : cages) {
    if (text.cells.empty() || std::ssize(text.cells) > layout.size) {
      throw std::runtime_error(sentence("a cage must have 1 to ", layout.size, " cells"));
    }
    if (text.sum < 0 || text.sum > layout.size * (layout.size + 1) / 2) {
      throw std::runtime_error(sentence("the cage at ", text.cells[0], " cannot add up to ", text.sum));
    }
    Cage& cage = layout.cages.emplace_back(Cage{.sum = text.sum});
    for (const std::string& name : text.cells) {
      const int cell = cage.cells.emplace_back(read_cell(name, layout.size));
      if (caged[cell]) throw std::runtime_error(sentence(name, " is listed twice among the cages"));
      caged[cell] = true;
    }
    std::ranges::sort(cage.cells);
  }
}

void read_variant(const LayoutText& text, Layout& layout) {
  const std::string variant = lower_case(text.variant);
  for (const std::string_view word : split(variant, "+")) {
    if (word == "diagonal") {
      layout.diagonals = true;
    } else if (word == "windoku") {
      if (layout.size != 9) throw std::runtime_error("a windoku must be 9x9");
      layout.windows = true;
    } else if (word == "jigsaw") {
      if (text.regions.empty()) throw std::runtime_error("a jigsaw needs its regions");
    } else if (word == "killer") {
      if (text.cages.empty()) throw std::runtime_error("a killer needs its cages");
    } else if (!word.empty() && word != "classic") {
      throw std::runtime_error(sentence("the rules of the variant \"", word, "\" are not known"));
    }
  }
}

}  // namespace

LayoutText describe_layout(const Layout& layout) {
  LayoutText text{.variant = variant_name(layout)};
  if (layout.regions != Rules::classic().regions) {
    for (const int region : layout.regions) text.regions += symbol_of(region + 1);
  }
  if (layout.size > 9 || layout.alphabet == Alphabet::kFromZero)
    text.symbols = kAlphabetNames[static_cast<std::size_t>(layout.alphabet)];
  for (const Cage& cage : layout.cages) {
    text.cages.push_back({cage.sum});
    for (const int cell : cage.cells) text.cages.back().cells.push_back(cell_name(cell, layout.size));
  }
  return text;
}

Layout read_layout(int size, const LayoutText& text) {
  const bool needs_no_boxes = !text.regions.empty() && size >= 4 && size <= Layout::kMaxSize;
  Layout layout = needs_no_boxes ? Layout{.size = size} : usual_layout(size);
  if (!text.regions.empty()) read_regions(text.regions, layout);
  if (!text.symbols.empty()) layout.alphabet = read_alphabet(text.symbols);
  if (size <= 9 && layout.alphabet == Alphabet::kNumbers)
    layout.alphabet = Alphabet::kDigitsThenLetters;  // the same digits
  read_variant(text, layout);
  read_cages(text.cages, layout);
  return layout;
}

Layout usual_layout(int size) {
  for (int rows = 4; rows >= 2 && size <= Layout::kMaxSize; --rows) {
    if (rows * rows <= size && size % rows == 0) return Layout::with_boxes(rows, size / rows);
  }
  throw std::runtime_error(sentence("the size must be 4, 6, 8, 9, 12 or 16, not ", size));
}

std::optional<int> value_of(char symbol, Alphabet alphabet, int size) {
  for (int value = 0; value <= size; ++value) {
    if (symbol_of(value, alphabet) == std::toupper(static_cast<unsigned char>(symbol))) return value;
  }
  return std::nullopt;
}

}  // namespace lens
