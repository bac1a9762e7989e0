#pragma once

#include "puzzle/value_set.hpp"
#include "read/digits/small_print.hpp"

namespace lens {

// The player's small digits in one cell.
struct NotesSeen {
  ValueSet values = 0;
  ValueSet possible = 0;    // with those that were nearly seen
  bool is_sure = false;     // no digit is doubtful, and none was nearly seen
  bool is_centred = false;  // in one short row across the middle, as apps set a full list of candidates
};

struct NotesOptions {
  // A cell is looked at from this chance that it holds notes, and from this size in pixels. Lower takes more
  // smudges for notes.
  float least_chance = 0.4F;
  float min_cell_px = 26;
  // The sum of the chances of all digits at one place from which a note is there.
  float least_presence = 0.5F;
  // The least distance of every logit from 0 for the notes to be sure. Lower accuses more players wrongly.
  float sure_logit = 2.5F;
};

// `glyphs` are those around `cell`. With `has_sum`, its top left corner holds a cage's sum.
NotesSeen notes_among(const std::vector<Glyph>& glyphs, cv::Point cell, bool has_sum,
                      const NotesOptions& options);

}  // namespace lens
