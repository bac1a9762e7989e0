#include "scan_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "media/picture_file.hpp"
#include "media/picture_folder.hpp"

namespace lens::app {
namespace {

void add_file(const std::filesystem::path& file, std::vector<ScanInput>& inputs) try {
  const int page_count = count_pages(file);
  if (page_count == 0) inputs.push_back({file});
  for (int page = 1; page <= page_count; ++page) inputs.push_back({file, "", page, page_count});
} catch (const std::runtime_error& error) {
  inputs.push_back({file, error.what()});
}

void add_folder(const std::filesystem::path& folder, std::vector<ScanInput>& inputs) try {
  const std::size_t first = inputs.size();
  for (const std::filesystem::path& file : pictures_in(folder)) add_file(file, inputs);
  const std::span added = std::span(inputs).subspan(first);
  if (std::ranges::count(added, 0, &ScanInput::page) == 0) return;
  for (ScanInput& input : added) input.needs_puzzle = input.page == 0;
} catch (const std::runtime_error& error) {
  inputs.push_back({folder, error.what()});
}

}  // namespace

std::string ScanInput::title() const {
  return page > 0 ? fmt::format("{}, page {}", file.string(), page) : file.string();
}

std::string ScanInput::output_stem() const {
  if (page == 0) return file.stem().string();
  return fmt::format("{}-page-{:0{}}", file.stem().string(), page, std::to_string(page_count).size());
}

std::vector<ScanInput> list_scan_inputs(const std::vector<std::string>& paths) {
  std::vector<ScanInput> inputs;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
      add_folder(path, inputs);
    } else {
      add_file(path, inputs);
    }
  }
  return inputs;
}

}  // namespace lens::app
