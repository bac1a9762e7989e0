#include "overlay/shown_puzzle.hpp"

#include "pipeline/definite_status.hpp"

namespace lens {
namespace {

const Layout& layout_to_show(const PageReading& reading) {
  return reading.verdict.guess ? reading.verdict.guess->layout : reading.layout();
}

// A text that names its rules leaves them in no doubt, even while its search goes on or after it has timed
// out.
bool has_plain_rules(const PageReading& reading) {
  const Verdict& verdict = reading.verdict;
  return reading.stated && reading.stated->names_rules && verdict.status != Status::kUnsupported &&
         verdict.rules_advice.empty() && !verdict.guess;
}

bool is_users_layout(const PageReading& reading, const Layout& layout) {
  return reading.corrections.layout || layout != layout_to_show(reading);
}

}  // namespace

Puzzle puzzle_to_show(const PageReading& reading) {
  return {layout_to_show(reading), reading.givens()};
}

bool are_rules_settled(const PageReading& reading, const Layout& layout) {
  // The library keeps a first reading as text, and its faults are then no more certain than they were.
  const bool is_first_reading = reading.stated && reading.stated->is_unconfirmed;
  if (is_users_layout(reading, layout)) return true;
  return !is_first_reading && (is_definite(reading.verdict.status) || has_plain_rules(reading));
}

bool are_marks_tentative(const PageReading& reading, const Layout& layout) {
  return (!reading.stated || reading.stated->is_unconfirmed) && !are_rules_settled(reading, layout);
}

Marks marks_to_draw(const PageReading& reading, const Layout& layout) {
  if (reading.stated) {
    if (is_users_layout(reading, layout)) return draw_rules(layout);
    Marks marks = draw_rules(reading.stated->puzzle.layout);
    marks.insert(marks.end(), reading.stated->drawing.begin(), reading.stated->drawing.end());
    return marks;
  }
  const bool has_meaning = reading.verdict.guess || are_rules_settled(reading, layout);
  Marks marks = has_meaning ? draw_rules(layout) : marks_as_read(reading);
  for (Mark& mark : marks) {
    // Unless a picture is solved as it was read, a cage without a sum is far likelier one whose sum was
    // missed.
    auto* cage = std::get_if<mark::Cage>(&mark);
    if (cage != nullptr && cage->label.empty() && (!reading.solved() || reading.corrections.layout))
      cage->label.push_back('?');
  }
  return marks;
}

Marks marks_as_read(const PageReading& reading) {
  return reading.verdict.marks.empty() ? draw_rules(reading.layout()) : reading.verdict.marks;
}

}  // namespace lens
