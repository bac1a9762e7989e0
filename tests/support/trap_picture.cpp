// From the plan of a variant trap to its picture.

#include <sstream>
#include "vision/imgproc.hpp"

#include "support/trap_plan.hpp"
#include "synth/optics.hpp"
#include "synth/page.hpp"

namespace lens::test {
namespace {

// A sheet with more room around the grid than a synth::Page has. Positions are in cells.
class TrapSheet {
 public:
  TrapSheet(const TrapPlan& plan, synth::Dice& dice)
      : plan_(plan), dice_(dice), cell_px_(52 + 4 * dice.below(6)), em_(dice.between(0.32F, 0.42F)) {
    // Glare shows only on paper that is darker than white.
    const bool has_glare = plan.cover && plan.cover->type == Cover::Type::kGlare;
    style_.paper = cv::Scalar::all(has_glare ? dice.between(195, 225) : dice.between(232, 255));
    style_.shade = style_.paper * 0.82;
    style_.ink = style_.line_colour = style_.dashes.colour = cv::Scalar::all(dice.between(0, 40));
    style_.thin_line = dice.between(0.016F, 0.026F);
    style_.digit_height = dice.between(0.46F, 0.54F);

    const bool is_beside = plan.caption_place == CaptionPlace::kBeside;
    const bool is_far = plan.caption_place == CaptionPlace::kFar;
    bounds_ = {cv::Point2f(-2, is_far ? -8 : -3), cv::Point2f(is_beside ? 17 : 11, 13)};
    pixels_ = cv::Mat(cv::Size(px(bounds_.width), px(bounds_.height)), CV_8UC3, style_.paper);
  }

  cv::Mat picture() {
    const synth::Page page = printed(plan_.printed);
    page.pixels.copyTo(pixels_(cv::Rect(at({-2, -2}), page.pixels.size())));
    const cv::Rect2f taken = grid_with_outside_clues();
    write_heading(plan_.heading.empty() ? "Puzzle " + std::to_string(1 + dice_.below(99)) : plan_.heading,
                  taken.y - 1.1F);
    const float below = taken.br().y + dice_.between(0.25F, 0.6F);
    // A caption that the edge cuts would give the trap away.
    const bool is_cut = plan_.cover && plan_.cover->type == Cover::Type::kEdge;
    if (plan_.caption_place == CaptionPlace::kUnder) write_caption({0, below}, is_cut ? 7.4F : 9);
    if (plan_.caption_place == CaptionPlace::kBeside) write_caption({taken.br().x + 0.6F, 0}, 5.5F);
    if (plan_.caption_place == CaptionPlace::kFar) write_caption({-1, -7.4F}, 10);
    draw_legend(below);
    if (!plan_.next_heading.empty()) draw_next_puzzle(below + 0.3F);
    if (plan_.is_dark) pixels_ = cv::Scalar::all(255) - pixels_;
    if (plan_.cover) draw_cover(aimed(*plan_.cover, page));
    return pixels_;
  }

 private:
  [[nodiscard]] int px(float cells) const { return cvRound(cells * static_cast<float>(cell_px_)); }
  [[nodiscard]] cv::Point at(cv::Point2f cells) const {
    return {px(cells.x - bounds_.x), px(cells.y - bounds_.y)};
  }

  synth::Page printed(const Puzzle& puzzle) {
    return synth::print_page({.givens = puzzle.givens, .title = "", .layout = puzzle.layout}, style_,
                             regular_, cell_px_, dice_);
  }

  [[nodiscard]] cv::Rect2f grid_with_outside_clues() const {
    const Layout& layout = plan_.printed.layout;
    const float margin = margin_needed(draw_rules(layout), layout.shape) > 0.3F ? 1 : 0;
    return {-margin, -margin, 9 + 2 * margin, 9 + 2 * margin};
  }

  void write_heading(const std::string& text, float top) {
    const cv::Mat line = bold_.line(text, px(0.55F));
    stamp(pixels_, line, at({4.5F, top}) - cv::Point(line.cols / 2, 0), style_.ink);
  }

  void write_caption(cv::Point2f start, float width) {
    std::vector<std::string> lines;
    std::istringstream words(plan_.caption);
    for (std::string word; words >> word;) {
      if (lines.empty() || regular_.width(lines.back() + ' ' + word, px(em_)) > px(width)) {
        lines.push_back(word);
      } else {
        lines.back() += ' ' + word;
      }
    }
    for (const std::string& line : lines) {
      stamp(pixels_, regular_.line(line, px(em_)), at(start), style_.ink);
      start.y += 1.3F * em_;
    }
  }

  // Each swatch is cut from a page that has only that clue, and no grid lines.
  void draw_legend(float top) {
    const synth::PageStyle grid_style = style_;
    style_.line_colour = style_.paper;
    style_.clues_under_lines = false;
    for (const LegendRow& row : plan_.legend) {
      const synth::Page page = printed({{.rules = {row.sample}}, Board(81)});
      const float middle = 0.5F * static_cast<float>(row.sample.cells.size());
      const cv::Rect swatch(px(synth::Page::kMarginCells + middle - 0.7F),
                            px(synth::Page::kMarginCells + 0.1F), px(1.4F), px(0.8F));
      page.pixels(swatch).copyTo(pixels_(cv::Rect(at({0, top}), swatch.size())));
      stamp(pixels_, regular_.line(row.text, px(em_)), at({1.6F, top + 0.4F - 0.63F * em_}), style_.ink);
      top += 0.9F;
    }
    style_ = grid_style;
  }

  void draw_next_puzzle(float top) {
    write_heading(plan_.next_heading, top);
    const synth::Page page = printed({{}, Board(81)});
    const cv::Rect room(at({-2, top + 1}), cv::Point(page.pixels.cols, pixels_.rows));
    page.pixels(cv::Rect({0, px(synth::Page::kMarginCells - 0.2F)}, room.size())).copyTo(pixels_(room));
  }

  static Cover aimed(Cover cover, const synth::Page& page) {
    if (!cover.digit) return cover;
    const synth::DigitSpot spot = std::ranges::min(page.digits, {}, [&](const synth::DigitSpot& each) {
      return each.digit == cover.digit->value ? cv::norm(each.centre - cover.tip) : INFINITY;
    });
    cover.tip = spot.centre - cover.away * (cover.digit->past_middle * spot.height);
    return cover;
  }

  // Blends in `colour`, from none at `outer` cells beyond the cover's edge to `opacity` at `inner`.
  void shade(const Cover& cover, float outer, float inner, const cv::Scalar& colour, float opacity) {
    cv::Mat_<uchar> coverage(pixels_.size());
    for (int y = 0; y < coverage.rows; ++y) {
      for (int x = 0; x < coverage.cols; ++x) {
        const cv::Point2f point =
            bounds_.tl() + (cv::Point2f(cv::Point(x, y)) + cv::Point2f(0.5F, 0.5F)) / cell_px_;
        coverage(y, x) = cv::saturate_cast<uchar>(255 * (outer - cover.distance_to(point)) / (outer - inner));
      }
    }
    stamp(pixels_, coverage, {}, colour, opacity);
  }

  void draw_cover(const Cover& cover) {
    if (cover.type == Cover::Type::kGlare) {
      shade(cover, dice_.between(0.03F, 0.25F), 0, cv::Scalar::all(255), 0.3F);
      shade(cover, 0.015F, -0.015F, cv::Scalar::all(255), 1);
    } else if (cover.type == Cover::Type::kThumb) {
      const cv::Scalar skin = cv::Scalar(135, 165, 220) * dice_.between(0.45F, 1.1F);
      shade(cover, 0.12F, 0, {}, 0.25F);
      shade(cover, 0.015F, -0.015F, skin * 0.82, 1);
      shade(cover, -0.02F, -0.3F, skin, 1);
    } else {
      const cv::Point edge = at(cover.tip);
      const cv::Point first(cover.away.x < 0 ? edge.x : 0, cover.away.y < 0 ? edge.y : 0);
      const cv::Point last(cover.away.x > 0 ? edge.x : pixels_.cols,
                           cover.away.y > 0 ? edge.y : pixels_.rows);
      pixels_ = pixels_(cv::Rect(first, last)).clone();
    }
  }

  const TrapPlan& plan_;
  synth::Dice& dice_;
  int cell_px_;
  float em_;  // of the caption
  Typeface regular_{FontWeight::kRegular};
  Typeface bold_{FontWeight::kBold};
  synth::PageStyle style_;
  cv::Rect2f bounds_;
  cv::Mat pixels_;
};

// Each corner is moved by up to 3% of the picture, as by a camera that is held nearly straight.
cv::Mat skewed(const cv::Mat& flat, synth::Dice& dice) {
  const cv::Point2f size = cv::Point(flat.size());
  const std::vector<cv::Point2f> corners = {{0, 0}, {size.x, 0}, size, {0, size.y}};
  std::vector<cv::Point2f> moved = corners;
  for (cv::Point2f& corner : moved) {
    corner.x += (size.x - 2 * corner.x) * dice.between(0, 0.03F);
    corner.y += (size.y - 2 * corner.y) * dice.between(0, 0.03F);
  }
  cv::Mat photo;
  cv::warpPerspective(flat, photo, cv::getPerspectiveTransform(corners, moved), flat.size(), cv::INTER_LINEAR,
                      cv::BORDER_REPLICATE);
  return photo;
}

}  // namespace

cv::Mat picture_of(const TrapPlan& plan, synth::Dice& dice) {
  cv::Mat pixels = TrapSheet(plan, dice).picture();
  if (plan.is_dark || dice.chance(0.5F)) return pixels;
  // The picture's edge has to stay where it cuts the clue.
  if (!plan.cover || plan.cover->type != Cover::Type::kEdge) pixels = skewed(pixels, dice);
  synth::apply_optics({.defocus_px = dice.between(0.4F, 0.8F), .noise = 2}, pixels, dice);
  return pixels;
}

}  // namespace lens::test
