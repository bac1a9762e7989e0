#include "ui/model/tutor.hpp"

namespace lens::ui {

void Tutor::follow(const GridView& grid) {
  if (grid.reading == grid_.reading && grid.coaching == grid_.coaching) return;
  grid_.reading = grid.reading;
  grid_.coaching = grid.coaching;
  Disclosure::Requests& requests = disclosure_.requests;
  if (is_solved() && requests.puzzle != grid_.reading->verdict.solution)
    requests = {.puzzle = grid_.reading->verdict.solution};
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
    requests.givens = grid_.reading->givens();
    requests.entries = grid_.reading->entries.values;
    requests.hint_stage = guidance_.stage + 1;
  }
  refresh();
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
