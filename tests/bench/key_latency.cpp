#include <csignal>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>
#include <thread>

#include "benchmarks.hpp"
#include "fake_camera_window.hpp"
#include "support/variant_traps.hpp"
#include "vision/statistics.hpp"
#include "x_window.hpp"

namespace lens::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr double kFrameSeconds = 1.0 / 30;  // the camera's, which the window draws at

cv::Mat as_camera_frame(const cv::Mat& page) {
  const cv::Size size(1280, 720);
  cv::Mat frame(size, CV_8UC3, cv::Scalar(70, 80, 100));
  const double scale = std::min(1.0 * size.width / page.cols, 1.0 * size.height / page.rows);
  const cv::Size scaled = cv::Size2d(page.size()) * scale;
  cv::resize(page, frame({cv::Point(size - scaled) / 2, scaled}), scaled, 0, 0, cv::INTER_AREA);
  return frame;
}

// The window on a variant page with a hidden clue, which is read again and again in hope of a better view.
class PageBeingRead {
 public:
  explicit PageBeingRead(const cv::Mat& page) : process_(command(page)), window_(find_window()) {
    std::this_thread::sleep_for(1500ms);  // until the board has the page
  }

  // The cores that it has kept busy.
  double quit() {
    kill(process_.id(), SIGINT);
    return process_.wait().cpu_seconds / seconds_since(started_);
  }

  // Selects a cell that takes the player's digits. False if the page has shown none.
  bool select_empty_cell() {
    for (int column = 4; column < 9; ++column) {
      window_.set_key("Right", true);
      window_.set_key("Right", false);
      std::this_thread::sleep_for(100ms);
      const auto area = nlohmann::json::parse(read_file(folder_ / "map.json"))["widgets"]["board"];
      const double side = area[2].get<double>() / 9;
      cell_ = cv::Rect2d(area[0].get<double>() + (column + 0.25) * side, area[1].get<double>() + 4.25 * side,
                         side / 2, side / 2);
      if (seconds_to_show("1")) return true;
    }
    return false;
  }

  // Nothing if the cell has not changed within a second.
  std::optional<double> seconds_to_show(const std::string& key) {
    const cv::Mat before = window_.pixels(cell_);
    const Clock::time_point pressed = Clock::now();
    window_.set_key(key, true);
    std::optional<double> seconds;
    while (!seconds && seconds_since(pressed) < 1) {
      std::this_thread::sleep_for(1ms);
      if (cv::norm(before, window_.pixels(cell_), cv::NORM_INF) > 0) seconds = seconds_since(pressed);
    }
    window_.set_key(key, false);
    return seconds;
  }

 private:
  std::vector<std::string> command(const cv::Mat& page) {
    std::vector<std::string> words = camera_command(folder_, as_camera_frame(page));
    words.insert(words.begin() + 1, "SUDOKU_LENS_WIDGET_MAP=" + folder_ / "map.json");
    words.back() = "check";  // so that no answer stands in the cell
    return words;
  }

  unsigned long find_window() {
    std::string found;
    const bool is_there = test::eventually([&] {
      found = test::Process({"xdotool", "search", "--all", "--onlyvisible", "--pid",
                             std::to_string(process_.id()), "--name", "^Sudoku Lens"})
                  .wait()
                  .out;
      return !found.empty();
    });
    if (!is_there) throw std::runtime_error("the window has not opened");
    return std::stoul(found);
  }

  Clock::time_point started_ = Clock::now();
  test::ScratchFolder folder_;
  test::Process process_;
  XWindow window_;
  cv::Rect cell_;
};

}  // namespace

void measure_key_latency() {
  constexpr std::size_t kPages = 10;
  constexpr int kKeysPerPage = 50;
  std::vector<float> seconds;
  std::vector<float> cores;
  for (std::uint32_t seed = 0; cores.size() < kPages && seed < 500; ++seed) {
    const test::VariantTrap trap = test::make_variant_trap(seed);
    if (trap.is_control || trap.family != "thumb" || trap.solution.size() != 81) continue;
    PageBeingRead page(trap.pixels);
    if (!page.select_empty_cell()) continue;
    for (int key = 0; key < kKeysPerPage; ++key) {
      std::this_thread::sleep_for(50ms + key * 1ms);  // so that they fall on every part of a frame
      seconds.push_back(static_cast<float>(page.seconds_to_show(std::to_string(2 + key % 2)).value_or(1)));
    }
    cores.push_back(static_cast<float>(page.quit()));
  }
  const auto share_within = [&](int frames) {
    return 100.0 *
           static_cast<double>(
               std::ranges::count_if(seconds, [&](float each) { return each <= frames * kFrameSeconds; })) /
           static_cast<double>(seconds.size());
  };
  fmt::print(
      "{} keys, while the program keeps {:.1f} cores busy: {:.1f}% on screen within one frame, {:.1f}% "
      "within two; median {:.0f} ms, 99th percentile {:.0f} ms\n",
      seconds.size(), quantile(cores, 0.5F), share_within(1), share_within(2), 1000 * quantile(seconds, 0.5F),
      1000 * quantile(seconds, 0.99F));
}

}  // namespace lens::bench
