#include "judge/judge.hpp"

#include <algorithm>
#include <set>

#include "judge/account.hpp"
#include "judge/impossibility.hpp"
#include "judge/named_clues.hpp"
#include "judge/words/clue_words.hpp"

namespace lens {
namespace {

using Cause = Doubt::Cause;

// What a solution that comes with a link says of a reading.
enum class SettersWord { kNone, kConfirms, kReplaces, kContradicts };

// All that a verdict rests on.
struct Finding {
  Reading reading;  // the best, or if none has exactly one solution, the first
  bool is_best = false;
  Account account;
  Obstacle obstacle = Obstacle::kNone;
  bool is_full = false;
  SettersWord setters_word = SettersWord::kNone;
};

Obstacle obstacle_in(const Evidence& evidence) {
  if (evidence.picture && evidence.picture->has_foreign_symbols) return Obstacle::kForeignSymbols;
  const bool has_other_shape = evidence.picture && !evidence.picture->other_shapes.empty();
  // A link may have a grid with few regions or none on purpose.
  const bool must_be_even = evidence.picture || evidence.is_being_edited;
  return must_be_even && !evidence.layout.shape.has_even_regions() && !has_other_shape
             ? Obstacle::kUnevenRegions
             : Obstacle::kNone;
}

// Whether it is regions that could not be made out, and not clues, that a picture has no answer for.
bool lacks_regions(const Evidence& evidence, const Layout& layout) {
  return evidence.picture && layout.rules.empty() && layout.shape.box_rows() == 0 &&
         (evidence.picture->is_shape_assumed || !layout.shape.has_even_regions());
}

SettersWord weigh_setters_word(const Evidence& evidence, const Testimony& testimony, const Finding& finding) {
  const Board& word = evidence.setters_solution;
  const Reading& reading = finding.reading;
  if (word.size() != reading.givens.size()) return SettersWord::kNone;
  // One that the givens speak against is left over from a draft.
  for (std::size_t cell = 0; cell < word.size(); ++cell) {
    if (word[cell] != 0 && reading.givens[cell] != 0 && word[cell] != reading.givens[cell])
      return SettersWord::kNone;
  }
  const bool is_whole = std::ranges::count(word, 0) == 0;
  if (finding.is_best && holds_digits(reading.result.solution, word))
    return is_whole ? SettersWord::kConfirms : SettersWord::kNone;
  if (!is_whole) return finding.is_best ? SettersWord::kContradicts : SettersWord::kNone;
  const bool is_understood =
      (evidence.names_rules || testimony.has_text || testimony.told) &&
      std::ranges::all_of(finding.account, [](const Doubt& doubt) { return doubt.cause == Cause::kUnclear; });
  return is_understood && !admits(reading.layout(), word) ? SettersWord::kContradicts
                                                          : SettersWord::kReplaces;
}

Finding find(const Evidence& evidence, const Testimony& testimony, ReadingSearch& search,
             Accountant& accountant) {
  Finding finding{.reading = search.first_sight(), .obstacle = obstacle_in(evidence)};
  if (finding.obstacle != Obstacle::kNone) return finding;
  const std::optional<Reading> best = search.best();
  if (!best && search.looks_full(0)) {
    const Layout boxes{finding.reading.layout().shape};
    finding.is_full = std::ssize(clashing_cells(boxes, finding.reading.givens)) < boxes.cell_count() / 2;
    finding.account.emplace_back();
    return finding;
  }
  finding.is_best = best.has_value();
  finding.reading = best ? *best : search.first();
  finding.account = best ? accountant.of_answer(finding.reading) : accountant.of_failure(finding.reading);
  if (!best && accountant.lacks_unread_marks(finding.reading)) finding.obstacle = Obstacle::kUnreadMarks;
  if (!best && lacks_regions(evidence, finding.reading.layout())) finding.obstacle = Obstacle::kUnevenRegions;
  finding.setters_word = weigh_setters_word(evidence, testimony, finding);
  if (finding.setters_word == SettersWord::kContradicts)
    finding.account = {{Cause::kRival,
                        "The solution in the link breaks its own rules, so neither can be trusted; ask its "
                        "setter, or name the rules that apply."}};
  std::ranges::stable_sort(finding.account, {}, &Doubt::cause);
  return finding;
}

// The only place where a status is decided.
Status status_of(const Finding& finding, const Evidence& evidence) {
  if (finding.is_full) return Status::kComplete;
  if (finding.setters_word == SettersWord::kConfirms || finding.setters_word == SettersWord::kReplaces)
    return Status::kSolved;
  const bool is_unknown = finding.obstacle != Obstacle::kNone ||
                          (!finding.account.empty() && finding.account[0].cause <= Cause::kUnknownMark);
  // A layout that the user is still editing is not one of an unknown kind.
  if (is_unknown) return evidence.is_being_edited ? Status::kUncertain : Status::kUnsupported;
  if (!finding.account.empty()) return Status::kUncertain;
  if (finding.is_best) return Status::kSolved;
  return finding.reading.result.count == SolutionCount::kNone ? Status::kNoSolution
                                                              : Status::kMultipleSolutions;
}

// With those kinds of rule that the setter's solution obeys throughout.
Layout rules_obeyed(const Layout& layout, const Board& solution) {
  if (layout.hides_something())
    return admits(layout, solution) ? layout : Layout{layout.shape, {}, layout.alphabet};
  Layout obeyed = layout;
  for (const Rule& rule : layout.rules) {
    if (!rule.kind->holds(rule, layout, solution)) obeyed.remove(*rule.kind);
  }
  return obeyed;
}

void add_answer(const Finding& finding, const Evidence& evidence, const ReadingSearch& search,
                Verdict& verdict) {
  const Reading& reading = finding.reading;
  verdict.puzzle = {reading.layout(), reading.givens};
  verdict.marks = reading.rules->is_bare ? Marks() : reading.rules->drawn->marks;
  verdict.givens_option = reading.givens_option;
  verdict.is_setters_word = finding.setters_word == SettersWord::kReplaces;
  verdict.solution = verdict.is_setters_word ? evidence.setters_solution : reading.result.solution;
  if (verdict.is_setters_word) verdict.puzzle.layout = rules_obeyed(reading.layout(), verdict.solution);
  if (!evidence.picture) return;
  Reading as_seen = reading.rules->drawn->repair > 0 ? search.first_sight() : reading;
  as_seen.givens = search.costs_of(reading).first();
  const std::vector<Cell> overturned = differences(as_seen, reading);
  std::set<Cell> corrected(overturned.begin(), overturned.end());
  for (const MarkChoice& choice : evidence.marks) {
    if (!reading.rules->is_bare) corrected.insert(choice.mended.begin(), choice.mended.end());
  }
  verdict.corrected.assign(corrected.begin(), corrected.end());
}

// Only a link keeps its own drawing there.
Marks marks_on_board(const Evidence& evidence, const Verdict& verdict) {
  Marks marks = evidence.picture ? draw_rules(verdict.puzzle.layout) : draw_rules(evidence.layout);
  if (!evidence.picture) marks.insert(marks.end(), verdict.marks.begin(), verdict.marks.end());
  return marks;
}

// Doubt about digits alone gives none: the user could not confirm it with a key.
std::optional<Guess> guess_in(const Finding& finding, const Testimony& testimony) {
  const Reading& reading = finding.reading;
  if (!finding.is_best || reading.rules->is_bare ||
      std::ranges::any_of(finding.account, &Doubt::forbids_guess))
    return std::nullopt;
  Guess guess{reading.layout(), reading.result.solution};
  for (const CaptionText& sentence : testimony.unknown_sentences) {
    if (!sentence.text.empty()) guess.unknown_sentences.push_back(sentence.text);
  }
  return guess;
}

}  // namespace

Verdict judge(const Evidence& evidence, const JudgeOptions& options) {
  const Testimony testimony(evidence);
  if (const std::optional<Evidence> drawn = with_named_clues_drawn(evidence, testimony))
    return judge(*drawn, options);
  ReadingSearch search(evidence, testimony, options);
  Accountant accountant(evidence, testimony, search, options);
  const Finding finding = find(evidence, testimony, search, accountant);

  const Reading& first = search.first_sight();
  Verdict verdict{.status = status_of(finding, evidence),
                  .puzzle = {first.layout(), first.givens},
                  .doubtful = accountant.unclear_givens(),
                  .obstacle = finding.obstacle,
                  .marks = first.rules->is_bare ? Marks() : first.rules->drawn->marks,
                  .nodes = search.nodes()};
  if (verdict.status == Status::kSolved) {
    add_answer(finding, evidence, search, verdict);
    verdict.clue_words =
        clue_words_in(testimony.remarks, verdict.puzzle.layout, marks_on_board(evidence, verdict));
    return verdict;
  }
  if (verdict.status == Status::kNoSolution) {
    Puzzle clear = verdict.puzzle;
    for (const Cell cell : verdict.doubtful) clear.givens[cell] = 0;
    verdict.conflicts = clashing_cells(clear.layout, clear.givens);
    verdict.impossibility = impossibility_in(clear);
  }
  std::set<Cell> doubtful(verdict.doubtful.begin(), verdict.doubtful.end());
  for (const Doubt& doubt : finding.account) {
    if (evidence.picture) doubtful.insert(doubt.cells.begin(), doubt.cells.end());
    if (verdict.rules_advice.empty()) verdict.rules_advice = doubt.advice;
  }
  verdict.doubtful.assign(doubtful.begin(), doubtful.end());
  verdict.account = finding.account;
  if (finding.setters_word == SettersWord::kNone) verdict.guess = guess_in(finding, testimony);
  // They were first taken for smudges, but the user is now asked about them.
  if (verdict.marks.empty() && (verdict.guess || verdict.status == Status::kUnsupported))
    verdict.marks = finding.reading.rules->drawn->marks;
  return verdict;
}

Verdict judge_stated(const StatedPuzzle& stated, const ToldRules& told, const JudgeOptions& options) {
  return judge(evidence_of(stated, told), options);
}

bool only_adds_doubt(const Verdict& solved, const Verdict& now) {
  const Layout& before = solved.puzzle.layout;
  const Layout& after = now.puzzle.layout;
  if ((now.status != Status::kUncertain && now.obstacle != Obstacle::kUnreadMarks) ||
      before.shape != after.shape)
    return false;
  const auto is_doubtful = [&](Cell cell) { return std::ranges::binary_search(now.doubtful, cell); };
  const auto is_among = [&](const Layout& layout) {
    return [&](const Rule& rule) {
      return std::ranges::count(layout.rules, rule) > 0 || std::ranges::any_of(rule.cells, is_doubtful);
    };
  };
  return std::ranges::all_of(before.rules, is_among(after)) &&
         (before.rules.empty() || std::ranges::all_of(after.rules, is_among(before))) &&
         holds_digits(solved.solution, now.puzzle.givens);
}

}  // namespace lens
