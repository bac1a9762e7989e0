#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lens::app {

// One picture to scan.
struct ScanInput {
  std::filesystem::path file;
  std::string error;  // of a folder that gave no files, or a PDF that gave no pages
  int page = 0;       // of a PDF, from 1
  int page_count = 0;
  bool needs_puzzle = true;  // for exit status 0; not a PDF that lies among a folder's pictures

  // For people, such as "book.pdf, page 3".
  [[nodiscard]] std::string title() const;
  // What the names of its outputs start with. Pages are numbered so that they sort in order.
  [[nodiscard]] std::string output_stem() const;
};

// Folders become their pictures in name order, and PDFs their pages.
std::vector<ScanInput> list_scan_inputs(const std::vector<std::string>& paths);

}  // namespace lens::app
