#pragma once

#include <nlohmann/json.hpp>
#include <sstream>

#include "support/process.hpp"

namespace lens::test {

// What a run with --json has printed.
inline std::vector<nlohmann::json> lines_of(const Finished& run) {
  std::vector<nlohmann::json> lines;
  std::istringstream text(run.out);
  for (std::string line; std::getline(text, line);) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

}  // namespace lens::test
