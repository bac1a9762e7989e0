#include <doctest/doctest.h>

#include "media/frame_source.hpp"
#include "runtime/offline_runner.hpp"
#include "support/kinds.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

using synth::PageStyle;

const synth::Pose kNear{.center = {320, 240}, .cell_px = 46, .roll = 2, .tilt = 8};

// Every third empty cell is filled in, the first of them wrongly.
struct Game : Sample {
  explicit Game(std::uint32_t seed) : Sample(sample_of("classic", seed)) {
    content.entries.resize(81);
    for (int cell = 0, seen = 0; cell < 81; ++cell) {
      if (content.givens[cell] != 0) continue;
      if (seen++ % 3 != 0) {
        empty.push_back(cell);
        continue;
      }
      content.entries[cell] = mistakes.empty() ? solution[cell] % 9 + 1 : solution[cell];
      if (mistakes.empty()) mistakes.push_back(cell);
    }
  }

  void check_read(const Snapshot& snapshot) const {
    REQUIRE(answer_of(snapshot) == to_text(solution));
    const PageReading& reading = *snapshot.grids[0].reading;
    CHECK(to_text(reading.givens()) == to_text(content.givens));
    CHECK(entries_text(reading) == to_text(content.entries));
    CHECK(reading.entries.mistakes == mistakes);
  }

  std::vector<int> empty;
  std::vector<int> mistakes;
};

}  // namespace

TEST_CASE("entries are told from givens, notes and erasures, and the wrong one is found") {
  for (const PageStyle& style :
       {PageStyle{}, PageStyle{.pen = cv::Scalar::all(110), .hand = {.opacity = 0.8F, .grain = 0.4F}}}) {
    Game game(2);
    game.content.noted.assign(game.empty.begin(), game.empty.begin() + 8);
    game.content.erased.assign(game.empty.begin() + 8, game.empty.begin() + 16);
    game.check_read(OfflineRunner().scan(photograph({{print(game.content, style), kNear}})));
  }
}

TEST_CASE("digits typed into an app are told from the givens by colour, weight or shading") {
  const cv::Scalar white = cv::Scalar::all(255);
  const cv::Scalar black = cv::Scalar::all(20);
  for (const PageStyle& style :
       {PageStyle{.paper = white, .ink = black, .pen = {200, 100, 30}, .is_app = true},
        PageStyle{.paper = white,
        .ink = black,
        .pen = black,
        .digit_spread = 0.8F,
        .is_app = true,
        .typed_spread = -3},
        PageStyle{.paper = white,
        .ink = black,
        .shade = white * 0.88,
        .pen = black,
        .shading = synth::Shading::kGivens,
        .is_app = true},
        PageStyle{
            .paper = black, .ink = white, .line_colour = white / 2, .pen = {255, 170, 90}, .is_app = true}}) {
    Game game(3);
    game.content.noted.assign(game.empty.begin(), game.empty.begin() + 5);
    Frame screenshot = frame_from_bgr(print(game.content, style).pixels);
    screenshot.still = true;
    game.check_read(OfflineRunner().scan(screenshot));
  }
}

TEST_CASE("a digit that an app highlights in reverse is still read") {
  const Game game(3);
  const cv::Scalar white = cv::Scalar::all(255);
  synth::Page page = print(game.content, {.paper = white, .pen = {200, 100, 30}, .is_app = true});
  const auto given =
      static_cast<int>(std::ranges::find_if(game.content.givens, [](int value) { return value != 0; }) -
                       game.content.givens.begin());
  const cv::Point corner = (cv::Point(given % 9, given / 9) + cv::Point(2, 2)) * page.cell_px;
  cv::Mat cell =
      page.pixels(cv::Rect(corner + cv::Point(2, 2), cv::Size(page.cell_px - 4, page.cell_px - 4)));
  cv::subtract(cv::Scalar::all(290), cell, cell);
  Frame screenshot = frame_from_bgr(page.pixels);
  screenshot.still = true;
  game.check_read(OfflineRunner().scan(screenshot));
}

TEST_CASE("a digit is picked up within a second of the hand moving away, even in faint pencil") {
  const PageStyle pencil{.pen = cv::Scalar::all(120), .hand = {.pen_width = 0.04F, .opacity = 0.8F}};
  Game game(4);
  const synth::Page before = print(game.content, pencil);
  const int cell = game.empty.back();
  game.content.entries[cell] = game.solution[cell];
  const synth::Page after = print(game.content, pencil);

  constexpr int kHandArrives = 5;
  constexpr int kHandLeaves = 25;
  OfflineRunner runner(3);
  Snapshot snapshot;
  for (int index = 0; index < kHandLeaves + 30; ++index) {
    const synth::Pose pose = synth::hand_held(kNear, index / 30.0, 1);
    Frame frame = film({{index < kHandLeaves - 5 ? before : after, pose}}, index);
    if (index >= kHandArrives && index < kHandLeaves) {
      synth::place_finger(synth::true_mesh(pose, 9).cell_center(cell), 70, frame.colour);
      frame.grey = frame_from_bgr(frame.colour).grey;
    }
    snapshot = runner.step(frame);
    if (index < kHandArrives) continue;
    INFO("frame ", index);
    REQUIRE(answer_of(snapshot) == to_text(game.solution));
    CHECK(snapshot.grids[0].reading->entries.mistakes == game.mistakes);
  }
  game.check_read(snapshot);
}

}  // namespace lens::test
