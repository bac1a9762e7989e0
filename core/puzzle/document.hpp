#pragma once

#include "puzzle/corrections.hpp"
#include "puzzle/fog.hpp"

namespace lens {

enum class Pencil { kCentre, kCorner, kColour };

// What `play` has of that kind, by cell.
const std::vector<ValueSet>& marks_of(const Play& play, Pencil pencil);

// A puzzle, and all that the user has done to it, with undo. Only a Document changes corrections; everyone
// else gets copies. It does not know whether the puzzle came from a picture.
class Document {
 public:
  // An edit that amends is undone together with the one before it.
  enum class Edit { kNew, kAmends };

  // `written` is the player's work that came with the puzzle.
  explicit Document(Puzzle original, Play written = {});

  // For when the original has been read again. Where the player has since written another digit than was
  // typed, that replaces it, as an edit that can be undone. Returns those cells.
  std::vector<Cell> rebase(Puzzle original, Play written);
  // Takes the changes that another window has made since `base`. Undo and redo leave them be.
  void take_over(const Corrections& base, const Corrections& theirs);
  // Takes stored corrections, and the steps that led to them, in place of its own. `written_then` is what the
  // page showed when they were made.
  void resume(Corrections corrections, const History& history, const Board& written_then);

  [[nodiscard]] const Corrections& corrections() const { return *history_.back().corrections; }
  [[nodiscard]] History history() const;
  [[nodiscard]] const Layout& layout() const;
  [[nodiscard]] Puzzle puzzle() const { return corrected(original_, corrections()); }
  [[nodiscard]] const Play& written() const { return written_; }
  [[nodiscard]] Play play() const { return played(written_, corrections(), givens_in_view()); }
  // Fog hides these givens, so that the player may write in their cells.
  void cover(std::vector<Cell> givens) { covered_ = std::move(givens); }
  [[nodiscard]] Board givens_in_view() const { return without(puzzle().givens, covered_); }

  // The givens and the entries together.
  [[nodiscard]] Board digits() const;

  void set_given(Cell cell, int value, Edit edit = Edit::kNew);
  void set_entry(Cell cell, int value, Edit edit = Edit::kNew);
  void set_marks(Cell cell, Pencil pencil, ValueSet values, Edit edit = Edit::kNew);
  // These two are for cells that touch, and a border for those that share a side.
  [[nodiscard]] bool has_stroke(Cell from, Cell to, bool is_border) const;
  void set_stroke(Cell from, Cell to, bool is_border, bool is_there, Edit edit = Edit::kNew);
  void set_told(ToldRules told) { start(Edit::kNew).told = std::move(told); }
  void set_corrections(Corrections corrections) { start(Edit::kNew) = std::move(corrections); }
  // None for the original one.
  void set_layout(std::optional<Layout> layout, Edit edit = Edit::kNew);

  [[nodiscard]] bool can_undo() const { return history_.size() > 1; }
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
  void undo();
  void redo();

 private:
  struct State {
    std::shared_ptr<const Corrections> corrections = std::make_shared<const Corrections>();
    std::map<Cell, int> written_then;  // in each cell with an entry, when that was made
  };

  Corrections& start(Edit edit);
  Corrections& rewrite();
  std::vector<Cell> yield_to_writing();

  Puzzle original_;
  Play written_;
  std::vector<Cell> covered_;
  std::vector<State> history_{1};  // the oldest first
  std::vector<State> undone_;      // the next to be redone last
};

}  // namespace lens
