// lens-fuzz --parser=NAME CORPUS_FOLDER [libFuzzer's flags]. Without a known name, it lists them.
#include <fmt/format.h>

#include "fuzz/parsers.hpp"
#include "media/files.hpp"

namespace {
const lens::test::FuzzedParser* chosen = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer sets the signatures
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::vector<std::string> words(*argv, *argv + *argc);
  for (const lens::test::FuzzedParser& parser : lens::test::fuzzed_parsers()) {
    if (words.size() > 2 && words[1] == fmt::format("--parser={}", parser.name)) chosen = &parser;
  }
  if (chosen == nullptr) {
    for (const lens::test::FuzzedParser& parser : lens::test::fuzzed_parsers())
      fmt::print("{}\n", parser.name);
    std::quick_exit(std::fflush(stdout));
  }
  if (std::filesystem::is_directory(words[2])) {  // and not one input to repeat
    int count = 0;
    for (const std::string& example : chosen->examples())
      lens::write_file(fmt::format("{}/example-{}", words[2], ++count), example);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  chosen->check({bytes, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
