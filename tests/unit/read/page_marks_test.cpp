#include "read/marks/page_marks.hpp"

#include <doctest/doctest.h>

#include "judge/meaning.hpp"
#include "puzzle/partition.hpp"
#include "read/drawing/cage_opinions.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

// What a perfect view of a 9x9 would have pooled, which a test then spoils.
struct Clues {
  RuleClues clues{.size = 9, .borders = std::vector<RuleClues::BorderClues>(144), .regular_box_votes = 1};
  std::vector<Border> borders = borders_of(9);

  Clues() {
    clues.marks.resize(81);
    rule_lines(Shape());
    shade({});
  }

  void rule_lines(const Shape& shape) {
    const std::vector<bool> walls = walls_of(9, shape.regions());
    for (std::size_t i = 0; i < walls.size(); ++i) (clues.borders[i].heaviness = {}).add(walls[i] ? 1 : 0, 1);
    clues.regular_box_votes = shape.box_rows() != 0 ? 1 : -1;
  }
  void shade(const std::vector<Cell>& cells) {
    const auto level = [&](Cell cell) { return std::ranges::count(cells, cell) > 0 ? -0.3F : 0.0F; };
    for (std::size_t i = 0; i < borders.size(); ++i)
      (clues.borders[i].step = {}).add(cv::Vec3f::all(level(borders[i].second) - level(borders[i].first)), 1);
  }
  void shade_houses(const Layout& layout) {
    std::vector<Cell> cells;
    const Constraints constraints = constraints_of(layout);
    for (const House& house : std::span(constraints.houses()).subspan(27))
      cells.insert(cells.end(), house.cells.begin(), house.cells.end());
    shade(cells);
  }
  void mark(Cell cell, CellMark what) {
    cv::Vec<float, kMarkCount> odds = cv::Vec<float, kMarkCount>::all(-5);
    odds[what] = 5;
    clues.marks[cell].add(odds, 1);
  }
  // `rival` is read as likelier than the first cell's true sum, by a cost of 2.
  void print_sum(Cell cell, int sum, int rival = 0) {
    auto logs = cv::Vec<float, kLargestSum + 1>::all(-20);
    logs[sum] = rival == 0 ? 0 : -2;
    if (rival != 0) logs[rival] = 0;
    (clues.cages[cell].sums = {}).add(logs, 1);
  }
  void print_cages(const Layout& killer) {
    clues.cages.resize(81);
    clues.caged.add(1, 1);
    for (const Rule& cage : killer.rules) {
      for (const Cell cell : cage.cells) {
        const auto side = [&](Place step) {
          const std::optional<Cell> other = killer.shape.cell_at(killer.shape.place_of(cell) + step);
          return other && std::ranges::count(cage.cells, *other) > 0 ? -8.0F : 8.0F;
        };
        clues.cages[cell].outlined.add({side({0, -1}), side({-1, 0}), side({0, 1}), side({1, 0})}, 1);
        mark(cell, kCageMark);
        print_sum(cell, cell == cage.cells[0] ? cage.numbers[0] : 0);
      }
    }
  }

  [[nodiscard]] PageMarks read() const { return read_page_marks(clues, Board(81), {}); }
  [[nodiscard]] MarkChoice cages() const { return read().cages.value_or(MarkChoice{.options = {{}}}); }
  [[nodiscard]] Layout layout() const {
    Marks marks = cages().options[0].marks;
    std::ranges::copy(read().houses, std::back_inserter(marks));
    return meanings_of(marks, {read().regions.shape}, {}, 1)[0].layout;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Clues, "heavy lines give the boxes, which are only assumed if none are seen") {
  CHECK(layout() == Layout());
  CHECK(read().regions.is_confirmed);
  CHECK_FALSE(read().has_unread_marks);
  clues.regular_box_votes = 0;
  for (RuleClues::BorderClues& border : clues.borders) (border.heaviness = {}).add(0.9F, 1);
  CHECK(layout() == Layout());
  CHECK_FALSE(read().regions.is_confirmed);
}

TEST_CASE_FIXTURE(Clues,
                  "a jigsaw is read through a faint wall, and lines that make no regions confirm none") {
  const Layout jigsaw = generate_jigsaw(Layout(), 1);
  rule_lines(jigsaw.shape);
  const std::vector<bool> walls = walls_of(9, jigsaw.shape.regions());
  (clues.borders[std::ranges::find(walls, true) - walls.begin()].heaviness = {}).add(0.3F, 1);
  CHECK(layout() == jigsaw);

  CHECK(read().regions.is_confirmed);

  std::vector<int> strips(81);
  for (Cell cell = 0; cell < 81; ++cell) strips[cell] = cell % 9 / 2;
  rule_lines(Shape::with_regions(9, strips));
  CHECK_FALSE(read().regions.is_confirmed);
}

TEST_CASE_FIXTURE(Clues, "shaded or drawn houses are read, and other shading is unread") {
  for (const char* heading : {"variant: diagonal", "variant: windoku", "variant: diagonal+windoku"}) {
    shade_houses(puzzle_from(heading).layout);
    CHECK(layout() == puzzle_from(heading).layout);
    CHECK_FALSE(read().has_unread_marks);
  }
  shade({1, 15, 39, 70});
  CHECK(layout() == Layout());
  CHECK(read().has_unread_marks);

  shade({});
  for (int row = 0; row < 9; ++row) mark(10 * row, kFallingDiagonal);
  CHECK(read().has_unread_marks);
  for (int row = 0; row < 9; ++row) mark(8 + 8 * row, kRisingDiagonal);
  CHECK(variant_name(layout()) == "diagonal");
  CHECK_FALSE(read().has_unread_marks);
}

TEST_CASE_FIXTURE(Clues, "the options for a killer's cages are those whose sums add up") {
  const Layout killer = generate_killer(Layout(), 1).layout;
  print_cages(killer);
  CHECK(layout() == killer);
  CHECK(cages().doubtful.empty());

  const Rule& blurred =
      *std::ranges::find(killer.rules, 3, [](const Rule& cage) { return cage.cells.size(); });
  print_sum(blurred.cells[0], blurred.numbers[0], blurred.numbers[0] == 15 ? 16 : 15);
  CHECK(cages().doubtful == std::vector{blurred.cells[0]});
  CHECK(cages().options.at(0).marks == draw_rules(killer));
}

TEST_CASE_FIXTURE(Clues, "a sum in a wide typeface is put right by the small-print network") {
  const Layout killer = generate_killer(Layout(), 1).layout;
  print_cages(killer);
  const Rule& cage = *std::ranges::find(killer.rules, 14, [](const Rule& rule) { return rule.numbers[0]; });
  print_sum(cage.cells[0], 14, 11);
  DrawnClues drawn{.map = MarkMap(9), .views = 1};
  const cv::Point cell(cage.cells[0] % 9, cage.cells[0] / 9);
  drawn.map.at(cell).flags[kSumFlag] = 3;
  for (const auto& [digit, x] : {std::pair{1, 0.2F}, {4, 0.55F}}) {
    Glyph& glyph =
        drawn.wide_sums[{cell.y, cell.x}].emplace_back(Glyph{cv::Point2f(cell) + cv::Point2f(x, 0.2F)});
    glyph.logits.fill(-8);
    glyph.logits[digit] = 5;
  }
  const RuleClues::SumLogs sums = with_second_opinions(clues, drawn).cages[cage.cells[0]].sums.mean();
  CHECK(std::ranges::max_element(sums.val) - sums.val == 14);
}

TEST_CASE_FIXTURE(Clues, "cages are told by their colours where moire passes for outlines") {
  const Layout killer = generate_killer(Layout(), 1).layout;
  print_cages(killer);
  std::vector<int> parts(81);
  for (const Rule& cage : killer.rules) {
    for (const Cell cell : cage.cells) parts[cell] = cage.cells[0];
  }
  for (RuleClues::CageClues& cell : clues.cages) (cell.outlined = {}).add({-6, 6, -6, 6}, 1);
  REQUIRE(layout() != killer);
  const std::vector<bool> walls = walls_of(9, parts);
  for (std::size_t i = 0; i < walls.size(); ++i)
    (clues.borders[i].step = {}).add(cv::Vec3f(0.3F, 0, -0.3F) * static_cast<int>(walls[i]), 1);
  CHECK(layout() == killer);
}

}  // namespace lens::test
