#include <doctest/doctest.h>
#include <glad/gl.h>

#include "media/frame_source.hpp"
#include "overlay/compose.hpp"
#include "overlay/cpu_painter.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"
#include "ui/gl/gl_context.hpp"
#include "ui/gl/gl_painter.hpp"

namespace lens::test {
namespace {

cv::Mat paint_in_window(const cv::Mat& frame, const DrawList& list,
                        decltype(&ui::GlPainter::paint_page) paint) {
  (ui::GlPainter().*paint)(frame, list, {{}, frame.size()});
  cv::Mat picture(frame.size(), CV_8UC3);
  glReadPixels(0, 0, frame.cols, frame.rows, GL_BGR, GL_UNSIGNED_BYTE, picture.data);
  cv::flip(picture, picture, 0);
  return picture;
}

}  // namespace

TEST_CASE("the shaders and the CPU painter print the same picture" * doctest::test_suite("painter")) {
  const ui::Display display;
  const ui::GlWindow window = ui::create_gl_window(kSmallFrame);
  REQUIRE(window);
  const synth::Pose pose{.center = {320, 240}, .cell_px = 40, .roll = 12, .tilt = 35, .curl = 0.6F};
  const synth::PageStyle dark{
      .paper = cv::Scalar::all(25), .ink = cv::Scalar::all(235), .line_colour = cv::Scalar::all(150)};
  for (const auto& [style, flipped] : {std::pair{synth::PageStyle{}, false}, {dark, true}}) {
    const synth::Page page = synth::make_puzzle_page(1, style).page;
    OfflineRunner runner;
    for (int index = 0; index < 3; ++index) runner.step(film({{page, pose}}, index));
    cv::Mat bgr = film({{page, pose}}, 3, {.shadow = 0.4F, .noise = 2}).colour;
    synth::place_finger({400, 300}, 36, bgr);
    Frame frame = frame_from_bgr(bgr);
    frame.index = 3;
    frame.time = 0.1;
    const DrawList list = compose(runner.step(frame), {.flipped = flipped});
    REQUIRE(list.inks.size() == 1);

    const cv::Mat by_cpu = CpuPainter().paint(bgr, list).clone();
    const cv::Mat by_shaders = paint_in_window(bgr, list, &ui::GlPainter::paint_page);
    CHECK(cv::norm(by_cpu, paint_in_window(bgr, list, &ui::GlPainter::paint_page_by_cpu), cv::NORM_INF) <= 1);
    const double ink = cv::norm(by_cpu, CpuPainter().paint(bgr, {.flipped = flipped}), cv::NORM_L1);
    CHECK(cv::norm(by_cpu, by_shaders, cv::NORM_L1) < 0.02 * ink);
    CHECK(cv::norm(by_cpu, by_shaders, cv::NORM_INF) <= 12);
  }
}

}  // namespace lens::test
