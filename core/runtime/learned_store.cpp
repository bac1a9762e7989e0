#include "runtime/learned_store.hpp"

#include <nlohmann/json.hpp>

#include "media/files.hpp"
#include "media/user_folders.hpp"
#include "vision/cell_cutter.hpp"

namespace lens {
namespace {

constexpr int kFormatVersion = 1;

LearnedCells parse(const std::string& text) {
  const auto stored = nlohmann::json::parse(text);
  if (stored.at("version").get<int>() > kFormatVersion)
    throw std::runtime_error("a newer Sudoku Lens wrote it");
  LearnedCells cells;
  for (const auto& entry : stored.at("cells")) {
    const auto pixels = entry.at("pixels").get<std::vector<uchar>>();
    const int given = entry.at("given").get<int>();
    if (std::ssize(pixels) != kCropPx * kCropPx || given < 0 || given > kDigitCount)
      throw std::runtime_error("it is damaged");
    cells.push_back({cv::Mat(pixels, true).reshape(1, kCropPx), given});
  }
  return cells;
}

}  // namespace

std::filesystem::path learned_digits_path() {
  return data_folder() / "learned-digits.json";
}

LearnedCells load_learned_digits(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return {};
  const std::string failure = "cannot use the learned digits in " + file.string() + ": ";
  try {
    return parse(read_file(file));
  } catch (const nlohmann::json::exception&) {
    throw std::runtime_error(failure + "it is damaged");
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(failure + error.what());
  }
}

void save_learned_digits(const LearnedCells& cells, const std::filesystem::path& file) {
  if (cells.empty()) {
    std::filesystem::remove(file);
    return;
  }
  nlohmann::ordered_json stored = {{"version", kFormatVersion}};
  for (const LearnedCell& cell : cells) {
    const std::vector<uchar> pixels(cell.crop.begin<uchar>(), cell.crop.end<uchar>());
    stored["cells"].push_back({{"given", cell.given}, {"pixels", pixels}});
  }
  create_folder(file.parent_path());
  write_file(file, stored.dump());
}

}  // namespace lens
