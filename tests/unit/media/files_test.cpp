#include "media/files.hpp"

#include <doctest/doctest.h>

#include "media/picture_file.hpp"
#include "media/user_folders.hpp"
#include "support/process.hpp"

namespace lens::test {

TEST_CASE("bad pictures are refused with their cause") {
  const ScratchFolder folder;
  cv::Mat noise(64, 64, CV_8UC3);
  cv::randu(noise, 0, 256);
  write_file(folder / "empty.jpg", "");
  write_file(folder / "text.jpg", "hello");
  write_file(folder / "cut.jpg", encode_picture(noise, "a.jpg").substr(0, 2000));
  write_file(folder / "cut.png", encode_picture(noise, "a.png").substr(0, 2000));
  CHECK_THROWS_WITH(load_picture(folder / "none.jpg"), "no such file");
  CHECK_THROWS_WITH(load_picture(folder / "empty.jpg"), "the file is empty");
  CHECK_THROWS_WITH(load_picture(folder / "text.jpg"), doctest::Contains("not a JPEG"));
  CHECK_THROWS_WITH(load_picture(folder / "cut.jpg"), doctest::Contains("damaged"));
  CHECK_THROWS_WITH(load_picture(folder / "cut.png"), doctest::Contains("damaged"));
}

TEST_CASE("a transparent picture is laid on white") {
  const ScratchFolder folder;
  write_file(folder / "clear", encode_picture(cv::Mat::zeros(16, 16, CV_8UC4), "a.png"));
  CHECK(load_picture(folder / "clear").grey.at<uchar>(3, 3) == 255);
}

TEST_CASE("snapshots go to the Pictures folder in the user's language and never share a name") {
  const ScratchFolder home;
  setenv("HOME", home.path().c_str(), 1);
  setenv("XDG_CONFIG_HOME", home.path().c_str(), 1);
  write_file(home / "user-dirs.dirs", "# comment\nXDG_PICTURES_DIR=\"$HOME/Meine Bilder\"\n");
  const std::filesystem::path first = new_snapshot_path();
  CHECK(first.parent_path() == home / "Meine Bilder");
  write_file(first, "taken");
  CHECK(new_snapshot_path() != first);
  CHECK(new_recording_path().parent_path() == home / "Videos");
}

}  // namespace lens::test
