#include <doctest/doctest.h>

#include <opencv2/imgcodecs.hpp>

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "support/json_lines.hpp"
#include "support/picture_formats.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

struct Album {
  ScratchFolder folder;
  ScratchFolder out;
  synth::PuzzlePage page = synth::make_puzzle_page(1);
  cv::Mat photo = photograph({{page.page, kHeldUp}}).colour;

  void check_all_solved(std::size_t count) const {
    const Finished run = run_lens({"scan", folder.path(), "--json", "--out", out.path()});
    CHECK(run.status == 0);
    CHECK(run.err == "");
    CHECK(lines_of(run).size() == count);
    for (const nlohmann::json& line : lines_of(run)) {
      INFO(line.at("source").dump());
      CHECK(line.at("grids").at(0).at("solution") == to_text(page.puzzle.solution));
      CHECK(line.at("width") == photo.cols);
    }
    CHECK(std::distance(std::filesystem::directory_iterator(out.path()), {}) == count);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Album, "every picture format gives the same answer") {
  std::vector<uchar> progressive;
  cv::imencode(".jpg", photo, progressive, {cv::IMWRITE_JPEG_PROGRESSIVE, 1});
  write_file(folder / "progressive.jpg", std::string(progressive.begin(), progressive.end()));
  write_file(folder / "cmyk.jpg", cmyk_jpeg(photo));
  write_file(folder / "with a clip after it.jpg", encode_picture(photo, "a.jpg").append(5000, 'x'));
  write_file(folder / "a.heic", heic_picture(photo, true));
  for (const std::string name : {"a.png", "a.webp", "a.tiff", "a.bmp"})
    write_file(folder / name, encode_picture(photo, name));
  const std::vector<std::pair<std::string, std::string>> conversions = {{"16.png", "rgb48be"},
                                                                        {"16 grey.png", "gray16be"},
                                                                        {"palette.png", "pal8"},
                                                                        {"16.tif", "rgb48le"},
                                                                        {"a.gif", "gray"}};
  for (const auto& [name, pixels] : conversions)
    ffmpeg({"-i", folder / "a.png", "-pix_fmt", pixels, folder / name});
  check_all_solved(8 + conversions.size());
}

TEST_CASE_FIXTURE(Album, "odd names and extensions are read, and no output replaces another") {
  const std::vector<std::string> names = {"IMG.JPG",          "really a jpeg.png",   "no extension",
                                          "no extension.gif", "caf\u00E9 100%d.jpg", "http:12:30.jpg",
                                          "caf\xE9.jpg",      "caf\xE8.jpg",         "-a {}.jpg"};
  for (const std::string& name : names) write_file(folder / name, encode_picture(photo, "a.jpg"));
  check_all_solved(names.size());
  CHECK(std::filesystem::exists(out / "caf\xE9.jpg"));

  const ScratchFolder other;
  write_file(other / "IMG.JPG", encode_picture(~photo, "a.jpg"));
  run_lens({"scan", folder / "IMG.JPG", other / "IMG.JPG", "--out", other / "out"});
  CHECK(cv::PSNR(load_picture(other / "out/IMG.JPG").colour, photo) > 15);
  CHECK(cv::PSNR(load_picture(other / "out/IMG-2.JPG").colour, ~photo) > 15);
}

TEST_CASE_FIXTURE(Album, "a PDF is scanned page by page, and one solved page is enough") {
  const GeneratedPuzzle second = synth::make_puzzle_page(2).puzzle;
  write_file(folder / "book.PDF", puzzle_pdf({"", to_text(page.puzzle.givens), to_text(second.givens), ""}));
  const Finished run = run_lens({"scan", folder.path(), "--json", "--out", out.path()});
  CHECK(run.status == 0);
  const std::vector<nlohmann::json> lines = lines_of(run);
  REQUIRE(lines.size() == 4);
  CHECK(lines[0] == nlohmann::json{{"source", folder / "book.PDF"},
                                   {"page", 1},
                                   {"width", 1653},
                                   {"height", 2339},
                                   {"grids", nlohmann::json::array()}});
  CHECK(lines[1].at("grids").at(0).at("solution") == to_text(page.puzzle.solution));
  CHECK(lines[2].at("grids").at(0).at("solution") == to_text(second.solution));
  CHECK(lines[2].at("page") == 3);
  CHECK(std::filesystem::exists(out / "book-page-3.png"));

  write_file(folder / "cover.pdf", puzzle_pdf({""}));
  const Finished with_cover = run_lens({"scan", folder.path()});
  CHECK(with_cover.status == 1);
  CHECK(with_cover.out.ends_with("cover.pdf, page 1: no sudoku found\n"));
}

TEST_CASE_FIXTURE(Album, "documents that lie among a folder's photos do not change its exit status") {
  write_file(folder / "a.jpg", encode_picture(photo, "a.jpg"));
  write_file(folder / "notes.txt", "It starts with %PDF-1.4");
  write_file(folder / "receipt.pdf", puzzle_pdf({""}));
  const Finished run = run_lens({"scan", folder.path(), "--json"});
  CHECK(run.status == 0);
  CHECK(lines_of(run).size() == 2);
}

}  // namespace lens::test
