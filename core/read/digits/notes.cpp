#include "read/digits/notes.hpp"

#include "read/network.hpp"

namespace lens {

NotesSeen notes_among(const std::vector<Glyph>& glyphs, cv::Point cell, bool has_sum,
                      const NotesOptions& options) {
  constexpr float kCentreRow = 0.13F;  // cells to either side of the middle
  NotesSeen notes{.is_sure = true, .is_centred = true};
  for (const Glyph& glyph : glyphs) {
    const cv::Point2f at = glyph.centre - cv::Point2f(cell);
    if (!cv::Rect2f(0, 0, 1, 1).contains(at) || (has_sum && at.x < 0.5F && at.y < 0.36F)) continue;
    notes.is_sure &=
        std::ranges::all_of(glyph.logits, [&](float logit) { return std::abs(logit) > options.sure_logit; });
    for (int digit = 1; digit < std::ssize(glyph.logits); ++digit)
      notes.possible |= glyph.logits[digit] > -options.sure_logit ? just(digit) : 0;
    // A small digit that could be either of two is still there.
    float presence = 0;
    for (const float logit : glyph.logits) presence += chance_from(logit);
    if (presence < options.least_presence || glyph.digit() == 0) continue;
    notes.values |= just(glyph.digit());
    notes.is_centred &= std::abs(at.y - 0.5F) < kCentreRow;
  }
  return notes;
}

}  // namespace lens
