#include "labels.hpp"

#include <fstream>
#include <sstream>

namespace lens::bench {

LabelsByPhoto read_labels(const std::filesystem::path& folder) {
  std::ifstream lines(folder / "labels.tsv");
  std::string line;
  if (!std::getline(lines, line)) throw std::runtime_error("cannot read labels.tsv in " + folder.string());
  LabelsByPhoto labels;
  while (std::getline(lines, line)) {
    std::string file;
    Label label;
    std::istringstream(line) >> file >> label.role >> label.givens >> label.entries >> label.solution;
    labels[folder / file].push_back(label);
  }
  return labels;
}

}  // namespace lens::bench
