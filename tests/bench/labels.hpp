#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace lens::bench {

struct Label {
  std::string role;
  std::string givens;
  std::string entries;  // "-" for none
  std::string solution;
};
using LabelsByPhoto = std::map<std::filesystem::path, std::vector<Label>>;

// From the folder's labels.tsv.
LabelsByPhoto read_labels(const std::filesystem::path& folder);

}  // namespace lens::bench
