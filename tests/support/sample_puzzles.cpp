#include "support/sample_puzzles.hpp"

#include <zlib.h>

#include <algorithm>

#include "formats/lz_string.hpp"
#include "formats/puzzle_text.hpp"
#include "formats/sudokupad/drawing.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "puzzle/rules/list.hpp"

namespace lens::test {

std::vector<GeneratedPuzzle> puzzles_of_every_kind(std::uint32_t seed) {
  constexpr int kGivensOfVariant = 22;  // with fewer, the tests of the coach spend their time in long trials
  const Layout classic;
  Layout diagonal = classic;
  diagonal.add(kinds::diagonal().when_named());
  Layout windoku = classic;
  windoku.add(kinds::windoku().when_named());
  Layout twelve{Shape::with_boxes(3, 4)};
  twelve.alphabet = Alphabet::kNumbers;
  Layout sixteen{Shape::with_boxes(4, 4)};
  sixteen.alphabet = seed % 2 == 0 ? Alphabet::kFromZero : Alphabet::kDigitsThenLetters;

  std::vector<GeneratedPuzzle> puzzles;
  for (const Layout& layout :
       {classic, diagonal, windoku, generate_jigsaw(classic, seed), Layout{Shape::with_boxes(2, 2)},
        Layout{Shape::with_boxes(3, 2)}, Layout{Shape::with_boxes(2, 4)}, twelve, sixteen}) {
    const int givens = layout.size() > 9 ? layout.cell_count() * 45 / 100 : 0;
    puzzles.push_back(generate_puzzle(layout, seed, givens));
  }
  for (const Layout& layout : {classic, diagonal, generate_jigsaw(Layout{Shape::with_boxes(2, 3)}, seed)}) {
    puzzles.push_back(generate_killer(layout, seed, 5));
  }
  for (const RuleKind* kind : rule_kinds()) {
    const auto has_kind = [&](const GeneratedPuzzle& puzzle) { return puzzle.layout.has(*kind); };
    const std::vector<Rule> named = kind->when_named();
    if (std::ranges::none_of(puzzles, has_kind) &&
        (named.empty() || fault_of(named[0], classic.shape).empty()))
      puzzles.push_back(generate_variant(classic, {&kind, 1}, seed, kGivensOfVariant));
  }
  const std::array mix = {&kinds::killer(), &kinds::thermo(), &kinds::kropki()};
  puzzles.push_back(generate_variant({Shape::with_boxes(2, 3)}, mix, seed, 0));
  return puzzles;
}

std::string packed_link(std::string_view address, std::string_view payload) {
  return std::string(address) + lz_string_base64(payload);
}

Json only_drawn(const StatedPuzzle& stated) {
  Json json = sudokupad_json(stated);
  json["metadata"].erase(sudokupad::kOwnField);
  return json;
}

// Its canvas is 8 wide, so r1c1 is point 18, and the corner below and right of point p is p + 64.
std::string penpa_text(const std::string& fields, const std::string& rules) {
  return "square,4,4,38,0,1,1,190,190,0,0,0,0,0,0,Title: Small%2C square,Author: Ann,," + rules +
         R"(
[0,0,0,0]
x
{zE:{"75,83":2,"83,91":2,"91,99":2,"99,107":2,"89,90":2,"90,91":2,"91,92":2,"92,93":2},)" +
         fields + R"(}

[18,1,1,1,5,1,1,1,5,1,1,1,5,1,1,1]
)";
}

std::string deflated(const std::string& text) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uLongf size = compressBound(text.size());
  std::vector<Bytef> bytes(size + 2);
  compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size());
  std::string digits;
  // zlib's own header and checksum are left out.
  for (std::size_t bit = 16; bit < 8 * (size - 4); bit += 6)
    digits += kDigits[(bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (10 - bit % 8) & 63];
  return digits;
}

Rule cage(std::vector<Cell> cells, int sum) {
  return {.kind = &kinds::killer(), .numbers = std::vector(sum == 0 ? 0 : 1, sum), .cells = std::move(cells)};
}

Puzzle puzzle_from(const std::string& text) {
  std::vector<ParsedPuzzle> found = parse_puzzles(text + '\n' + std::string(81, '.'));
  if (!found.at(0).error.empty()) throw std::runtime_error(found[0].error);
  return std::move(found[0].puzzle);
}

}  // namespace lens::test
