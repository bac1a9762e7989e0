#include "overlay/caption_layout.hpp"

#include <sstream>

namespace lens {
namespace {

struct CaptionBlock {
  std::vector<Label> lines;  // from the block's top left corner
  cv::Size2f size;
};

CaptionBlock wrapped(const Caption& caption, float em, float max_width, Typeface& typeface) {
  const float padding = 0.7F * em;
  CaptionBlock block{.size = {0, 0.7F * padding}};
  const auto add = [&](const std::string& text, float size, Colour colour) {
    const auto width_of = [&](const std::string& line) {
      return static_cast<float>(typeface.width(line, cvRound(size))) + 2 * padding;
    };
    std::istringstream words(text);
    bool is_first = true;
    for (std::string word; words >> word;) {
      if (std::exchange(is_first, false) || width_of(block.lines.back().text + ' ' + word) > max_width) {
        block.lines.push_back({word, {padding, block.size.height}, size, colour});
        block.size.height += 1.35F * size;
      } else {
        block.lines.back().text += ' ' + word;
      }
      block.size.width = std::max(block.size.width, width_of(block.lines.back().text));
    }
  };
  add(caption.headline, 1.2F * em, caption.colour);
  add(caption.detail, em, {235, 238, 242});
  block.size.height += 0.7F * padding;
  return block;
}

}  // namespace

std::vector<Figure> lay_out_caption(const Caption& caption, cv::Size frame, Typeface& typeface) {
  const cv::Rect2f grid = caption.grid;
  const cv::Size2f whole = frame;
  // In steps of the frame's size, so that the text does not reflow as the page moves.
  const float step = std::min(whole.width, whole.height) / 120;
  const float em = std::max(11.0F, step * (grid.width < 45 * step ? 2.4F : 3.4F));
  const float gap = 0.6F * em;
  const cv::Point2f middle = (grid.tl() + grid.br()) / 2;

  std::vector<Figure> best;
  float least_hidden = std::numeric_limits<float>::max();
  for (const cv::Point2f side : {cv::Point2f(0, 1), {0, -1}, {1, 0}, {-1, 0}}) {
    const CaptionBlock block =
        wrapped(caption, em, std::min(whole.width, (side.x == 0 ? 32 : 14) * em), typeface);
    const cv::Point2f reach = cv::Point2f(grid.size() + block.size) / 2 + cv::Point2f(gap, gap);
    const cv::Point2f wanted =
        middle + cv::Point2f(side.x * reach.x, side.y * reach.y) - cv::Point2f(block.size) / 2;
    const cv::Rect2f area({std::max(0.0F, std::min(wanted.x, whole.width - block.size.width)),
                           std::max(0.0F, std::min(wanted.y, whole.height - block.size.height))},
                          block.size);
    const auto marks =
        std::ranges::count_if(caption.marks, [&](cv::Point2f mark) { return area.contains(mark); });
    const float hidden = (area & grid).area() / grid.area() + static_cast<float>(marks);
    if (hidden >= least_hidden) continue;
    least_hidden = hidden;
    best = {Panel{area, {14, 17, 22, 220}}};
    for (Label line : block.lines) {
      line.top_left += area.tl();
      best.emplace_back(std::move(line));
    }
    if (hidden == 0) break;
  }
  return best;
}

}  // namespace lens
