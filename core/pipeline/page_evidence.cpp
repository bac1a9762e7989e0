#include "pipeline/page_evidence.hpp"

#include "puzzle/rules/list.hpp"
#include "read/digits/symbols.hpp"
#include "read/drawing/cage_opinions.hpp"
#include "read/drawing/drawing.hpp"

namespace lens {
namespace {

// Enough of a layout to tell what the symbols stand for.
Layout symbols_seen(const Sightings& seen) {
  std::vector<ContentOdds> odds;
  odds.reserve(seen.cells.size());
  for (const CellSighting& cell : seen.cells) odds.push_back(cell.content.odds());
  const Shape shape = seen.bare_shape();
  return {.shape = shape, .alphabet = likeliest_alphabet(odds, shape.size())};
}

// The ink in a cell that shows the player's digit or notes needs no other explanation.
InkMap ink_with_pencil(const Sightings& seen, const Shape& shape, const Board& givens) {
  InkMap ink = seen.drawn.ink;
  for (int y = 0; y < ink.side(); ++y) {
    for (int x = 0; x < ink.side(); ++x) {
      const std::optional<Cell> cell = shape.cell_at(place_at(InkMap::middle_of(x, y)));
      if (ink.at(x, y) == Patch::kInk && cell && givens[*cell] == 0 &&
          seen.of(*cell).content.odds()[kBlankClass] < 0.5F)
        ink.set(x, y, Patch::kPencil);
    }
  }
  return ink;
}

// Small digits are the player's, unless the user has said that this puzzle prints its candidates.
void add_printed_candidates(const Sightings& seen, Evidence& evidence) {
  if (!evidence.told.names(kinds::candidates())) return;
  const Shape& shape = evidence.layout.shape;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const NotesSeen& notes = seen.of(cell).notes;
    if (notes.values == 0 || printed_chance(seen.of(cell).content.odds()) > 0.5F) continue;
    // A digit too many can cost an answer, but cannot change it.
    Rule list{.kind = &kinds::candidates(), .cells = {cell}};
    for_each_value(notes.possible, [&](int value) { list.numbers.push_back(value); });
    evidence.marks.push_back({.options = {{list.kind->draw(list, shape)}}});
  }
}

void add_marks(const Sightings& seen, const ReadingOptions& options, Evidence& evidence) {
  PictureEvidence& picture = *evidence.picture;
  const PageMarks page =
      read_page_marks(with_second_opinions(seen.clues, seen.drawn), seen.printed_symbols(), options.marks);
  evidence.layout.shape = page.regions.shape;
  picture.is_shape_assumed = !page.regions.is_confirmed;
  picture.has_unread_marks = page.has_unread_marks;
  if (seen.drawn.views == 0) {
    if (page.cages) evidence.marks.push_back(*page.cages);
    if (!page.houses.empty()) evidence.marks.push_back({.options = {{page.houses}}});
    return;
  }
  PageDrawing drawing = read_drawing(seen.drawn, seen.clues, page, options.drawing, options.marks.regions);
  evidence.marks = std::move(drawing.choices);
  picture.is_dark_theme = seen.drawn.is_dark_theme;
  picture.is_shape_assumed &= drawing.shape != page.regions.shape;
  if (drawing.shape == page.regions.shape) return;
  if (page.regions.shape.has_even_regions()) picture.other_shapes.push_back({page.regions.shape});
  evidence.layout.shape = drawing.shape;
}

}  // namespace

bool is_view_poor(const Sightings& seen, const ReadingOptions& options) {
  // The sharpness is that of the digits, and so means little on a page of cages.
  return (seen.conditions.sharpness < options.advice.min_sharpness && !seen.clues.has_cages()) ||
         std::ranges::any_of(seen.cells, [&](const CellSighting& cell) {
           return cell.content.seen() && cell.hidden > options.givens.wholly_hidden;
         });
}

PageEvidence evidence_of(const Sightings& seen, const Corrections& corrections,
                         const ReadingOptions& options) {
  PageEvidence page;
  Evidence& evidence = page.evidence;
  PictureEvidence& picture = evidence.picture.emplace();
  evidence.is_being_edited = corrections.layout.has_value();
  // The user's layout takes the place of all that is drawn or said.
  if (corrections.layout) {
    evidence.layout = *corrections.layout;
  } else {
    evidence.layout = symbols_seen(seen);
    evidence.told = options.told.amended_by(corrections.told);
    add_marks(seen, options, evidence);
    add_printed_candidates(seen, evidence);
    picture.shares_boxes = seen.shares_boxes;
    picture.captions = seen.text.captions;
  }
  // A user who corrects a page has looked at it, and there may be no view of it left.
  picture.is_examined = seen.is_examined || !corrections.has_same_clues({});
  picture.is_view_poor = is_view_poor(seen, options) && corrections.has_same_clues({});

  const auto drawn_marks = std::ssize(likeliest_marks(evidence.marks));
  const bool has_clues =
      picture.has_unread_marks || (seen.drawn.views > 0 && drawn_marks >= options.givens.marks_of_a_variant);
  add_givens_options(seen, corrections, has_clues, options.givens, evidence, page.sources);
  const DigitSource& first = page.sources[0];
  picture.may_be_misplaced =
      corrections.has_same_clues({}) && (!seen.conditions.is_well_placed || first.are_givens_written);
  if (seen.drawn.views > 0 && !corrections.layout)
    picture.ink = ink_with_pencil(seen, evidence.layout.shape, likeliest_givens(evidence.givens[0].odds));
  for (Cell cell = 0; cell < evidence.layout.cell_count() && evidence.layout.size() < kDigitCount; ++cell) {
    picture.has_foreign_symbols |= is_out_of_range(odds_of(seen.of(cell), cell, first), evidence.layout) &&
                                   !corrections.givens.contains(cell);
  }
  return page;
}

}  // namespace lens
