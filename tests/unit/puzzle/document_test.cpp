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
  CHECK(to_text(document.play().entries).starts_with("..3."));

  document.undo();
  CHECK(document.layout().is_classic());
  document.undo();
  CHECK(document.play().entries == Board(16));
  document.undo();
  CHECK(document.puzzle() == small());
  CHECK_FALSE(document.can_undo());
}

TEST_CASE("a given hides an entry") {
  Document document(small(), {{0, 2, 3}});
  document.set_given(1, 2);
  CHECK(to_text(document.puzzle().givens).starts_with("12.4"));
  CHECK(to_text(document.play().entries).starts_with("..3."));
}

TEST_CASE("a new reading keeps the corrections, but for an entry that the player has since rewritten") {
  Document document(small(), {{0, 2, 2}});
  document.set_entry(1, 3);
  document.set_entry(2, 3);
  document.set_given(15, 1);
  document.rebase(puzzle_from("1..44..........."), {{0, 2, 1}});
  CHECK(to_text(document.puzzle().givens) == "1..44..........1");
  CHECK(to_text(document.play().entries).starts_with(".31."));
}

TEST_CASE("what was undone is redone until something else is done") {
  Document document(small());
  document.set_entry(1, 2);
  document.set_marks(2, Pencil::kColour, just(9));
  document.undo();
  document.undo();
  document.redo();
  CHECK(document.corrections() == Corrections{.entries = {{1, 2}}});
  document.set_entry(5, 3);
  CHECK_FALSE(document.can_redo());
}

TEST_CASE("typed marks and written ones add up, and a typed digit that writing replaces can be had back") {
  Play paper{.centre_notes = {0, just(2) | just(3)}};
  Document document(small(), paper);
  document.set_marks(1, Pencil::kCentre, just(3) | just(4));
  document.set_entry(2, 3);
  paper.centre_notes[1] |= just(1);
  paper.entries = {0, 0, 2};
  CHECK(document.rebase(small(), paper) == std::vector{2});
  CHECK(document.play().centre_notes[1] == (just(1) | just(3) | just(4)));
  CHECK(document.play().entries[2] == 2);
  document.undo();
  CHECK(document.rebase(small(), paper).empty());
  CHECK(document.play().entries[2] == 3);
}

}  // namespace lens::test
