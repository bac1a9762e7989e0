#include <doctest/doctest.h>

#include "media/files.hpp"
#include "media/limits.hpp"
#include "media/video_reader.hpp"
#include "media/video_writer.hpp"
#include "support/playback.hpp"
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

TEST_CASE("a video that was never closed plays up to its last third of a second") {
  const ScratchFolder folder;
  for (const std::string extension : {".mp4", ".mkv"}) {
    VideoWriter writer(folder / ("open" + extension));
    for (int index = 0; index < 90; ++index)
      writer.write(cv::Mat(48, 64, CV_8UC3, cv::Scalar::all(index)), index / 30.0);
    VideoReader reader(folder / ("open" + extension), {});
    int frames = 0;
    while (reader.read()) ++frames;
    CHECK(frames >= 80);
  }
}

TEST_CASE("a rotation tag turns the video the way that players turn it") {
  const ScratchFolder folder;
  cv::Mat picture = cv::Mat::zeros(32, 64, CV_8UC3);
  picture(cv::Rect(0, 0, 16, 16)) = cv::Scalar::all(255);
  VideoWriter(folder / "plain.mp4").write(picture, 0);
  write_file(folder / "phone.mp4", tagged_as_held_upright(read_file(folder / "plain.mp4")));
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

TEST_CASE("a frame of another size is fitted into the first one's") {
  const ScratchFolder folder;
  {
    VideoWriter writer(folder / "a.mp4");
    writer.write(cv::Mat(48, 96, CV_8UC3, cv::Scalar::all(200)), 0);
    writer.write(cv::Mat(200, 200, CV_8UC3, cv::Scalar::all(200)), 0.1);
  }
  VideoReader reader(folder / "a.mp4", {});
  REQUIRE(reader.read());
  const cv::Mat boxed = reader.read().value().colour;
  REQUIRE(boxed.size() == cv::Size(96, 48));
  CHECK(cv::mean(boxed.colRange(0, 20))[0] < 10);
  CHECK(cv::mean(boxed.colRange(28, 68))[0] > 190);
}

TEST_CASE("the colours of high-definition video are not shifted") {
  const ScratchFolder folder;
  ffmpeg({"-f", "lavfi", "-i", "color=0x20C040:s=64x48:d=0.1,format=rgb24", "-vf",
          "scale=out_color_matrix=bt709,format=yuv420p", "-colorspace", "bt709", "-color_range", "tv",
          folder / "hd.mp4"});
  const cv::Scalar colour = cv::mean(VideoReader(folder / "hd.mp4", {}).read().value().colour);
  CHECK(cv::norm(colour - cv::Scalar(0x40, 0xC0, 0x20)) < 6);
}

TEST_CASE("video beyond 8K is refused by its header") {
  const ScratchFolder folder;
  for (const std::string name : {"wide.mp4", "wide.mkv", "wide.ts"}) {
    ffmpeg({"-f", "lavfi", "-i", "color=s=8200x16:d=1", "-c:v", "libx264", folder / name});
    CHECK_THROWS_WITH(VideoReader(folder / name, {}),
                      "the video is too large: 8200x16 pixels, and the limit is 8K");
  }
  CHECK_FALSE(exceeds_video_limit(4320, 8192));
  CHECK(exceeds_video_limit(8192, 4322));
}

}  // namespace lens::test
