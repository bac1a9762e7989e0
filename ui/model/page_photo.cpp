#include "ui/model/page_photo.hpp"

#include "media/picture_file.hpp"
#include "overlay/board_picture.hpp"
#include "pipeline/effort.hpp"
#include "pipeline/entries.hpp"
#include "vision/imgproc.hpp"
#include "vision/statistics.hpp"

namespace lens::ui {
namespace {

PagePhoto flat_photo(const KeptPage& page, int cell_px) {
  const int margin = margin_for(*page.grid.reading);
  const int side = page.grid.lines.mesh.size() + 2 * margin;
  return {photo_of(page, {-margin, -margin, side, side}, cell_px), margin};
}

}  // namespace

cv::Mat PagePhoto::grid(int extent) const {
  const int rim = margin * pixels.cols / (extent + 2 * margin);
  return pixels(cv::Rect(rim, rim, pixels.cols - 2 * rim, pixels.rows - 2 * rim));
}

int margin_for(const PageReading& reading) {
  const bool is_plain = reading.solved() && reading.layout().rules.empty() &&
                        !(reading.seen.is_examined && shows_more_than_digits(reading.seen, true, {}));
  return is_plain ? 0 : 1;
}

std::string photo_jpeg(const KeptPage& page) {
  // One that is not understood is all that the player will have of its clues.
  const int most_px = page.grid.reading->solved() ? 56 : 96;
  constexpr int kCellsAtFullSize = 12;
  const int cell_px = std::min(most_px, most_px * kCellsAtFullSize / page.grid.lines.mesh.size());
  return encode_picture(flat_photo(page, cell_px).pixels, "photo.jpg");
}

PagePhoto photo_in(const std::string& jpeg, int margin) try {
  return {decode_picture(jpeg).colour, margin};
} catch (const std::runtime_error&) {
  return {};
}

cv::Mat to_play_on(const PagePhoto& photo, int extent, int cell_px) {
  const int side = (extent + 2 * photo.margin) * cell_px;
  PagePhoto sized{{}, photo.margin};
  cv::resize(photo.pixels, sized.pixels, {side, side}, 0, 0,
             side < photo.pixels.cols ? cv::INTER_AREA : cv::INTER_CUBIC);
  cv::Mat grey;
  cv::resize(sized.grid(extent), grey, {96, 96}, 0, 0, cv::INTER_NEAREST);
  cv::cvtColor(grey, grey, cv::COLOR_BGR2GRAY);
  const std::vector<float> levels = cv::Mat1f(grey.reshape(1, 1));
  float paper = quantile(levels, 0.8F);
  // A dark page is made light, and keeps its hues.
  if (quantile(levels, 0.98F) - median(levels) > 2 * (median(levels) - quantile(levels, 0.02F))) {
    cv::cvtColor(sized.pixels, sized.pixels, cv::COLOR_BGR2HLS);
    cv::bitwise_xor(sized.pixels, cv::Scalar(0, 255, 0), sized.pixels);
    cv::cvtColor(sized.pixels, sized.pixels, cv::COLOR_HLS2BGR);
    paper = 255 - quantile(levels, 0.2F);
  }
  return sized.pixels * (static_cast<float>(kBoardPaper.green) / std::max(paper, 60.0F));
}

cv::Mat to_play_on(const KeptPage& page, int cell_px) {
  return to_play_on(flat_photo(page, cell_px), page.grid.lines.mesh.size(), cell_px);
}

StatedPuzzle stated_from(const PageReading& reading) {
  return {
      .puzzle = puzzle_to_show(reading), .play = written_on(reading), .is_unconfirmed = !reading.solved()};
}

}  // namespace lens::ui
