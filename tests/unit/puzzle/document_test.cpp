#include "puzzle/document.hpp"

#include <doctest/doctest.h>

#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

Puzzle small() {
  return puzzle_from("1..4............");
}

}  // namespace

TEST_CASE("a document's edits are undone one by one, an amended one as a whole") {
  Document document(small());
  document.set_given(1, 2);
  document.set_entry(2, 1);
  document.set_entry(2, 3, Document::Edit::kAmends);
  document.set_layout(puzzle_from("variant: diagonal\n................").layout);
  CHECK(variant_name(document.layout()) == "diagonal");
  CHECK(to_text(document.puzzle().givens).starts_with("12.4"));
  CHECK(to_text(document.entries()).starts_with("..3."));

  document.undo();
  CHECK(document.layout().is_classic());
  document.undo();
  CHECK(document.entries() == Board(16));
  document.undo();
  CHECK(document.puzzle() == small());
  CHECK_FALSE(document.can_undo());
}

TEST_CASE("an entry in place of a given takes the given away, and a given hides an entry") {
  Document document(small(), {0, 2});
  document.set_entry(0, 3);
  document.set_given(1, 2);
  CHECK(to_text(document.puzzle().givens).starts_with(".2.4"));
  CHECK(to_text(document.entries()).starts_with("3..."));
}

TEST_CASE("a new reading keeps the corrections, but for an entry that the player has since rewritten") {
  Document document(small(), {0, 2, 2});
  document.set_entry(1, 3);
  document.set_entry(2, 3);
  document.set_given(15, 1);
  document.rebase(puzzle_from("1..44..........."), {0, 2, 1});
  CHECK(to_text(document.puzzle().givens) == "1..44..........1");
  CHECK(to_text(document.entries()).starts_with(".31."));
}

}  // namespace lens::test
