#include "coach/techniques/techniques.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "coach/coach.hpp"
#include "puzzle/rules/list.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

// A 9x9 grid, empty but for the candidates that a test takes away. Cell 23 is r2c3.
class Pattern {
 public:
  explicit Pattern(Layout layout = Layout()) : layout_(std::move(layout)) {}

  static int cell(int number) { return (number / 10 - 1) * 9 + number % 10 - 1; }

  Pattern& holds(int number, std::string_view digits) {
    for (int value = 1; value <= 9; ++value) {
      if (digits.find(symbol_of(value)) == std::string_view::npos) struck_.push_back({cell(number), value});
    }
    return *this;
  }
  // Leaves `value` only these places in the row, column or box that holds them.
  Pattern& only(int value, const std::vector<int>& numbers) {
    coach::Cells places;
    for (const int number : numbers) places.add(cell(number));
    const coach::Position empty(layout_, givens_, givens_);
    (empty.house_holding(places)->cells - places).for_each([&](int other) {
      struck_.push_back({other, value});
    });
    return *this;
  }
  Pattern& filled(int number, int value, bool is_given) {
    board_[cell(number)] = value;
    givens_[cell(number)] = is_given ? value : 0;
    return *this;
  }

  // What the finder's steps of that name remove, such as "r1c3-4 r2c5-7".
  [[nodiscard]] std::string removed_by(std::string_view finder, std::string_view name = {}) const {
    coach::Position position(layout_, givens_, board_);
    for (const Candidate gone : struck_) position.eliminate(gone);
    coach::Findings findings(position, coach::Findings::kAll);
    std::ranges::find(coach::techniques(), finder, &coach::Technique::name)->find(position, findings);
    std::set<Candidate> removed;
    for (const Step& step : findings.kept()) {
      if (step.technique == (name.empty() ? finder : name))
        removed.insert(step.eliminations.begin(), step.eliminations.end());
    }
    std::string text;
    for (const Candidate gone : removed)
      text += fmt::format("{}{}-{}", text.empty() ? "" : " ", layout_.shape.name_of(gone.cell), gone.value);
    return text;
  }

 private:
  Layout layout_;
  Board givens_ = Board(81);
  Board board_ = Board(81);
  std::vector<Candidate> struck_;
};

Layout with_cages(const std::vector<std::pair<std::vector<int>, int>>& cages) {
  Layout layout;
  for (auto [cells, sum] : cages) {
    std::ranges::transform(cells, cells.begin(), Pattern::cell);
    layout.add({cage(cells, sum)});
  }
  return layout;
}

Layout with_diagonals() {
  Layout layout;
  layout.add(kinds::diagonal().when_named());
  return layout;
}

}  // namespace

TEST_CASE("intersections clear the rest of the crossing house") {
  CHECK(Pattern().only(5, {11, 12}).removed_by("Pointing") == "r1c4-5 r1c5-5 r1c6-5 r1c7-5 r1c8-5 r1c9-5");
  CHECK(Pattern(with_diagonals()).only(5, {11, 22}).removed_by("Pointing") ==
        "r4c4-5 r5c5-5 r6c6-5 r7c7-5 r8c8-5 r9c9-5");
  CHECK(Pattern().only(5, {11, 12, 14}).holds(14, "12").removed_by("Claiming") ==
        "r2c1-5 r2c2-5 r2c3-5 r3c1-5 r3c2-5 r3c3-5");
}

TEST_CASE("subsets keep their digits and their cells to themselves") {
  CHECK(Pattern()
            .holds(11, "12")
            .holds(19, "12")
            .only(1, {11, 15, 19})
            .only(2, {11, 16, 19})
            .removed_by("Naked Pair") == "r1c5-1 r1c6-2");
  CHECK(Pattern()
            .only(1, {11, 19})
            .only(2, {11, 19})
            .holds(11, "123")
            .holds(19, "1245")
            .removed_by("Hidden Pair") == "r1c1-3 r1c9-4 r1c9-5");
}

TEST_CASE("a fish clears its columns, and a finned one only where its fin is seen") {
  CHECK(Pattern()
            .only(7, {11, 15})
            .only(7, {51, 55})
            .only(7, {11, 51, 91})
            .only(7, {15, 55, 85})
            .removed_by("X-Wing") == "r8c5-7 r9c1-7");
  CHECK(Pattern().only(7, {11, 15}).only(7, {51, 55, 56}).removed_by("Finned X-Wing") == "r4c5-7 r6c5-7");
}

TEST_CASE("two strong links on a digit are named for their shape") {
  CHECK(Pattern().only(1, {11, 15}).only(1, {51, 56}).removed_by("Turbot Fish", "Skyscraper") ==
        "r2c6-1 r3c6-1 r4c5-1 r6c5-1");
  CHECK(Pattern().only(1, {12, 17}).only(1, {21, 71}).removed_by("Turbot Fish", "Two-String Kite") ==
        "r7c7-1");
  CHECK(Pattern().only(1, {12, 13, 21, 31}).only(1, {17, 77}).removed_by("Turbot Fish", "Empty Rectangle") ==
        "r7c1-1");
}

TEST_CASE("wings remove the digit that one of their tips must hold") {
  CHECK(Pattern().holds(11, "12").holds(15, "13").holds(51, "23").removed_by("XY-Wing") == "r5c5-3");
  CHECK(Pattern().holds(11, "123").holds(15, "13").holds(22, "23").removed_by("XYZ-Wing") == "r1c2-3 r1c3-3");
  CHECK(Pattern().holds(11, "12").holds(55, "12").only(1, {91, 95}).removed_by("W-Wing") == "r1c5-2 r5c1-2");
  CHECK(Pattern().holds(11, "123").holds(15, "24").holds(18, "34").holds(22, "14").removed_by("WXYZ-Wing") ==
        "r1c2-4 r1c3-4");
}

TEST_CASE("a rectangle is deadly only where its digits could really be swapped") {
  const auto type_one = [](Pattern pattern, int a, int b, int c) {
    return pattern.holds(a, "12").holds(b, "12").holds(c, "12").removed_by("Unique Rectangle",
                                                                           "Unique Rectangle Type 1");
  };
  CHECK(type_one(Pattern(), 11, 12, 51) == "r5c2-1 r5c2-2");
  CHECK(type_one(Pattern(), 11, 14, 51).empty());
  CHECK(type_one(Pattern(with_diagonals()), 11, 12, 51).empty());
  CHECK(type_one(Pattern(with_cages({{{11, 21}, 7}})), 11, 12, 51).empty());
  CHECK(type_one(Pattern(with_cages({{{11, 12, 13}, 8}})), 11, 12, 51) == "r5c2-1 r5c2-2");
  for (const char* rule : {"thermo: r1c1 r1c2", "kropki: white r5c2 r5c3", "variant: antiknight"})
    CHECK(type_one(Pattern(puzzle_from(rule).layout), 11, 12, 51).empty());
  CHECK(type_one(Pattern(puzzle_from("thermo: r9c1 r9c2").layout), 11, 12, 51) == "r5c2-1 r5c2-2");
  for (const bool is_given : {false, true}) {
    CHECK(Pattern()
              .filled(11, 1, is_given)
              .filled(12, 2, false)
              .filled(51, 2, false)
              .removed_by("Unique Rectangle", "Avoidable Rectangle Type 1") == (is_given ? "" : "r5c2-1"));
  }
}

TEST_CASE("colours and chains remove what sees both of their ends") {
  const Pattern linked = Pattern().only(4, {11, 15}).only(4, {15, 55}).only(4, {55, 58});
  CHECK(linked.removed_by("Simple Colouring").empty());
  CHECK(Pattern(linked).only(4, {58, 67}).only(4, {67, 97}).removed_by("Simple Colouring") == "r9c1-4");
  CHECK(Pattern().only(4, {11, 15}).only(4, {45, 48}).only(4, {78, 73}).removed_by("X-Chain") ==
        "r2c3-4 r3c3-4 r8c1-4 r9c1-4");
  CHECK(Pattern().holds(11, "12").holds(15, "23").holds(55, "34").holds(59, "14").removed_by("XY-Chain") ==
        "r1c9-1 r5c1-1");
  CHECK(Pattern()
            .only(1, {11, 15})
            .only(2, {15, 55})
            .holds(51, "23")
            .removed_by("Alternating Inference Chain") == "r1c1-3");
}

TEST_CASE("a forcing chain removes a candidate that leaves a cell without any") {
  const std::string removed =
      Pattern().holds(15, "12").holds(51, "13").holds(55, "23").removed_by("Forcing Chain");
  CHECK(removed == "r1c1-1");
}

TEST_CASE("cages narrow their cells to the ways of making the sum") {
  CHECK(Pattern(with_cages({{{11, 12}, 4}}))
            .holds(11, "1234")
            .holds(12, "134")
            .removed_by("Cage Combination") == "r1c1-2 r1c1-4 r1c2-4");
  CHECK(Pattern(with_cages({{{11, 12, 13}, 0}})).removed_by("Cage Combination").empty());
  CHECK(Pattern(with_cages({{{13, 14, 15}, 8}})).removed_by("Cage Pointing") ==
        "r1c1-1 r1c2-1 r1c6-1 r1c7-1 r1c8-1 r1c9-1");
}

TEST_CASE("a digit that every filling of a clue has leaves the rest of its house") {
  const Layout arrow = puzzle_from("arrow: r1c1 r1c2 r1c3").layout;
  CHECK(Pattern(arrow)
            .holds(11, "3")
            .holds(12, "12")
            .holds(13, "12")
            .removed_by("Clue Combination", "Clue Pointing")
            .find("r1c9-1 r1c9-2") != std::string::npos);
  const Layout pair = puzzle_from("renban: r1c1 r1c2 r1c3").layout;
  CHECK(Pattern(pair)
            .holds(11, "34")
            .holds(12, "345")
            .holds(13, "245")
            .removed_by("Clue Combination", "Clue Pointing")
            .find("r1c4-4") != std::string::npos);
}

TEST_CASE("the rule of 45 finds the cell that is left over and the one that sticks out") {
  const Layout layout = with_cages({{{11, 12, 13, 14}, 20}, {{15, 16, 17, 18}, 21}, {{19, 29}, 11}});
  const Layout two_left = with_cages({{{11, 12, 13}, 20}, {{14, 15, 16, 17}, 21}});
  CHECK(Pattern(two_left).holds(18, "123").holds(19, "235").removed_by("Rule of 45") ==
        "r1c8-2 r1c8-3 r1c9-2 r1c9-5");
  const std::vector<Step> hint = next_hint(layout, Board(81), Board(81));
  REQUIRE(hint.size() == 1);
  CHECK(hint[0].where == "Look at row 1.");
  CHECK(hint[0].reasoning ==
        "The digits of row 1 add up to 45, and the cages that reach in there to 52. The difference is what "
        "sticks out, r2c9.");
  CHECK(hint[0].conclusion == "r2c9 is 7.");
}

TEST_CASE("BUG+1 settles the one cell with three candidates") {
  const Layout layout;
  // About one puzzle in a hundred comes to it; the search starts near one.
  for (std::uint32_t seed = 210;; ++seed) {
    REQUIRE(seed < 500);
    const GeneratedPuzzle puzzle = generate_puzzle(layout, seed, 0);
    coach::Position position(layout, puzzle.givens, puzzle.givens);
    coach::Findings findings(position, coach::Findings::kAll);
    for (const Step& step : explain(layout, puzzle.givens).steps) {
      coach::find_bug_plus_one(position, findings);
      if (findings.kept().empty()) {
        position.apply(step);
        continue;
      }
      const Candidate placed = findings.kept()[0].placement.value();
      CHECK(position.cells_with_count(3).list() == std::vector{placed.cell});
      CHECK(placed.value == puzzle.solution[placed.cell]);

      return;
    }
  }
}

TEST_CASE("generated puzzles call on every family, and are rated by their hardest step") {
  std::set<std::string> used;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    for (const Step& step : explain(Layout(), generate_puzzle(Layout(), seed, 0).givens).steps)
      used.insert(step.technique);
  }
  for (const char* name :
       {"Full House", "Hidden Single", "Naked Single", "Direct Pointing", "Direct Hidden Pair", "Pointing",
        "Naked Pair", "X-Wing", "Skyscraper", "XY-Wing", "Unique Rectangle Type 1", "WXYZ-Wing", "XY-Chain",
        "Alternating Inference Chain", "Forcing Chain"}) {
    INFO(std::string(name));
    CHECK(used.contains(name));
  }
  const Explanation easy = explain(Layout(), generate_puzzle(Layout(), 1, 50).givens);
  CHECK(easy.rating == 1.2F);
  CHECK(difficulty_word(easy.rating) == "easy");
  CHECK(difficulty_word(7.2F) == "fiendish");
}

}  // namespace lens::test
