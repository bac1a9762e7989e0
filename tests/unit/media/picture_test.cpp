#include <doctest/doctest.h>

#include "media/files.hpp"
#include "media/limits.hpp"
#include "media/picture_file.hpp"
#include "support/picture_formats.hpp"
#include "support/process.hpp"

namespace lens::test {
namespace {

struct Pictures {
  ScratchFolder folder;

  [[nodiscard]] Frame load(const std::string& bytes) const {
    write_file(folder / "picture", bytes);
    return load_picture(folder / "picture");
  }
};

std::string overwritten(std::string bytes, std::size_t at, std::initializer_list<uchar> with) {
  std::ranges::copy(with, bytes.begin() + static_cast<long>(at));
  return bytes;
}

}  // namespace

TEST_CASE_FIXTURE(Pictures, "bad pictures are refused with their cause") {
  cv::Mat noise(64, 64, CV_8UC3);
  cv::randu(noise, 0, 256);
  CHECK_THROWS_WITH(load_picture(folder / "none.jpg"), "no such file");
  CHECK_THROWS_WITH(std::ignore = load(""), "the file is empty");
  CHECK_THROWS_WITH(std::ignore = load("hello"), doctest::Contains("not a JPEG"));
  for (const std::string& whole :
       {encode_picture(noise, "a.jpg"), encode_picture(noise, "a.png"), encode_picture(noise, "a.webp"),
        encode_picture(noise, "a.tif"), heic_picture(noise), puzzle_pdf({""})}) {
    CHECK_THROWS_WITH(std::ignore = load(whole.substr(0, whole.size() / 2)), doctest::Contains("damaged"));
  }
}

TEST_CASE_FIXTURE(Pictures, "a BMP or Netpbm file is whole up to its last byte, and cut off without it") {
  const cv::Size size(21, 13);  // rows that need padding
  for (const auto& [name, type] : std::vector<std::pair<std::string, int>>{{"a.bmp", CV_8U},
                                                                           {"a.bmp", CV_8UC3},
                                                                           {"a.bmp", CV_8UC4},
                                                                           {"a.pbm", CV_8U},
                                                                           {"a.pgm", CV_8U},
                                                                           {"a.pgm", CV_16U},
                                                                           {"a.ppm", CV_8UC3}}) {
    const std::string whole = encode_picture(cv::Mat(size, type, cv::Scalar::all(200)), name);
    INFO(whole.substr(0, 2), ' ', whole.size());
    CHECK(load(whole).grey.size() == size);
    CHECK_THROWS_WITH(std::ignore = load(whole.substr(0, whole.size() - 1)),
                      "the picture is damaged: its end is missing");
  }
}

TEST_CASE_FIXTURE(Pictures, "every EXIF orientation is undone in every format that has one") {
  // The mark is at the start of the first stored row, and the tag says where that row and column belong.
  cv::Mat stored(48, 80, CV_8UC3, cv::Scalar::all(255));
  stored(cv::Rect(0, 0, 16, 16)) = cv::Scalar::all(0);
  const std::vector<cv::Point> marks = {{8, 8}, {72, 8}, {72, 40}, {8, 40},
                                        {8, 8}, {40, 8}, {40, 72}, {8, 72}};
  for (const std::string extension : {".jpg", ".png", ".webp", ".tif"}) {
    for (int tag = 1; tag <= 8; ++tag) {
      INFO(extension, ' ', tag);
      const cv::Mat grey = load(tagged_picture(stored, extension, tag)).grey;
      REQUIRE(grey.size() == (tag <= 4 ? cv::Size(80, 48) : cv::Size(48, 80)));
      CHECK(grey.at<uchar>(marks[tag - 1]) < 20);
    }
  }
  cv::Mat upright(96, 160, CV_8UC3, cv::Scalar::all(255));
  upright(cv::Rect(0, 0, 32, 32)) = cv::Scalar(0, 0, 200);
  const cv::Mat phone = load(heic_picture(upright, true)).colour;
  REQUIRE(phone.size() == upright.size());
  CHECK(cv::PSNR(phone, upright) > 28);
}

TEST_CASE_FIXTURE(Pictures, "what is transparent is white, at any depth and with a palette") {
  cv::Mat ink = cv::Mat::zeros(16, 16, CV_8UC4);
  ink.row(5) = cv::Scalar(20, 20, 20, 255);
  write_file(folder / "ink.png", encode_picture(ink, "a.png"));
  const std::string palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse";
  for (const auto& [name, filter] :
       std::vector<std::pair<std::string, std::string>>{{"8.png", "format=rgba"},
                                                        {"16.png", "format=rgba64be"},
                                                        {"grey.png", "format=ya8"},
                                                        {"palette.png", palette},
                                                        {"a.gif", palette},
                                                        {"a.tif", "format=rgba"},
                                                        {"grey.tif", "format=ya8"}}) {
    // FFmpeg's own cropping of a GIF would lose the ink.
    ffmpeg({"-i", folder / "ink.png", "-vf", filter, "-gifflags", "0", folder / name});
    const cv::Mat grey = load_picture(folder / name).grey;
    const std::string& shown_name = name;
    INFO(shown_name);
    CHECK(grey.at<uchar>(3, 3) == 255);
    CHECK(grey.at<uchar>(5, 3) == 20);
  }
}

TEST_CASE_FIXTURE(Pictures, "a picture beyond the limit is refused by its header") {
  const cv::Mat small(16, 16, CV_8UC3, cv::Scalar::all(200));
  const std::string jpeg = encode_picture(small, "a.jpg");
  const std::string tiff = tagged_picture(small, ".tif", 1);
  const std::string heic = heic_picture(cv::Mat(64, 64, CV_8UC3, cv::Scalar::all(200)));
  // Each claims 16384 by 16384 pixels, and holds far fewer.
  for (const std::string& claim :
       {overwritten(jpeg, jpeg.find("\xFF\xC0") + 5, {64, 0, 64, 0}),
        overwritten(encode_picture(small, "a.png"), 16, {0, 0, 64, 0, 0, 0, 64, 0}),
        overwritten(encode_picture(small, "a.bmp"), 18, {0, 64, 0, 0, 0, 0xC0, 0xFF, 0xFF}),
        overwritten(tagged_picture(small, ".webp", 1), 24, {0xFF, 63, 0, 0xFF, 63, 0}),
        overwritten(overwritten(tiff, 18, {0, 64}), 30, {0, 64}),
        overwritten(heic, heic.find("ispe") + 8, {0, 0, 64, 0, 0, 0, 64, 0}),
        overwritten("GIF89a.......", 6, {0, 64, 0, 64}), std::string("P5\n# scan\n16384 16384\n255\n")}) {
    INFO(claim.substr(1, 3));
    CHECK_THROWS_WITH(std::ignore = load(claim),
                      "the picture is too large: 16384x16384 pixels, and the limit is 256 megapixels");
  }
  CHECK_FALSE(exceeds_picture_limit(16'000, 16'000));
}

TEST_CASE_FIXTURE(Pictures, "a PDF page is rendered upright and within bounds whatever its size") {
  CHECK(load(puzzle_pdf({""})).grey.size() == cv::Size(1653, 2339));
  CHECK(load(puzzle_pdf({""}, "/Rotate 90")).grey.size() == cv::Size(2339, 1653));
  CHECK(load(puzzle_pdf({""}, "/MediaBox [0 0 14400 7200]")).grey.size() == cv::Size(4800, 2400));
  CHECK(load(puzzle_pdf({""}, "/MediaBox [0 0 72 72]")).grey.size() == cv::Size(1200, 1200));
}

}  // namespace lens::test
