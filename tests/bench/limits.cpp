#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <opencv2/imgproc.hpp>
#include <sstream>
#include <thread>

#include "benchmarks.hpp"
#include "fake_camera_window.hpp"
#include "support/playback.hpp"
#include "support/process.hpp"
#include "support/staging.hpp"

namespace lens::bench {
namespace {

// GNU time measures it, because a child's own peak memory starts from that of its parent.
void print_cost(std::string_view title, std::vector<std::string> arguments, int expected_status) {
  const test::ScratchFolder folder;
  arguments.insert(arguments.begin(), {"time", "-qf", "%e %M", "-o", folder / "cost", test::program()});
  const test::Finished run = test::Process(arguments).wait();
  if (run.status != expected_status) throw std::runtime_error(fmt::format("{}: {}", title, run.err));
  double seconds = 0;
  long kilobytes = 0;
  std::istringstream(read_file(folder / "cost")) >> seconds >> kilobytes;
  fmt::print("{}: {:.2f} s, {} MB\n", title, seconds, kilobytes >> 10);
}

}  // namespace

void measure_large_inputs() {
  const test::ScratchFolder folder;
  const cv::Mat page = synth::DemoScene().render(3);
  const auto save = [&](const std::string& name, cv::Size size) {
    cv::Mat scaled;
    cv::resize(page, scaled, size);
    write_file(folder / name, encode_picture(scaled, name));
    return folder / name;
  };
  print_cost("A JPEG of 48 megapixels, saved",
             {"scan", save("48.jpg", {9216, 5184}), "--out", folder / "out"}, 0);
  print_cost("A JPEG of 255 megapixels, saved",
             {"scan", save("255.jpg", {21'312, 11'988}), "--out", folder / "out"}, 0);
  print_cost("Refusing one of 260", {"scan", save("260.jpg", {21'504, 12'096})}, 2);
  for (const int width : {7680, 15'360}) {
    const std::string name = std::to_string(width);
    test::ffmpeg({"-loop", "1", "-i", save(name + ".jpg", {width, width * 9 / 16}), "-frames:v", "10", "-c:v",
                  "copy", folder / (name + ".mkv")});
  }
  print_cost("10 frames of 8K, saved", {"video", folder / "7680.mkv", "--out", folder / "8k.mp4"}, 0);
  print_cost("Refusing 16K", {"video", folder / "15360.mkv"}, 2);

  save("photo.jpg", page.size());
  test::ffmpeg({"-loop", "1", "-r", "30", "-i", folder / "photo.jpg", "-t", "2", "-preset", "ultrafast",
                folder / "part.mp4"});
  for (const int length : {20, 200}) {
    const std::string album = folder / fmt::format("album{}", length);
    create_folder(album);
    for (int index = 0; index < 5 * length; ++index)
      std::filesystem::create_hard_link(folder / "photo.jpg", fmt::format("{}/{}.jpg", album, index));
    print_cost(fmt::format("{} photos, saved", 5 * length), {"scan", album, "--out", album + "-out"}, 0);
    test::ffmpeg({"-stream_loop", "-1", "-i", folder / "part.mp4", "-f", "lavfi", "-i", "sine", "-c:v",
                  "copy", "-t", std::to_string(length), album + ".mp4"});
    print_cost(fmt::format("{} s of 720p with sound, saved", length),
               {"video", album + ".mp4", "--out", album + "-out.mp4"}, 0);
  }
}

void measure_sudden_ends() {
  using namespace std::chrono_literals;
  constexpr int kRounds = 10;
  double longest_quit = 0;
  double longest_loss = 0;
  for (int round = 0; round < kRounds; ++round) {
    const test::ScratchFolder folder;
    if (round % 2 == 0) write_file(folder / "stalled", "");  // before the first frame
    test::Process window(camera_command(folder, synth::DemoScene().render(3)));
    std::this_thread::sleep_for(2s);
    write_file(folder / "stalled", "");
    std::this_thread::sleep_for(500ms);
    const auto asked = std::chrono::steady_clock::now();
    kill(window.id(), SIGINT);
    if (window.wait().status != 0) throw std::runtime_error("the window did not end normally");
    longest_quit = std::max(longest_quit, seconds_since(asked));
  }
  for (int round = 0; round < kRounds; ++round) {
    const test::ScratchFolder folder;
    const std::string file = folder / (round % 2 == 0 ? "a.mp4" : "a.mkv");
    std::vector<std::string> command = camera_command(folder, synth::DemoScene().render(3));
    command.insert(command.end(), {"--record", file});
    test::Process window(command);
    // The header is written with the first frame.
    if (!test::eventually([&] { return std::filesystem::exists(file) && !std::filesystem::is_empty(file); }))
      throw std::runtime_error("nothing was recorded");
    const auto started = std::chrono::steady_clock::now();
    std::this_thread::sleep_for(2s + round * 53ms);
    kill(window.id(), SIGKILL);
    const double recorded = seconds_since(started);
    window.wait();
    const std::vector<double> frames = test::play(file).frame_seconds;
    longest_loss = std::max(longest_loss, recorded - frames.at(frames.size() - 1));
  }
  fmt::print("The most of {} runs: {:.2f} s to quit during a stalled read; {:.2f} s lost to kill -9\n",
             kRounds, longest_quit, longest_loss);
}

}  // namespace lens::bench
