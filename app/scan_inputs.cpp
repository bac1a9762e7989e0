#include "scan_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "media/picture_file.hpp"

namespace lens::app {
namespace {

void add_file(const std::filesystem::path& file, std::vector<ScanInput>& inputs) try {
  const int page_count = count_pages(file);
  if (page_count == 0) inputs.push_back({file});
  for (int page = 1; page <= page_count; ++page) inputs.push_back({file, "", page, page_count});
} catch (const std::runtime_error& error) {
  inputs.push_back({file, error.what()});
}

// Sorts p2 before p10.
std::string with_numbers_in_order(const std::string& name) {
  constexpr std::string_view kDigits = "0123456789";
  constexpr std::size_t kLongestNumber = 255;  // that fits into a name
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t length = std::min(name.find_first_not_of(kDigits, at), name.size()) - at;
    if (length > 0) key.append(kLongestNumber - std::min(length, kLongestNumber), '0');
    key.append(name, at, std::max<std::size_t>(length, 1));
    at += std::max<std::size_t>(length, 1);
  }
  return key;
}

void add_folder(const std::filesystem::path& folder, std::vector<ScanInput>& inputs) {
  std::error_code error;
  std::set<std::pair<std::string, std::filesystem::path>> files;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, error)) {
    std::error_code ignored;
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (hidden || entry.is_directory(ignored) || entry.is_other(ignored)) continue;
    if (has_picture_extension(entry) || is_picture(entry))
      files.emplace(with_numbers_in_order(entry.path().filename().string()), entry);
  }
  if (files.empty())
    inputs.push_back({folder, error ? "cannot list it: " + error.message() : "no pictures in this folder"});
  const std::size_t first = inputs.size();
  for (const auto& [order, file] : files) add_file(file, inputs);
  const std::span added = std::span(inputs).subspan(first);
  if (std::ranges::count(added, 0, &ScanInput::page) == 0) return;
  for (ScanInput& input : added) input.needs_puzzle = input.page == 0;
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
