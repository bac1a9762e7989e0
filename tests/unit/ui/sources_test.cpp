#include "ui/model/sources.hpp"

#include <doctest/doctest.h>

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/screen_source.hpp"
#include "support/process.hpp"
#include "ui/model/redraw_pacer.hpp"
#include "ui/model/viewport.hpp"

namespace lens::test {
namespace {

// Every source fails to open.
struct Choosing {
  LiveRunner runner{[] {},
                    [](const SourceSpec&, const std::stop_token&) -> std::unique_ptr<FrameSource> {
                      throw std::runtime_error("it is damaged");
                    }};
  Settings settings;
  ui::Notices notices;
  ui::Sources sources{runner, settings, notices, [](const SourceSpec&) {}};

  [[nodiscard]] std::string notice() const { return notices.current() ? notices.current()->text : ""; }
  bool comes_to_show(const std::string& title) {
    return eventually([&] {
      sources.update();
      return sources.state().source.title() == title;
    });
  }
};

}  // namespace

TEST_CASE_FIXTURE(Choosing,
                  "pasting the address of a missing file, or a short link with no network, says so") {
  for (const auto& each : {std::pair("file:///no/such%20page.jpg", "/no/such page.jpg: no such file"),
                           {"https://sudokupad.app/never-kept", "cannot be fetched from SudokuPad"}}) {
    sources.paste(each.first);
    CHECK(eventually([&] {
      sources.update();
      notices.age();
      return notice().find(each.second) != std::string::npos;
    }));
  }
}

TEST_CASE_FIXTURE(Choosing, "pasting opens the first puzzle, or says why there is none") {
  sources.paste("thermo: r1c1\n1..4............");
  CHECK(eventually([&] {
    sources.update();
    return notice() == "Cannot open the puzzle: line 2: the thermometer at r1c1 needs at least two cells";
  }));
  CHECK_FALSE(sources.state().has_picture);
  notices.age();
  sources.paste("thermo: r1c1 r1c2\n1..4............\n\n2...............");
  REQUIRE(comes_to_show("Puzzle from text"));
  CHECK(notice() == "Puzzle 1 of 2. The keys , and . turn to the others");
  CHECK(variant_name(sources.state().source.puzzle()->puzzle.layout) == "thermo");
  sources.turn_page(1);
  CHECK(sources.state().source.puzzle()->puzzle.givens[0] == 2);
}

TEST_CASE_FIXTURE(Choosing, "a pasted file address opens, and so do a folder and several pictures") {
  const ScratchFolder folder;
  const std::string picture = encode_picture(cv::Mat::zeros(16, 16, CV_8UC3), "a.png");
  for (const char* name : {"p10.png", "p2 #.png"}) write_file(folder / name, picture);
  write_file(folder / "notes.txt", "no picture");
  sources.paste("copy\nfile://" + folder / "p2%20%23.png\r\n");
  CHECK(comes_to_show("p2 #.png"));
  sources.open_dropped({folder / "p10.png", folder / "p2 #.png"});
  CHECK(comes_to_show("p10.png"));
  sources.open_dropped({folder.path()});
  CHECK(comes_to_show("p2 #.png"));
  CHECK(sources.state().source.page_count == 2);
  sources.turn_page(1);
  CHECK(comes_to_show("p10.png"));
}

TEST_CASE_FIXTURE(Choosing, "twenty quick page keys turn twenty pages") {
  sources.open({.kind = SourceSpec::Kind::kPicture, .location = "book.pdf", .page_count = 30});
  for (int press = 0; press < 20; ++press) sources.turn_page(1);
  CHECK(sources.state().source.page == 21);
}

TEST_CASE("a part of the screen is written as it is read") {
  for (const char* text :
       {"screen", "screen:2", "screen:window=a: b", "screen:640x480+10+20", "screen:window=0x40:64x48+0+2"})
    CHECK(ScreenPlace::parse(text).value().text() == text);
  CHECK(ScreenPlace::parse("screen:1:640x480+10+20")->region == cv::Rect(10, 20, 640, 480));
  CHECK_FALSE(ScreenPlace::parse("screenshot.png"));
}

TEST_CASE("the window redraws less while the recording is behind, and comes back") {
  ui::RedrawPacer pacer;
  int frame = 0;
  const auto redraws_in_a_second = [&](bool is_behind) {
    int count = 0;
    for (int step = 0; step < 30; ++step) count += static_cast<int>(pacer.allows(++frame / 30.0, is_behind));
    return count;
  };
  CHECK(redraws_in_a_second(false) == 30);
  CHECK(redraws_in_a_second(true) <= 8);
  for (int second = 0; second < 5; ++second) redraws_in_a_second(false);
  CHECK(redraws_in_a_second(false) == 30);
}

TEST_CASE("zooming keeps the place under the pointer, and panning stops at the edge") {
  ui::Viewport viewport;
  viewport.zoom_by(2, cv::Point2f(0.25F, 0.5F));
  CHECK(viewport.place({40, 20}, {0, 0, 400, 200}) == cv::Rect2f(-100, -100, 800, 400));
  viewport.pan_by({5, -5});
  CHECK(viewport.place({40, 20}, {0, 0, 400, 200}) == cv::Rect2f(-400, 0, 800, 400));
}

TEST_CASE_FIXTURE(Choosing, "a file that cannot be shown gives way to the source before it") {
  sources.paste("1..4............");
  REQUIRE(comes_to_show("Puzzle from text"));
  sources.open({SourceSpec::Kind::kPicture, "page.png"});
  CHECK(eventually([&] {
    sources.update();
    return notice() == "page.png: it is damaged";
  }));
  CHECK(sources.state().source.kind == SourceSpec::Kind::kPuzzle);
}

TEST_CASE_FIXTURE(Choosing, "a source that was named on the command line must open") {
  CHECK_THROWS_WITH(
      [&] {
        sources.open_first(SourceSpec{SourceSpec::Kind::kVideo, "clip.mp4"});
        eventually([&] {
          sources.update();
          return false;
        });
      }(),
      "clip.mp4: it is damaged");
}

TEST_CASE("routine news does not push out a failure that nobody has seen") {
  ui::Notices notices;
  notices.attempt([] { throw std::runtime_error("The disk is full"); });
  notices.show("Saved");
  CHECK(notices.current()->text == "The disk is full");
  notices.age();
  notices.show("Saved");
  CHECK(notices.current()->text == "Saved");
}

}  // namespace lens::test
