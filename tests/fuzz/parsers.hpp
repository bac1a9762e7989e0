#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lens::test {

// A parser of this project, with what must hold for any input.
struct FuzzedParser {
  std::string_view name;
  // Valid inputs to start from.
  std::vector<std::string> (*examples)();
  // Whether the parser took the input. Throws std::logic_error if a promise is broken.
  bool (*check)(std::string_view bytes);
};

std::span<const FuzzedParser> fuzzed_parsers();

}  // namespace lens::test
