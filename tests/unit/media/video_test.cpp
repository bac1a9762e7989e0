#include <doctest/doctest.h>

#include "media/files.hpp"
#include "media/video_reader.hpp"
#include "media/video_writer.hpp"
#include "support/process.hpp"

namespace lens::test {

TEST_CASE("a video keeps the time and colour of each frame") {
  const ScratchFolder folder;
  const std::vector<double> times = {0, 0.033, 0.066, 0.5, 0.6, 2};
  for (const std::string& file : {folder / "a: 100%d.mp4", folder / "b.MKV"}) {
    VideoWriter writer(file);
    for (const double time : times)
      writer.write(cv::Mat(49, 67, CV_8UC3, cv::Scalar(200, 90, 20)), 1000 + time);
    writer.finish();
    VideoReader reader(file, {});
    for (const double time : times) {
      const Frame frame = reader.read().value();
      CHECK(std::abs(frame.time - time) < 0.002);
      CHECK(frame.colour.size() == cv::Size(66, 48));
      CHECK(cv::norm(cv::mean(frame.colour) - cv::Scalar(200, 90, 20)) < 8);
    }
    CHECK_FALSE(reader.read());
  }
}

TEST_CASE("a video that was never closed plays up to its last second") {
  const ScratchFolder folder;
  for (const std::string extension : {".mp4", ".mkv"}) {
    VideoWriter writer(folder / ("open" + extension));
    for (int index = 0; index < 90; ++index)
      writer.write(cv::Mat(48, 64, CV_8UC3, cv::Scalar::all(index)), index / 30.0);
    VideoReader reader(folder / ("open" + extension), {});
    int frames = 0;
    while (reader.read()) ++frames;
    CHECK(frames >= 60);
  }
}

TEST_CASE("a rotation tag turns the video the way that players turn it") {
  const ScratchFolder folder;
  cv::Mat picture = cv::Mat::zeros(32, 64, CV_8UC3);
  picture(cv::Rect(0, 0, 16, 16)) = cv::Scalar::all(255);
  VideoWriter(folder / "plain.mp4").write(picture, 0);
  // The track header's matrix for a phone that was held upright: a quarter turn clockwise.
  std::string bytes = read_file(folder / "plain.mp4");
  const std::size_t matrix = bytes.find("tkhd") + 44;
  bytes.replace(matrix, 8, std::string("\0\0\0\0\0\1\0\0", 8));
  bytes.replace(matrix + 12, 8, std::string("\xFF\xFF\0\0\0\0\0\0", 8));
  write_file(folder / "phone.mp4", bytes);
  const Frame frame = VideoReader(folder / "phone.mp4", {}).read().value();
  REQUIRE(frame.grey.size() == cv::Size(32, 64));
  CHECK(frame.grey.at<uchar>(8, 24) > 200);
}

TEST_CASE("the writer replaces no file and leaves no empty one") {
  const ScratchFolder folder;
  write_file(folder / "old.mp4", "precious");
  CHECK_THROWS_WITH(VideoWriter(folder / "old.mp4"), doctest::Contains("already exists"));
  CHECK(read_file(folder / "old.mp4") == "precious");
  VideoWriter(folder / "unused.mp4").finish();
  CHECK_FALSE(std::filesystem::exists(folder / "unused.mp4"));
}

TEST_CASE("stream URLs are told from paths and shown without passwords") {
  CHECK(is_stream_url("rtsp://phone:8554/live"));
  CHECK_FALSE(is_stream_url("./odd://name.mp4"));
  CHECK(without_credentials("http://me:se@cret@phone/video") == "http://phone/video");
}

}  // namespace lens::test
