#include "formats/puzzle_heading.hpp"

#include <charconv>
#include <stdexcept>

#include "formats/text_lines.hpp"

namespace lens {
namespace {

constexpr std::string_view kHeadingVersion = "1";

LayoutText::CageText read_cage_line(const std::vector<std::string_view>& words) {
  LayoutText::CageText cage{.cells = {words.begin() + 1, words.end()}};
  const char* end = words[0].data() + words[0].size();
  const auto [stop, error] = std::from_chars(words[0].data(), end, cage.sum);
  if (stop != end || error != std::errc() || cage.cells.empty())
    throw std::runtime_error("a cage is its sum and its cells, as in \"cage: 12 r1c1 r1c2\"");
  return cage;
}

}  // namespace

bool read_heading_line(std::string_view line, LayoutText& heading) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string lower = lower_case(line);
  const std::vector<std::string_view> keys = words_of(std::string_view(lower).substr(0, colon), " \t\"");
  const std::vector<std::string_view> words = words_of(std::string_view(lower).substr(colon + 1), " \t,;\"");
  if (keys.size() != 1 || words.empty()) return false;
  std::string joined;
  for (const std::string_view word : words) joined += word;

  if (keys[0] == "sudoku-lens-format") {
    if (joined != kHeadingVersion)
      throw std::runtime_error("it was written by a later version of this program");
  } else if (keys[0] == "cage") {
    heading.cages.push_back(read_cage_line(words));
  } else if (keys[0] == "regions") {
    heading.regions += joined;
  } else if (keys[0] == "symbols" && (joined == "1-g" || joined == "0-f" || joined == "1-16")) {
    heading.symbols = joined;
  } else if (keys[0] == "variant") {
    // Any other first word makes the line a title.
    const std::string_view kind = split(joined, "+")[0];
    if (kind != "jigsaw" && kind != "diagonal" && kind != "windoku" && kind != "killer") return false;
    heading.variant = joined;
  } else {
    return false;
  }
  return true;
}

std::string write_heading(const Layout& layout) {
  const LayoutText text = describe_layout(layout);
  std::string lines;
  if (text.variant != "classic") lines += sentence("variant: ", text.variant, "\n");
  if (!text.symbols.empty()) lines += sentence("symbols: ", text.symbols, "\n");
  if (box_rows_of(layout) == 0 || layout.regions != usual_layout(layout.size).regions)
    lines += sentence("regions: ", text.regions, "\n");
  for (const LayoutText::CageText& cage : text.cages) {
    lines += sentence("cage: ", cage.sum);
    for (const std::string& cell : cage.cells) lines += sentence(" ", cell);
    lines += '\n';
  }
  return lines.empty() ? lines : sentence("sudoku-lens-format: ", kHeadingVersion, "\n", lines);
}

}  // namespace lens
