#include <doctest/doctest.h>

#include <random>

#include "fuzz/parsers.hpp"

namespace lens::test {

TEST_CASE("every parser takes its examples and keeps its promises on damaged ones") {
  std::mt19937 random(1);
  for (const FuzzedParser& parser : fuzzed_parsers()) {
    CAPTURE(parser.name);
    for (const std::string& example : parser.examples()) {
      CHECK(parser.check(example));
      for (int round = 0; round < 40; ++round) {
        std::string damaged = example;
        const std::size_t at = random() % example.size();
        if (round % 4 == 0) damaged.resize(at);
        if (round % 4 == 1) damaged[at] = static_cast<char>(random());
        if (round % 4 == 2) damaged.erase(at, 1 + random() % 8);
        if (round % 4 == 3) damaged.insert(at, example.substr(random() % example.size(), 8));
        CAPTURE(damaged);
        CHECK_NOTHROW(parser.check(damaged));
      }
    }
  }
}

}  // namespace lens::test
