#include "formats/sudokupad/svg_path.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

namespace lens::sudokupad {
namespace {

void skip_gaps(std::string_view& path) {
  path.remove_prefix(std::min(path.find_first_not_of(" ,+\t\n"), path.size()));
}

// Fewer if the path has no more.
std::vector<float> take_numbers(std::string_view& path, std::size_t count) {
  constexpr float kFarthest = 20'000;
  std::vector<float> numbers;
  for (float number = 0; numbers.size() < count; numbers.push_back(number)) {
    skip_gaps(path);
    const auto [end, error] = std::from_chars(path.data(), path.data() + path.size(), number);
    if (error != std::errc() || !(std::abs(number) < kFarthest)) break;
    path.remove_prefix(end - path.data());
  }
  return numbers;
}

void add_bezier(const std::vector<Spot>& controls, std::vector<Spot>& line) {
  const int steps = controls.size() > 2 ? 4 : 1;
  for (int step = 1; step <= steps; ++step) {
    const float share = static_cast<float>(step) / static_cast<float>(steps);
    std::vector<Spot> spots = controls;
    for (; spots.size() > 1; spots.pop_back()) {
      for (std::size_t i = 0; i + 1 < spots.size(); ++i)
        spots[i] = {std::lerp(spots[i].x, spots[i + 1].x, share),
                    std::lerp(spots[i].y, spots[i + 1].y, share)};
    }
    line.push_back(spots[0]);
  }
}

}  // namespace

std::vector<std::vector<Spot>> lines_of_path(std::string_view path) {
  constexpr std::string_view kCommands = "mlhvqtcsaz";
  constexpr std::size_t kCounts[] = {2, 2, 1, 1, 4, 2, 6, 4, 7, 0};
  std::vector<std::vector<Spot>> lines = {{Spot{}}};
  char command = 0;
  for (skip_gaps(path); !path.empty(); skip_gaps(path)) {
    if (std::isalpha(static_cast<unsigned char>(path[0])) != 0) {
      command = path[0];
      path.remove_prefix(1);
    }
    const auto kind = static_cast<char>(std::tolower(command));
    const std::size_t index = kCommands.find(kind);
    if (index == std::string_view::npos) break;
    std::vector<float> numbers = take_numbers(path, kCounts[index]);
    if (numbers.size() != kCounts[index]) break;
    const Spot here = lines.back().back();
    const Spot base = kind == command ? here : Spot{};
    if (kind == 'h') numbers = {numbers[0], here.y - base.y};
    if (kind == 'v') numbers = {here.x - base.x, numbers[0]};
    if (kind == 'a') numbers = {numbers[5], numbers[6]};
    std::vector<Spot> controls = {here};
    for (std::size_t i = 0; i < numbers.size(); i += 2)
      controls.push_back({base.x + numbers[i], base.y + numbers[i + 1]});
    if (kind == 'm') {
      lines.push_back({controls[1]});
      command = kind == command ? 'l' : 'L';
    } else if (kind == 'z') {
      lines.back().push_back(Spot(lines.back().front()));
      command = 0;
    } else {
      add_bezier(controls, lines.back());
    }
  }
  std::erase_if(lines, [](const std::vector<Spot>& line) { return line.size() < 2; });
  return lines;
}

}  // namespace lens::sudokupad
