#include "puzzle/document.hpp"

#include <algorithm>
#include <utility>

namespace lens {
namespace {

// In the jotting of the first of the two cells; 0 if no stroke joins them.
unsigned pen_bit(const Shape& shape, Cell from, Cell to, bool is_border) {
  const PenStroke stroke{shape.place_of(std::max(from, to)) - shape.place_of(std::min(from, to)), is_border};
  const auto* found = std::ranges::find(kPenStrokes, stroke);
  return found == kPenStrokes.end() ? 0 : 1U << (found - kPenStrokes.begin());
}

}  // namespace

const std::vector<ValueSet>& marks_of(const Play& play, Pencil pencil) {
  return pencil == Pencil::kCentre   ? play.centre_notes
         : pencil == Pencil::kCorner ? play.corner_notes
                                     : play.colours;
}

Document::Document(Puzzle original, Play written) {
  rebase(std::move(original), std::move(written));
}

std::vector<Cell> Document::rebase(Puzzle original, Play written) {
  original_ = std::move(original);
  written_ = played(std::move(written), {}, Board(original_.givens.size()));
  return yield_to_writing();
}

void Document::take_over(const Corrections& base, const Corrections& theirs) {
  for (std::vector<State>* states : {&history_, &undone_}) {
    for (State& state : *states) {
      state.corrections = std::make_shared<const Corrections>(merged(base, theirs, *state.corrections));
      for (const auto& [cell, entry] : state.corrections->entries)
        state.written_then.try_emplace(cell, written_.entries[cell]);
    }
  }
}

void Document::resume(Corrections corrections, const History& history, const Board& written_then) {
  const auto state_with = [&](std::shared_ptr<const Corrections> step) {
    State state{std::move(step)};
    for (const auto& [cell, entry] : state.corrections->entries)
      state.written_then[cell] = written_then[cell];
    return state;
  };
  history_.clear();
  undone_.clear();
  std::ranges::transform(history.past, std::back_inserter(history_), state_with);
  history_.push_back(state_with(std::make_shared<const Corrections>(std::move(corrections))));
  std::ranges::transform(history.undone, std::back_inserter(undone_), state_with);
  yield_to_writing();
}

History Document::history() const {
  History history;
  std::ranges::transform(history_, std::back_inserter(history.past), &State::corrections);
  history.past.pop_back();
  std::ranges::transform(undone_, std::back_inserter(history.undone), &State::corrections);
  return history;
}

std::vector<Cell> Document::yield_to_writing() {
  State& state = history_.back();
  std::vector<Cell> rewritten;
  std::vector<Cell> replaced;
  for (const auto& [cell, entry] : state.corrections->entries) {
    const int written = written_.entries[cell];
    if (written == 0 || std::exchange(state.written_then[cell], written) == written || written == entry)
      continue;
    (entry == 0 ? rewritten : replaced).push_back(cell);
  }
  for (const Cell cell : rewritten) rewrite().entries.erase(cell);
  for (const Cell cell : replaced)
    start(cell == replaced[0] ? Edit::kNew : Edit::kAmends).entries.erase(cell);
  return replaced;
}

const Layout& Document::layout() const {
  return corrections().layout ? *corrections().layout : original_.layout;
}

Board Document::digits() const {
  Board digits = givens_in_view();
  const Board entries = play().entries;
  for (std::size_t cell = 0; cell < digits.size(); ++cell) digits[cell] += entries[cell];
  return digits;
}

Corrections& Document::start(Edit edit) {
  undone_.clear();
  if (edit == Edit::kNew || !can_undo()) history_.push_back(history_.back());
  return rewrite();
}

// In a copy, since another thread may be saving the present step.
Corrections& Document::rewrite() {
  const auto copy = std::make_shared<Corrections>(corrections());
  history_.back().corrections = copy;
  return *copy;
}

void Document::set_given(Cell cell, int value, Edit edit) {
  start(edit).givens[cell] = value;
}

void Document::set_entry(Cell cell, int value, Edit edit) {
  start(edit).entries[cell] = value;
  history_.back().written_then[cell] = written_.entries[cell];
}

void Document::set_marks(Cell cell, Pencil pencil, ValueSet values, Edit edit) {
  Jotting& jotting = start(edit).jottings[cell];
  if (pencil == Pencil::kColour) {
    jotting.colours = values;
    return;
  }
  const ValueSet written = marks_of(written_, pencil)[cell];
  jotting.struck |= written & ~values;
  (pencil == Pencil::kCentre ? jotting.centre : jotting.corner) = values & (~written | jotting.struck);
}

bool Document::has_stroke(Cell from, Cell to, bool is_border) const {
  const auto jotting = corrections().jottings.find(std::min(from, to));
  return jotting != corrections().jottings.end() &&
         (jotting->second.pen & pen_bit(layout().shape, from, to, is_border)) != 0;
}

void Document::set_stroke(Cell from, Cell to, bool is_border, bool is_there, Edit edit) {
  const unsigned bit = pen_bit(layout().shape, from, to, is_border);
  if (bit != 0 && has_stroke(from, to, is_border) != is_there)
    start(edit).jottings[std::min(from, to)].pen ^= bit;
}

void Document::set_layout(std::optional<Layout> layout, Edit edit) {
  start(edit).layout = std::move(layout);
}

void Document::undo() {
  if (!can_undo()) return;
  undone_.push_back(std::move(history_.back()));
  history_.pop_back();
}

void Document::redo() {
  if (!can_redo()) return;
  history_.push_back(std::move(undone_.back()));
  undone_.pop_back();
}

}  // namespace lens
