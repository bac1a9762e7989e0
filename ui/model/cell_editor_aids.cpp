// The editor's pen, and the marks that it fills in or clears for the player.

#include "ui/model/cell_editor.hpp"

namespace lens::ui {

const Aids& CellEditor::aids() {
  aids_.follow(*reading_, layout());
  return aids_;
}

void CellEditor::clear_marks_seeing(Document& document, Cell cell, int value) {
  if (!clears_marks_ || value == 0) return;
  const Play play = document.play();
  for (const Cell seen : aids().cells_seen_by(cell)) {
    for (const Pencil pencil : {Pencil::kCentre, Pencil::kCorner}) {
      const ValueSet marks = marks_of(play, pencil)[seen];
      if ((marks & just(value)) != 0)
        document.set_marks(seen, pencil, marks & ~just(value), Document::Edit::kAmends);
    }
  }
}

void CellEditor::fill_in_candidates() {
  if (!has_page()) return;
  const Board digits = document().digits();
  const Play play = document().play();
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < std::ssize(digits); ++cell) {
    if (digits[cell] == 0 && (selected_.size() > 1 ? selected_.contains(cell) : play.centre_notes[cell] == 0))
      cells.push_back(cell);
  }
  const Aids& known = aids();
  change_each(cells, Document::Edit::kNew, [&](Document& document, Cell cell, Document::Edit edit) {
    document.set_marks(cell, Pencil::kCentre, known.candidates_in(cell, digits), edit);
  });
}

void CellEditor::draw_stroke(Cell from, Cell to, bool is_border, bool goes_on) {
  if (!goes_on) is_stroke_drawn_ = !document().has_stroke(from, to, is_border);
  apply([&](Document& document) {
    document.set_stroke(from, to, is_border, is_stroke_drawn_,
                        goes_on ? Document::Edit::kAmends : Document::Edit::kNew);
  });
}

void CellEditor::draw_toward(cv::Point step, bool is_border) {
  if (!selection_) return;
  const Shape& shape = layout().shape;
  const std::optional<Cell> next = shape.cell_at(shape.place_of(*selection_) + Place{step.y, step.x});
  if (!next) return;
  draw_stroke(*selection_, *next, is_border, false);
  if (!is_border) move_selection(step);
}

void CellEditor::erase_strokes() {
  Corrections kept = document().corrections();
  const Shape& shape = layout().shape;
  for (auto& [cell, jotting] : kept.jottings) {
    for (std::size_t bit = 0; bit < kPenStrokes.size(); ++bit) {
      const Cell next = shape.cell_at(shape.place_of(cell) + kPenStrokes[bit].step).value_or(cell);
      if (selected_.contains(cell) || selected_.contains(next)) jotting.pen &= ~(1U << bit);
    }
  }
  if (kept != document().corrections()) apply([&](Document& document) { document.set_corrections(kept); });
}

}  // namespace lens::ui
