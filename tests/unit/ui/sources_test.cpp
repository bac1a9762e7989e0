#include "ui/model/sources.hpp"

#include <doctest/doctest.h>

#include "support/process.hpp"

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
};

}  // namespace

TEST_CASE_FIXTURE(Choosing, "pasting opens the first puzzle, or says why there is none") {
  sources.paste("thermo: r1c1\n1..4............");
  CHECK(notice() == "Cannot open the puzzle: line 2: the thermometer at r1c1 needs at least two cells");
  CHECK_FALSE(sources.state().has_picture);
  notices.age();
  sources.paste("thermo: r1c1 r1c2\n1..4............\n\n2...............");
  CHECK(notice() == "This is the first of 2 puzzles");
  CHECK(variant_name(sources.state().source.puzzle->puzzle.layout) == "thermo");
}

TEST_CASE_FIXTURE(Choosing, "a file that cannot be shown gives way to the source before it") {
  sources.paste("1..4............");
  sources.update();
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
