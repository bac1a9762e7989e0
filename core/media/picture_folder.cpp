#include "media/picture_folder.hpp"

#include <algorithm>
#include <set>

#include "media/picture_file.hpp"

namespace lens {
namespace {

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

}  // namespace

std::vector<std::filesystem::path> pictures_in(const std::filesystem::path& folder) {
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
    throw std::runtime_error(error ? "cannot list it: " + error.message() : "no pictures in this folder");
  std::vector<std::filesystem::path> in_order;
  in_order.reserve(files.size());
  for (const auto& [order, file] : files) in_order.push_back(file);
  return in_order;
}

}  // namespace lens
