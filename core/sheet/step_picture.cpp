#include "sheet/step_picture.hpp"

#include <algorithm>
#include <array>

#include "coach/hint_look.hpp"

namespace lens {
namespace {

constexpr Colour kEntry{18, 92, 204};
constexpr Colour kNewEntry{0, 135, 70};
constexpr Colour kPaper{255, 255, 255};

class StepPrinter {
 public:
  StepPrinter(cairo_t* cairo, const Layout& layout) : printer_(cairo, layout), layout_(layout) {}

  VectorPrinter& grid() { return printer_; }

  void wash(const Step& step) {
    for (const auto& [cell, colour] : hint_look::washes(step.area, step.cells, step.shares))
      printer_.print(primitive::Tint{{{within(cell, {0, 0}), within(cell, {1, 1})}}, colour});
  }

  void note(Candidate candidate, Colour colour) {
    printer_.print(primitive::Text{label_of(candidate.value, layout_.alphabet), middle_of_slot(candidate),
                                   slot_side(), colour});
  }

  void draw(const Step& step) {
    for (const Link& link : step.links) {
      printer_.print(primitive::Line{{middle_of_slot(link.from), middle_of_slot(link.to)},
                                     link.strong ? 0.045F : 0.015F,
                                     hint_look::kSupposed});
    }
    for (const Candidate candidate : step.candidates) badge(candidate, hint_look::kPattern);
    // What an example supposes would hide the step's own pattern.
    if (!step.moves.empty() && std::ranges::none_of(step.moves, &Move::shows_step)) {
      for (const Candidate candidate : step.moves.back().supposed) badge(candidate, hint_look::kSupposed);
    }
    for (const Candidate candidate : step.eliminations) {
      const Spot middle = middle_of_slot(candidate);
      const float reach = 0.6F * slot_side();
      printer_.print(
          primitive::Line{{{middle.x - reach, middle.y - reach}, {middle.x + reach, middle.y + reach}},
                          0.03F,
                          hint_look::kEliminated});
      badge(candidate, hint_look::kEliminated);
    }
    const std::vector<hint_look::Tag> tags = hint_look::tags_of(layout_, step.shares);
    for (const hint_look::Tag& tag : tags) outline(*tag.share);
    for (const hint_look::Tag& tag : tags) {
      const Share& share = *tag.share;
      const Spot middle = within(tag.cell, tag.spot);
      const float reach = 0.07F * static_cast<float>(share.label.size());
      printer_.print(primitive::Figure{{{middle.x - reach, middle.y}, {middle.x + reach, middle.y}},
                                       0.15F,
                                       hint_look::label_colour(share)});
      printer_.print(primitive::Text{share.label, middle, 0.28F, kPaper});
    }
  }

 private:
  void outline(const Share& share) {
    constexpr std::array<Spot, 5> kCorners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    for (const auto& [cell, side] : hint_look::outline_of(layout_.shape, share.cells))
      printer_.print(primitive::Line{{within(cell, kCorners[side]), within(cell, kCorners[side + 1])},
                                     0.08F,
                                     hint_look::label_colour(share)});
  }
  void badge(Candidate candidate, Colour colour) {
    printer_.print(primitive::Figure{{middle_of_slot(candidate)}, 0.55F * slot_side(), colour});
    note(candidate, kPaper);
  }
  [[nodiscard]] Spot within(Cell cell, Spot spot) const {
    const Spot middle = middle_of(layout_.shape.place_of(cell));
    return {middle.x - 0.5F + spot.x, middle.y - 0.5F + spot.y};
  }
  [[nodiscard]] float slot_side() const {
    const Area slot = hint_look::slot_of(layout_, 1);
    return slot.bottom_right.x - slot.top_left.x;
  }
  [[nodiscard]] Spot middle_of_slot(Candidate candidate) const {
    const Spot corner = hint_look::slot_of(layout_, candidate.value).top_left;
    return within(candidate.cell, {corner.x + slot_side() / 2, corner.y + slot_side() / 2});
  }

  VectorPrinter printer_;
  const Layout& layout_;
};

}  // namespace

void print_step_picture(cairo_t* cairo, const Puzzle& puzzle, const Marks& marks, const Workings& before,
                        std::span<const Step> steps) {
  StepPrinter printer(cairo, puzzle.layout);
  if (steps.size() == 1) printer.wash(steps[0]);
  // So that the wash shows through a clue's white or grey.
  cairo_save(cairo);
  cairo_push_group(cairo);
  printer.grid().print_grid(marks, {});
  cairo_pop_group_to_source(cairo);
  cairo_set_operator(cairo, CAIRO_OPERATOR_MULTIPLY);
  cairo_paint(cairo);
  cairo_restore(cairo);

  Board entries = before.board;
  Board placed(entries.size());
  for (const Step& step : steps) {
    if (step.placement) placed[step.placement->cell] = step.placement->value;
  }
  for (Cell cell = 0; cell < std::ssize(entries); ++cell) {
    if (entries[cell] == 0 && placed[cell] == 0)
      for_each_value(before.notes[cell], [&](int value) {
        printer.note({cell, value}, hint_look::kPlainCandidate);
      });
    if (puzzle.givens[cell] != 0) entries[cell] = 0;
  }
  printer.grid().print_digits(puzzle.givens, kBlack, true);
  printer.grid().print_digits(entries, kEntry, false);
  if (steps.size() == 1) {
    Step shown = steps[0];
    for (std::vector<Candidate>* list : {&shown.candidates, &shown.eliminations})
      std::erase_if(*list, [&](Candidate each) { return placed[each.cell] != 0; });
    printer.draw(shown);
  }
  printer.grid().print_digits(placed, kNewEntry, true);
}

}  // namespace lens
