#include "ui/model/tutor.hpp"

namespace lens::ui {

void Tutor::follow(const GridView& grid) {
  if (grid.reading == grid_.reading && grid.coaching == grid_.coaching) return;
  grid_.reading = grid.reading;
  grid_.coaching = grid.coaching;
  Disclosure::Requests& requests = disclosure_.requests;
  if (is_solved() && requests.puzzle != grid_.reading->verdict.solution)
    requests = {.puzzle = grid_.reading->verdict.solution};
  // So that it does not come back when a digit is undone.
  requests.rung = rung();
  refresh();
}

void Tutor::set_mode(std::optional<Mode> mode) {
  disclosure_.mode = mode;
  disclosure_.requests = {.puzzle = disclosure_.requests.puzzle};
  refresh();
}

void Tutor::show_candidates(bool on) {
  disclosure_.candidates = on;
  refresh();
}

void Tutor::tell_more() {
  if (!is_solved()) return;
  Disclosure::Requests& requests = disclosure_.requests;
  if (mode() == Mode::kCheck && !grid_.reading->entries.mistakes.empty()) requests.rings = !requests.rings;
  if (mode() == Mode::kHint && !guidance_.next_stage.empty()) {
    note_position();
    requests.hint_stage = guidance_.stage + 1;
  }
  refresh();
}

void Tutor::tell_again() {
  if (guidance_.stage == 0) return;
  disclosure_.requests.hint_stage = guidance_.stage - 1;
  refresh();
}

void Tutor::skip_ahead() {
  if (guidance_.stages_to_skip == 0) return;
  disclosure_.requests.hint_stage = guidance_.stage + guidance_.stages_to_skip;
  refresh();
}

Rung Tutor::rung() const {
  return is_solved() ? rung_in_force(*grid_.reading, disclosure_.requests) : Rung::kNothing;
}

void Tutor::note_position() {
  disclosure_.requests.givens = grid_.reading->givens();
  disclosure_.requests.entries = grid_.reading->entries.values;
  disclosure_.requests.notes = grid_.reading->entries.notes;
}

bool Tutor::ask_for_check() {
  if (!is_solved()) return false;
  // A full grid has told whether it is right already.
  const Rung now = rung() == Rung::kNothing && !guidance_.next_stage.empty() ? Rung::kWhether : rung();
  constexpr std::array kNext = {Rung::kWhether, Rung::kHowMany, Rung::kWhich, Rung::kNothing, Rung::kWhether};
  const bool is_first = rung() == Rung::kNothing || rung() == Rung::kHint;
  note_position();
  disclosure_.requests.rung = kNext[static_cast<std::size_t>(now)];
  refresh();
  return is_first;
}

bool Tutor::ask_for_hint() {
  if (!is_solved()) return false;
  const bool is_first = rung() != Rung::kHint;
  note_position();
  disclosure_.requests.rung = Rung::kHint;
  disclosure_.requests.hint_stage =
      is_first ? 0 : guidance_.stage + static_cast<int>(!guidance_.next_stage.empty());
  refresh();
  return is_first;
}

bool Tutor::can_reveal(int cell) const {
  return is_solved() && mode() && mode() != Mode::kSolution && cell < grid_.reading->layout().cell_count() &&
         grid_.reading->givens()[cell] == 0;
}

bool Tutor::reveal(int cell) {
  if (!can_reveal(cell)) return false;
  if (!disclosure_.requests.revealed.insert(cell).second) disclosure_.requests.revealed.erase(cell);
  refresh();
  return true;
}

}  // namespace lens::ui
