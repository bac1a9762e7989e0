#include <stdexcept>

#include "formats/sudokupad/sudokupad.hpp"
#include "formats/text_lines.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// Up to the next lone star. Two stars stand for one.
std::string take_words(std::string_view& flags) {
  std::string words;
  while (!flags.empty() && (flags[0] != '*' || flags.starts_with("**"))) {
    words += flags[0];
    flags.remove_prefix(flags[0] == '*' ? 2 : 1);
  }
  return words;
}

}  // namespace

// Each character is a digit and a number of empty cells after it. Flags follow the last cell.
StatedPuzzle read_sudokupad_compact(std::string_view text) {
  constexpr std::string_view kCodes = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  StatedPuzzle stated;
  auto& [layout, givens] = stated.puzzle;
  for (; std::ssize(givens) < layout.cell_count(); text.remove_prefix(1)) {
    const std::size_t code = text.empty() ? std::string_view::npos : kCodes.find(text[0]);
    if (code == std::string_view::npos)
      throw std::runtime_error("it is cut off or damaged; copy the whole link again");
    givens.push_back(code % 10);
    givens.resize(givens.size() + code / 10);
  }
  givens.resize(layout.cell_count());
  while (!text.empty()) {
    const char flag = text[0];
    text.remove_prefix(1);
    const RuleKind& kind = flag == 'x' ? kinds::diagonal() : kinds::windoku();
    if (flag == 't' || flag == 'a') {
      (flag == 't' ? stated.heading.title : stated.heading.author) = take_words(text);
    } else if (flag == 'x' || flag == 'w') {
      if (!layout.has(kind)) layout.add(kind.when_named());
    } else if (flag != '*' && stated.unknown_keys.empty()) {
      stated.unknown_keys.push_back(std::string("the flag ") + flag);
    }
  }
  return stated;
}

}  // namespace lens
