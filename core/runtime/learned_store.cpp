#include "runtime/learned_store.hpp"

#include <nlohmann/json.hpp>

#include "media/files.hpp"
#include "media/user_folders.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens {
namespace {

constexpr int kFormatVersion = 1;

int number_up_to(int largest, const nlohmann::json& value) {
  const auto number = value.get<double>();  // as an int, one that is too large would wrap round
  if (number < 0 || number > largest) throw std::runtime_error("it is damaged");
  return static_cast<int>(number);
}

LearnedCells parse(const std::string& text) {
  const auto stored = nlohmann::json::parse(text);
  if (stored.at("version").get<double>() > kFormatVersion)
    throw std::runtime_error("a newer Sudoku Lens wrote it");
  LearnedCells cells;
  for (const auto& entry : stored.at("cells")) {
    std::vector<uchar> pixels;
    for (const auto& pixel : entry.at("pixels")) pixels.push_back(number_up_to(255, pixel));
    if (std::ssize(pixels) != kCropPx * kCropPx) throw std::runtime_error("it is damaged");
    cells.push_back(
        {cv::Mat(pixels, true).reshape(1, kCropPx), number_up_to(kDigitCount, entry.at("given"))});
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
