#include "pipeline/page_judge.hpp"

#include "judge/judge.hpp"
#include "pipeline/page_evidence.hpp"

namespace lens {
namespace {

Evidence corrected_evidence(const StatedPuzzle& stated, const Corrections& corrections,
                            const ToldRules& told) {
  // The user's layout takes the place of all that was drawn or said.
  StatedPuzzle edited = corrections.layout ? StatedPuzzle{} : stated;
  edited.puzzle = corrected(stated.puzzle, corrections);
  // The setter's solution is that of the setter's givens.
  if (edited.puzzle.givens != stated.puzzle.givens) edited.setters_solution.clear();
  Evidence evidence =
      evidence_of(edited, corrections.layout ? ToldRules{} : told.amended_by(corrections.told));
  evidence.is_being_edited = corrections.layout.has_value();
  return evidence;
}

LastJudged outline_of(const Evidence& evidence, int views) {
  return {likeliest_givens(evidence.givens[0].odds), evidence.picture->captions,
          evidence.confirmed_sentences.size(), views};
}

// Whether the last verdict took a long search, and this view adds too little to repeat it.
bool is_judged_enough(const ReadJob& job, const PageReading& reading, const LastJudged& now,
                      const EffortOptions& options) {
  const LastJudged& last = reading.last_judged;
  return job.previous && job.previous->corrections.has_same_clues(reading.corrections) &&
         !reading.verdict.marks.empty() && reading.verdict.nodes > options.nodes_of_a_long_search &&
         now.views > last.views && now.views < 2 * last.views && now.givens == last.givens &&
         now.captions == last.captions && now.confirmed_sentences == last.confirmed_sentences;
}

// A poorer view may add doubt, but doubt alone does not take back an answer.
bool keeps_its_answer(const ReadJob& job, const PageReading& reading) {
  const PageReading* before = job.previous.get();
  return before != nullptr && before->solved() && reading.seen.views > 1 &&
         before->corrections.has_same_clues(reading.corrections) &&
         only_adds_doubt(before->verdict, reading.verdict);
}

}  // namespace

void judge_page(const ReadJob& job, const ReadingOptions& options, PageReading& reading) {
  PageEvidence page =
      reading.stated
          ? PageEvidence{corrected_evidence(*reading.stated, reading.corrections, options.told), {{}}}
          : evidence_of(reading.seen, reading.corrections, options);
  if (job.confirmed_sentences) page.evidence.confirmed_sentences = *job.confirmed_sentences;
  if (!reading.stated) {
    LastJudged now = outline_of(page.evidence, reading.seen.views);
    if (is_judged_enough(job, reading, now, options.effort)) return;
    reading.last_judged = std::move(now);
  }
  JudgeOptions stoppable = options.judge;
  stoppable.stop = job.stop;
  reading.verdict = judge(page.evidence, stoppable);
  reading.digits = std::move(page.sources[reading.verdict.givens_option]);
  if (options.keeps_evidence) reading.evidence = std::make_shared<const Evidence>(std::move(page.evidence));
  if (keeps_its_answer(job, reading)) {
    reading.verdict = job.previous->verdict;
    reading.digits = job.previous->digits;
  }
}

}  // namespace lens
