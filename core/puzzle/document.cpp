#include "puzzle/document.hpp"

namespace lens {

Puzzle corrected(Puzzle puzzle, const Corrections& corrections) {
  if (corrections.layout) puzzle.layout = *corrections.layout;
  for (const auto& [cell, given] : corrections.givens) puzzle.givens[cell] = given;
  return puzzle;
}

Document::Document(Puzzle original, Board written) {
  rebase(std::move(original), std::move(written));
}

void Document::rebase(Puzzle original, Board written) {
  original_ = std::move(original);
  written_ = std::move(written);
  written_.resize(original_.givens.size());
  State& state = history_.back();
  std::erase_if(state.corrections.entries, [&](const auto& entry) {
    return written_[entry.first] != 0 && written_[entry.first] != state.written_then[entry.first];
  });
}

const Layout& Document::layout() const {
  return corrections().layout ? *corrections().layout : original_.layout;
}

Board Document::entries() const {
  Board entries = written_;
  for (const auto& [cell, entry] : corrections().entries) entries[cell] = entry;
  const Board givens = puzzle().givens;
  for (Cell cell = 0; cell < std::ssize(entries); ++cell) {
    if (givens[cell] != 0) entries[cell] = 0;
  }
  return entries;
}

Document::State& Document::start(Edit edit) {
  if (edit == Edit::kNew || !can_undo()) history_.push_back(history_.back());
  return history_.back();
}

void Document::set_given(Cell cell, int value, Edit edit) {
  start(edit).corrections.givens[cell] = value;
}

void Document::set_entry(Cell cell, int value, Edit edit) {
  const bool replaces_given = value != 0 && puzzle().givens[cell] != 0;
  State& state = start(edit);
  state.corrections.entries[cell] = value;
  state.written_then[cell] = written_[cell];
  if (replaces_given) state.corrections.givens[cell] = 0;
}

void Document::set_layout(std::optional<Layout> layout, Edit edit) {
  start(edit).corrections.layout = std::move(layout);
}

void Document::undo() {
  if (can_undo()) history_.pop_back();
}

}  // namespace lens
