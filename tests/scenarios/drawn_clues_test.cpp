#include <doctest/doctest.h>

#include "media/frame_source.hpp"
#include "overlay/board_picture.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/offline_runner.hpp"
#include "support/staging.hpp"
#include "vision/imgproc.hpp"

namespace lens::test {
namespace {

const cv::Size kRoomyFrame(900, 800);
const synth::Pose kCloseUp{.center = {450, 410}, .cell_px = 56, .roll = 2, .tilt = 8};

Snapshot scan_puzzle(const Puzzle& puzzle, const std::string& title = "SUDOKU") {
  const synth::Page page = print({.givens = puzzle.givens, .title = title, .layout = puzzle.layout});
  return OfflineRunner().scan(photograph({{page, kCloseUp}}, {.defocus_px = 0.6F, .noise = 2}, kRoomyFrame));
}

Snapshot scan_screenshot(const Puzzle& puzzle, const Marks& marks, const ToldRules& told = {}) {
  CpuPainter painter;
  Frame frame = frame_from_bgr(puzzle_picture(puzzle, marks, {}, 80, 200, painter).pixels);
  frame.still = true;
  return OfflineRunner(1, told).scan(frame);
}

}  // namespace

TEST_CASE("a moving page of thermometers, arrows or dots without givens is followed to its solution") {
  for (const std::vector<const RuleKind*>& mix :
       {std::vector{&kinds::thermo(), &kinds::kropki()}, {&kinds::arrow(), &kinds::kropki()}}) {
    GeneratedPuzzle puzzle;
    for (std::uint32_t seed = 0; seed == 0 || std::ranges::max(puzzle.givens) != 0; ++seed)
      puzzle = generate_variant({Shape::with_boxes(2, 3)}, mix, seed, 0);
    const synth::Page page = print({.givens = puzzle.givens, .layout = puzzle.layout});
    OfflineRunner runner;
    for (int index = 0; index < 10; ++index) {
      const synth::Pose pose = synth::hand_held({{320, 240}, 58, 3, 10}, index / 15.0, 2);
      const Snapshot snapshot = runner.step(film({{page, pose}}, index));
      INFO(variant_name(puzzle.layout), ", frame ", index);
      if (index >= 6) CHECK(answer_of(snapshot) == to_text(puzzle.solution));
    }
  }
}

TEST_CASE("drawn clues are read as the rules that they stand for") {
  for (const RuleKind* kind : {&kinds::thermo(), &kinds::whispers(), &kinds::xv(), &kinds::quadruple()}) {
    const GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{kind}, 2, 0);
    const Snapshot snapshot = scan_puzzle(puzzle);
    INFO(std::string(kind->info.name));
    REQUIRE(answer_of(snapshot) == to_text(puzzle.solution));
    CHECK(variant_name(snapshot.grids[0].reading->layout()) == kind->info.name);
  }
}

TEST_CASE("the number in a dot is read") {
  const auto has_number = [](const Rule& rule) { return rule.number().has_value(); };
  GeneratedPuzzle puzzle;
  for (std::uint32_t seed = 0; std::ranges::count_if(puzzle.layout.rules, has_number) < 3; ++seed)
    puzzle = generate_variant({Shape::with_boxes(2, 3)}, std::array{&kinds::kropki()}, seed, 0);
  const Snapshot snapshot = scan_screenshot(puzzle, draw_rules(puzzle.layout));
  REQUIRE(answer_of(snapshot) == to_text(puzzle.solution));
  CHECK(std::ranges::is_permutation(snapshot.grids[0].reading->layout().rules, puzzle.layout.rules));
}

TEST_CASE("numbers that name the rows and columns are no clues") {
  const GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::whispers()}, 2, 0);
  Marks marks = draw_rules(puzzle.layout);
  for (int index = 0; index < 9; ++index) {
    for (const Place place : {Place{-1, index}, {index, -1}})
      marks.emplace_back(mark::Label{middle_of(place), std::to_string(index + 1), 0.4F, kBlack});
  }
  CHECK(answer_of(scan_screenshot(puzzle, marks)) == to_text(puzzle.solution));
}

TEST_CASE("extra regions are read from nine colours, and from shading that touches only at corners") {
  const auto check = [](const std::vector<mark::Shading>& areas) {
    Layout layout;
    for (const mark::Shading& area : areas)
      layout.add({{.kind = &kinds::extraregion(), .cells = area.cells}});
    const GeneratedPuzzle puzzle = generate_puzzle(layout, 1, 0);
    CHECK(answer_of(scan_screenshot(puzzle, {areas.begin(), areas.end()}, {{{&kinds::extraregion()}}})) ==
          to_text(puzzle.solution));
  };
  std::vector<mark::Shading> colours;
  for (int place = 0; place < 9; ++place) {
    const auto level = [](int step) { return static_cast<std::uint8_t>(255 - 45 * step); };
    mark::Shading& colour =
        colours.emplace_back(mark::Shading{{}, {level(place % 3), level(place / 3), 150}});
    for (int box = 0; box < 9; ++box)
      colour.cells.push_back((box / 3 * 3 + place / 3) * 9 + box % 3 * 3 + place % 3);
  }
  check(colours);
  check({{{10, 11, 12, 19, 20, 21, 28, 29, 30}},
         {{8, 16, 24, 32, 40, 48, 56, 64, 72}},
         {{50, 51, 52, 59, 60, 61, 68, 69, 70}}});
}

TEST_CASE("a digit at a screenshot's edge is trusted when no longer number there has a solution") {
  const auto is_digit_on_the_left = [](const Mark& mark) {
    const auto* label = std::get_if<mark::Label>(&mark);
    return label != nullptr && label->centre.x < 0 && label->text.size() == 1;
  };
  const auto is_on_the_left = [](const Mark& mark) {
    const auto* label = std::get_if<mark::Label>(&mark);
    return label != nullptr && label->centre.x < 0;
  };
  GeneratedPuzzle puzzle;
  Marks marks;
  for (std::uint32_t seed = 0; std::ranges::count_if(marks, is_digit_on_the_left) != 1 ||
                               std::ranges::count_if(marks, is_on_the_left) != 1;
       ++seed) {
    puzzle = generate_variant({Shape::with_boxes(2, 3)}, std::array{&kinds::littlekiller()}, seed, 0);
    marks = draw_rules(puzzle.layout);
  }
  CpuPainter painter;
  const cv::Mat whole = puzzle_picture(puzzle, marks, {}, 80, 120, painter).pixels;
  const int grid_left = (whole.cols - 6 * 80) / 2;
  Frame frame = frame_from_bgr(whole.colRange(grid_left - 66, whole.cols).clone());
  frame.still = true;
  CHECK(answer_of(OfflineRunner().scan(frame)) == to_text(puzzle.solution));
}

TEST_CASE("givens that are all in colour count once the rules are told") {
  const GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::thermo()}, 2, 0);
  REQUIRE(std::ranges::max(puzzle.givens) > 0);
  const synth::Page page = print({.givens = puzzle.givens, .title = "", .layout = puzzle.layout},
                                 {.given_colour = cv::Scalar(30, 30, 220)});
  Frame frame = frame_from_bgr(page.pixels);
  frame.still = true;
  CHECK(answer_of(OfflineRunner(1, {{{&kinds::thermo()}}}).scan(frame)) == to_text(puzzle.solution));
}

TEST_CASE("a rule that is not drawn is a guess, until the heading names it") {
  const GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::antiknight()}, 1, 0);
  const Snapshot unnamed = scan_puzzle(puzzle);
  REQUIRE(answer_of(unnamed) == "uncertain");
  const std::optional<Guess>& guess = unnamed.grids[0].reading->verdict.guess;
  REQUIRE(guess.has_value());
  CHECK(variant_name(guess->layout) == "antiknight");
  CHECK(guess->solution == puzzle.solution);
  CHECK(answer_of(scan_puzzle(puzzle, "Anti-Knight Sudoku")) == to_text(puzzle.solution));
}

TEST_CASE("a sign after each cage's number, or a heading that runs up the side, leaves only a guess") {
  const GeneratedPuzzle puzzle = generate_killer({Shape::with_boxes(2, 3)}, 1);
  CpuPainter painter;
  const auto picture_with = [&](const std::string& sign) {
    Marks marks = draw_rules(puzzle.layout);
    for (Mark& mark : marks) std::get<mark::Cage>(mark).label += sign;
    return puzzle_picture(puzzle, marks, {}, 80, 120, painter).pixels.clone();
  };
  const auto answer_to = [](const cv::Mat& picture) {
    Frame frame = frame_from_bgr(picture);
    frame.still = true;
    return answer_of(OfflineRunner().scan(frame));
  };
  CHECK(answer_to(picture_with("")) == to_text(puzzle.solution));
  CHECK(answer_to(picture_with("\u00D7")) == "unsupported");

  cv::Mat heading = ~Typeface(FontWeight::kBold).line("Product Killer Sudoku", 40);
  cv::cvtColor(heading, heading, cv::COLOR_GRAY2BGR);
  for (const int turn : {cv::ROTATE_90_CLOCKWISE, cv::ROTATE_90_COUNTERCLOCKWISE}) {
    const cv::Mat picture = picture_with("");
    cv::rotate(heading, picture({40, 130, heading.rows, heading.cols}), turn);
    CHECK(answer_to(picture) == "unsupported");
  }
}

TEST_CASE("a 6x6 killer with pale lines is found, whichever way its cages run") {
  CpuPainter painter;
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const GeneratedPuzzle puzzle = generate_killer({Shape::with_boxes(2, 3)}, seed);
    Frame frame =
        frame_from_bgr(puzzle_picture(puzzle, draw_rules(puzzle.layout), {}, 80, 120, painter).pixels);
    frame.still = true;
    INFO(seed);
    CHECK(answer_of(OfflineRunner().scan(frame)) == to_text(puzzle.solution));
  }
}

TEST_CASE("drawn clues are read on large grids, with sums beyond 45") {
  for (const Shape& shape : {Shape::with_boxes(3, 4), Shape::with_boxes(4, 4)}) {
    for (const RuleKind* kind : {&kinds::thermo(), &kinds::killer()}) {
      INFO(shape.size(), " ", std::string(kind->info.name));
      const GeneratedPuzzle puzzle =
          generate_variant({shape}, std::array{kind}, 1, shape.cell_count() * 2 / 5);
      REQUIRE(Solver({shape}).solve(puzzle.givens).count != SolutionCount::kOne);
      const Snapshot snapshot = scan_screenshot(puzzle, draw_rules(puzzle.layout));
      CHECK(answer_of(snapshot) == to_text(puzzle.solution));
    }
  }
}

TEST_CASE("outside numbers that stand two deep have a rule for each ring") {
  const Shape shape = Shape::with_boxes(2, 3);
  const GeneratedPuzzle full = generate_puzzle({shape}, 3, 0);
  Puzzle puzzle{{shape}, Board(shape.cell_count())};
  Marks marks;
  for (int line = 0; line < 2 * shape.size(); ++line) {
    const bool is_row = line < shape.size();
    const Cell first = is_row ? line * shape.size() : line - shape.size();
    for (const RuleKind* kind : {&kinds::skyscraper(), &kinds::xsum()}) {
      Rule rule{kind, 0, {0}, {first, first + (is_row ? 1 : shape.size())}};
      while (!kind->holds(rule, puzzle.layout, full.solution)) ++rule.numbers[0];
      auto label = std::get<mark::Label>(kind->draw(rule, shape)[0]);
      if (kind == &kinds::xsum()) (is_row ? label.centre.x : label.centre.y) -= 1;
      marks.emplace_back(label);
      puzzle.layout.add({rule});
    }
  }
  for (Cell cell = shape.cell_count() - 1;
       Solver(puzzle.layout).solve(puzzle.givens).count != SolutionCount::kOne; --cell)
    puzzle.givens[cell] = full.solution[cell];
  const Snapshot snapshot = scan_screenshot({{shape}, puzzle.givens}, marks,
                                            {.kinds = std::vector{&kinds::skyscraper(), &kinds::xsum()}});
  REQUIRE(answer_of(snapshot) == to_text(full.solution));
  const Layout& read = snapshot.grids[0].reading->layout();
  CHECK(variant_name(read) == "xsum+skyscraper");
  for (const Rule& rule : read.rules) CHECK(std::ranges::count(puzzle.layout.rules, rule) == 1);
}

TEST_CASE("printed candidates are read when the user says that there are some") {
  const GeneratedPuzzle puzzle = generate_variant(Layout(), std::array{&kinds::candidates()}, 1, 0);
  const Marks marks = draw_rules(puzzle.layout);
  CHECK(answer_of(scan_screenshot(puzzle, marks, {.kinds = std::vector{&kinds::candidates()}})) ==
        to_text(puzzle.solution));
  CHECK(scan_screenshot(puzzle, marks).grids.at(0).status() != Status::kSolved);
}

TEST_CASE("a pill that bends is drawn and read") {
  const Shape shape;
  // r1c1, r1c2 and r2c2, and a line that winds down from there.
  const Rule arrow{&kinds::arrow(), 0, {3}, {0,  1,  10, 11, 12, 13, 14, 15, 16, 25, 24, 23,
                                             22, 21, 20, 29, 30, 31, 32, 33, 34, 43, 42, 41}};
  const Puzzle puzzle{{shape, {arrow}}, Board(81)};
  const Marks marks = draw_rules(puzzle.layout);
  CHECK(kinds::arrow().suggest(marks, shape).at(0).rules == std::vector{arrow});
  const Snapshot snapshot = scan_screenshot(puzzle, marks, {.kinds = std::vector{&kinds::arrow()}});
  CHECK(kinds::arrow().suggest(snapshot.grids.at(0).reading->verdict.marks, shape).at(0).rules ==
        std::vector{arrow});
}

}  // namespace lens::test
