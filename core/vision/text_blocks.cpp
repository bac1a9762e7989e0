#include "vision/text_blocks.hpp"

#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"
#include "vision/surroundings.hpp"

namespace lens {
namespace {

struct TextArea {
  cv::Rect box;
  std::optional<Swatch> swatch;
};

int gap_between(const cv::Rect& a, const cv::Rect& b) {
  const cv::Rect both = a | b;
  return std::max(0, both.width - a.width - b.width) + std::max(0, both.height - a.height - b.height);
}

// The height of the words in an area, which for lines that run together is less than its own.
float word_height(const Surroundings& around, const cv::Rect& area) {
  std::vector<float> heights;
  for (const cv::Rect& word : around.words) {
    if (area.contains(word.tl())) heights.push_back(static_cast<float>(word.height));
  }
  return quantile(heights, 0.7F);
}

float aspect_of(const Surroundings& around, const cv::Rect& area) {
  return static_cast<float>(area.width) / word_height(around, area);
}

// Numbers in the margin are clues. Words there run on into the next cell's.
bool is_outside_clue(const Surroundings& around, const cv::Rect& line) {
  const int reach = around.cell_px * 6 / 5;
  const cv::Rect margin(around.grid.tl() - cv::Point(reach, reach),
                        around.grid.br() + cv::Point(reach, reach));
  return (line & margin) == line && 2 * line.width < 3 * around.cell_px;
}

// The words that follow a swatch in its line, however widely they are spaced. Empty if there are none.
cv::Rect words_after(const Surroundings& around, const cv::Rect& swatch) {
  constexpr int kWidestGap = 4;  // in heights of a word
  const int middle = swatch.y + swatch.height / 2;
  std::vector<cv::Rect> words = around.words;
  std::erase_if(words, [&](const cv::Rect& word) {
    return word.x < swatch.br().x || word.y >= middle || word.br().y <= middle ||
           word.height > 2 * std::max(swatch.width, swatch.height);
  });
  std::ranges::sort(words, {}, &cv::Rect::x);
  cv::Rect line;
  for (const cv::Rect& word : words) {
    const int gap = word.x - (line.empty() ? swatch : line).br().x;
    if (gap > (line.empty() ? kWidestGap : kWidestGap / 2) * word.height) break;
    line |= word;
  }
  return line;
}

// Each line of a legend by itself, and the other lines as paragraphs.
std::vector<TextArea> text_areas_in(const Surroundings& around, const TextBlockOptions& options) {
  const cv::Size size = around.grey.size();
  std::vector<TextArea> areas;
  for (const auto& [box, swatch] : around.swatches) {
    if (const cv::Rect line = words_after(around, box); line.width > line.height)
      areas.push_back({line, swatch});
  }
  std::vector<cv::Rect> lines = joined_boxes(around.words, {0.5F, 0}, size);
  std::erase_if(lines, [&](const cv::Rect& line) {
    return is_outside_clue(around, line) || aspect_of(around, line) < options.min_line_aspect;
  });
  // A short last line belongs to the one above it.
  std::vector<cv::Rect> words = around.words;
  std::erase_if(words, [&](const cv::Rect& word) {
    const auto holds_it = [&](const cv::Rect& line) {
      return !(word & (line + cv::Size(0, word.height))).empty();
    };
    return std::ranges::none_of(lines, holds_it) || std::ranges::any_of(areas, holds_it, &TextArea::box);
  });
  for (const cv::Rect& box : joined_boxes(words, {0.6F, 0.45F}, size)) areas.push_back({box});
  return areas;
}

bool is_a_neighbours(const Surroundings& around, const cv::Rect& area, const TextBlockOptions& options) {
  const bool is_one_line = static_cast<float>(area.height) < 2 * word_height(around, area);
  return std::ranges::any_of(around.other_grids, [&](const cv::Rect& other) {
    const int gap = gap_between(area, other);
    const bool heads_it = is_one_line && area.br().y <= other.y && gap == other.y - area.br().y &&
                          gap < 3 * around.cell_px && area.br().y > around.grid.y;
    return heads_it || static_cast<float>(gap) <
                           options.neighbours_share * static_cast<float>(gap_between(area, around.grid));
  });
}

cv::Mat readable(const cv::Mat& grey, cv::Rect area, float word_px) {
  constexpr float kReadableWordPx = 28;
  const cv::Point margin = cv::Point(1, 1) * cvRound(0.4F * word_px);
  area = cv::Rect(area.tl() - margin, area.br() + margin) & cv::Rect({}, grey.size());
  const double scale = std::clamp(kReadableWordPx / word_px, 0.5F, 3.0F);
  cv::Mat block;
  cv::resize(grey(area), block, {}, scale, scale, cv::INTER_CUBIC);
  cv::Mat light;
  cv::threshold(block, light, 0, 255, cv::THRESH_OTSU);
  return 2 * cv::countNonZero(light) < light.rows * light.cols ? cv::Mat(255 - block) : block;
}

// Single lines that run up or down beside the grid, each both ways round. One way is nonsense, and so none is
// surely text.
void add_sideways_lines(const cv::Mat& picture, const GridMesh& mesh, TextBlockOptions options,
                        std::vector<TextBlock>& blocks) {
  options.reach_above = options.reach_below = options.reach_of_sideways_lines;
  options.reach_sideways = 0;
  const Quad corners = mesh.corners();
  const Surroundings around = surroundings_of(
      picture, GridMesh::between({corners[3], corners[0], corners[1], corners[2]}, mesh.size()), options);
  std::vector<TextArea> areas = text_areas_in(around, options);
  std::erase_if(areas, [&](const TextArea& area) {
    return static_cast<float>(area.box.height) > 2 * word_height(around, area.box) ||
           aspect_of(around, area.box) < 2 * options.min_line_aspect;
  });
  std::ranges::sort(areas, std::greater(), [](const TextArea& area) { return area.box.area(); });
  areas.resize(std::min(areas.size(), options.max_sideways_lines));
  for (const TextArea& area : areas) {
    const cv::Mat line = readable(around.grey, area.box, word_height(around, area.box));
    blocks.push_back({line});
    cv::rotate(line, blocks.emplace_back().pixels, cv::ROTATE_180);
  }
}

}  // namespace

std::vector<TextBlock> text_blocks_around(const cv::Mat& picture, const GridMesh& mesh,
                                          const TextBlockOptions& options) {
  constexpr float kLinePitch = 1.7F;  // in heights of a word
  const Surroundings around = surroundings_of(picture, mesh, options);
  std::vector<TextArea> areas = text_areas_in(around, options);
  std::erase_if(areas, [&](const TextArea& area) { return is_a_neighbours(around, area.box, options); });
  std::ranges::stable_sort(areas, {},
                           [&](const TextArea& area) { return gap_between(area.box, around.grid); });
  std::vector<TextBlock> blocks;
  int lines = 0;
  for (const auto& [box, swatch] : areas) {
    const float height = word_height(around, box);
    lines += cvCeil(static_cast<float>(box.height) / (kLinePitch * height));
    blocks.push_back({lines <= options.max_lines ? readable(around.grey, box, height) : cv::Mat(),
                      swatch || aspect_of(around, box) >= options.sure_line_aspect, swatch});
  }
  add_sideways_lines(picture, mesh, options, blocks);
  return blocks;
}

}  // namespace lens
