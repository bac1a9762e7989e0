#include "pipeline/effort.hpp"

#include <bit>

#include "read/marks/page_marks.hpp"

namespace lens {

bool shows_more_than_digits(const Sightings& seen, bool is_still, const ReadingOptions& options) {
  if (seen.clues.has_cages() || !options.told.text.empty() ||
      (options.told.kinds && !options.told.kinds->empty()))
    return true;
  const PageMarks page = read_page_marks(seen.clues, seen.printed_symbols(), options.marks);
  return (is_still && page.has_unread_marks) || !page.houses.empty();
}

MoreEvidence evidence_worth_gathering(const PageReading& reading, bool is_still,
                                      const EffortOptions& options) {
  const Verdict& verdict = reading.verdict;
  const Sightings& seen = reading.seen;
  if (reading.solved() || verdict.status == Status::kComplete) return {};
  const Board& givens = reading.givens();
  const float given_share =
      1 - static_cast<float>(std::ranges::count(givens, 0)) / static_cast<float>(givens.size());
  const bool is_poor_classic = verdict.status == Status::kUncertain &&
                               given_share >= options.classic_given_share &&
                               std::ssize(verdict.doubtful) >= options.doubts_of_a_poor_classic;
  const bool is_due = is_still || (seen.views >= options.first_restored_view &&
                                   std::has_single_bit(static_cast<unsigned>(seen.views)));
  // A restoration could make a jigsaw's heavy lines pass for boxes, or wipe out a clue.
  const bool has_boxes = reading.layout().shape.box_rows() > 0;
  return {.examination = !seen.is_examined && (is_still || !is_poor_classic),
          .restorations = is_due && has_boxes && given_share > options.restored_given_share &&
                          !verdict.guess && reading.corrections.has_same_clues({})};
}

}  // namespace lens
