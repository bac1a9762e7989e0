#include "read/digits/app_entries.hpp"

#include <map>
#include <opencv2/imgproc.hpp>

#include "read/digits/symbols.hpp"
#include "vision/cells/cell_cutter.hpp"
#include "vision/statistics.hpp"

namespace lens {
namespace {

float grey_of(const cv::Vec3f& colour) {
  return 0.114F * colour[0] + 0.587F * colour[1] + 0.299F * colour[2];
}

// Highlights tint a cell but leave its strongest channel alone; the ground of a given darkens all three.
float ground_of(const CellLook& cell) {
  return std::max({cell.colours.paper[0], cell.colours.paper[1], cell.colours.paper[2]});
}

// The ink's hue, less what the paper shows through it, per unit of contrast.
cv::Vec3f tint_of(const CellColours& colours) {
  const float ink = grey_of(colours.ink);
  const float paper = grey_of(colours.paper);
  const float showing = ink < paper ? ink / paper : (255 - ink) / (256 - paper);
  const cv::Vec3f hue = colours.ink - cv::Vec3f::all(ink) - (colours.paper - cv::Vec3f::all(paper)) * showing;
  return hue / (std::abs(paper - ink) + 30);
}

// Twice the ink's area over its outline, in crop pixels.
float stroke_of(const cv::Mat& crop) {
  constexpr int kRim = 3;
  cv::Mat ink;
  crop(cv::Rect(kRim, kRim, kCropPx - 2 * kRim, kCropPx - 2 * kRim))
      .convertTo(ink, CV_32F, 1, -kCropPaperLevel);
  ink = cv::max(ink, 0);
  cv::Mat across;
  cv::Mat down;
  cv::Sobel(ink, across, -1, 1, 0, 3, 0.125);
  cv::Sobel(ink, down, -1, 0, 1, 3, 0.125);
  cv::magnitude(across, down, across);
  return static_cast<float>(2 * (cv::sum(ink)[0] + 1) / (cv::sum(across)[0] + 1));
}

struct Split {
  std::vector<int> low;
  std::vector<int> high;
};

// Parts `cells` at the first gap in `measure` that is at least `least_gap` and wider than the low side's
// scatter. Both sides are empty if there is none.
template <typename Measure>
Split split_at_gap(std::vector<int> cells, std::size_t fewest_low, float least_gap,
                   const AppEntryOptions& options, Measure measure) {
  std::map<int, float> values;
  for (const int cell : cells) values[cell] = measure(cell);
  std::ranges::stable_sort(cells, {}, [&](int cell) { return values[cell]; });
  for (std::size_t first = fewest_low; first < cells.size(); ++first) {
    const float scatter = values[cells[first * 4 / 5]] - values[cells[first / 5]];
    if (values[cells[first]] - values[cells[first - 1]] <
        std::max(least_gap, options.gap_over_scatter * scatter))
      continue;
    const auto middle = cells.begin() + static_cast<std::ptrdiff_t>(first);
    return {{cells.begin(), middle}, {middle, cells.end()}};
  }
  return {};
}

// A 1 is lighter than an 8 in any type, and a camera's blur pales it and the 7 more than the others. The
// player's digits are of the same symbols as the givens.
bool is_split_by_symbol(const std::vector<CellLook>& cells, const Split& split, bool is_photo) {
  const auto symbol_in = [&](int cell) { return printed_symbol(cells[cell].odds); };
  const auto is_thin = [&](int cell) { return symbol_in(cell) == 1 || symbol_in(cell) == 7; };
  if (is_photo && std::ranges::all_of(split.high, is_thin)) return true;
  const auto shared = std::ranges::count_if(
      split.high, [&](int cell) { return std::ranges::count(split.low, symbol_in(cell), symbol_in) > 0; });
  return split.high.size() > 2 && 2 * shared < std::ssize(split.high);
}

Split split_by_tint(const std::vector<CellLook>& cells, std::vector<int> printed, std::size_t fewest,
                    const AppEntryOptions& options) {
  std::ranges::stable_sort(printed, {}, [&](int cell) { return cv::norm(tint_of(cells[cell].colours)); });
  const cv::Vec3f greyest = tint_of(cells[printed[fewest / 2]].colours);
  return split_at_gap(printed, fewest, options.tint_gap, options, [&](int cell) {
    return static_cast<float>(cv::norm(tint_of(cells[cell].colours) - greyest));
  });
}

// The givens are the digits that stand on another ground than the empty cells, if there are any.
Split split_by_ground(const std::vector<CellLook>& cells, const std::vector<int>& printed, std::size_t fewest,
                      const AppEntryOptions& options) {
  std::vector<float> grounds;
  std::vector<float> empty_grounds;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    grounds.push_back(ground_of(cells[cell]));
    if (!std::ranges::binary_search(printed, cell)) empty_grounds.push_back(grounds.back());
  }
  const float plain = median(empty_grounds.size() > 3 ? empty_grounds : grounds);
  const auto shade = [&](float ground) { return std::abs(ground - plain) / std::max(plain, 128.0F); };
  Split split;
  for (const int cell : printed)
    (shade(grounds[cell]) > options.faintest_shade ? split.low : split.high).push_back(cell);
  const auto shaded_empties = std::ranges::count_if(
      empty_grounds, [&](float ground) { return shade(ground) > options.faintest_shade; });
  return split.low.size() >= fewest && 8 * shaded_empties <= std::ssize(empty_grounds) ? split : Split{};
}

}  // namespace

// No camera gives a third of the cells the very same colour, without any grain.
bool is_screenshot(const std::vector<CellColours>& cells) {
  constexpr float kJpegGrain = 3;  // a level in each channel
  // Compression leaves ripples around small digits, but no camera's paper is this white.
  constexpr float kScreenWhite = 250;
  const auto is_alike = [&](const CellColours& one, const CellColours& other) {
    return (other.grain <= kJpegGrain || grey_of(other.paper) > kScreenWhite) &&
           (one.paper - other.paper).dot(one.paper - other.paper) < 1;
  };
  return std::ranges::any_of(cells, [&](const CellColours& one) {
    return 3 * std::ranges::count_if(cells, [&](const CellColours& other) { return is_alike(one, other); }) >
           std::ssize(cells);
  });
}

std::vector<int> highlighted_cells(const std::vector<CellColours>& colours, const AppEntryOptions& options) {
  std::vector<float> greys(colours.size());
  std::ranges::transform(colours, greys.begin(), [](const CellColours& cell) { return grey_of(cell.paper); });
  const float plain = median(greys);
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(greys); ++cell) {
    if (std::abs(greys[cell] - plain) > options.highlight_levels) cells.push_back(cell);
  }
  return !cells.empty() && is_screenshot(colours) ? cells : std::vector<int>();
}

std::vector<AppEntryGuess> guess_app_entries(const std::vector<CellLook>& cells, GivensAre givens,
                                             const AppEntryOptions& options) {
  std::vector<CellColours> colours;
  std::vector<int> printed;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    colours.push_back(cells[cell].colours);
    if (!cells[cell].crop.empty() && printed_chance(cells[cell].odds) > 0.5F) printed.push_back(cell);
  }
  const std::size_t fewest = cells.size() / 5;  // givens of any puzzle
  const bool screenshot = is_screenshot(colours);
  // There may be too few givens, or none, for the player's coloured digits to differ from.
  AppEntryGuess coloured{printed};
  std::erase_if(coloured.cells,
                [&](int cell) { return cv::norm(tint_of(cells[cell].colours)) < options.coloured_tint; });
  coloured.is_telling = screenshot || coloured.cells != printed;
  if (givens == GivensAre::kOptional && !coloured.cells.empty()) return {coloured};
  // A printed solution often sets its givens apart too, and is nobody's game.
  if (printed.size() <= fewest || (!screenshot && 10 * printed.size() > 9 * cells.size())) return {};

  const Split by_tint = split_by_tint(cells, printed, fewest, options);
  const Split by_ground = split_by_ground(cells, printed, fewest, options);
  const Split by_weight = split_at_gap(printed, fewest, options.weight_gap, options,
                                       [&](int cell) { return -std::log(stroke_of(cells[cell].crop)); });
  const Split by_contrast = split_at_gap(printed, fewest, options.contrast_gap, options, [&](int cell) {
    const float ink = grey_of(cells[cell].colours.ink);
    const float paper = grey_of(cells[cell].colours.paper);
    return -std::log(std::abs(paper - ink) / (ink < paper ? paper : 256 - paper) + 0.01F);
  });
  // On paper, glare or a crease can set a few digits apart in any way but by their colour.
  const std::size_t fewest_plain = screenshot ? 1 : options.fewest_on_paper;
  std::vector<AppEntryGuess> guesses;
  const auto add = [&](const std::vector<int>& entries, std::size_t least, bool is_telling) {
    if (entries.size() >= least)
      std::ranges::sort(guesses.emplace_back(AppEntryGuess{entries, is_telling}).cells);
  };
  add(by_tint.high, 1, true);
  if (!is_split_by_symbol(cells, by_ground, !screenshot)) add(by_ground.high, fewest_plain, screenshot);
  if (!is_split_by_symbol(cells, by_weight, !screenshot))
    add(by_weight.high, std::max<std::size_t>(fewest_plain, 3), false);
  if (!is_split_by_symbol(cells, by_contrast, !screenshot))
    add(by_contrast.high, std::max<std::size_t>(fewest_plain, 3), screenshot);
  if (by_tint.high.size() >= fewest) add(by_tint.low, 1, true);
  return guesses;
}

}  // namespace lens
