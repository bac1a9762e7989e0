#include "ui/model/lessons.hpp"

#include "runtime/learned_store.hpp"

namespace lens::ui {
namespace {

// Only the digits 1 to 9 and empty cells are learned, by what they look like and not by their value.
std::optional<int> digit_to_learn(int value, Alphabet alphabet) {
  if (value == 0) return 0;
  const char symbol = symbol_of(value, alphabet);
  return symbol >= '1' && symbol <= '9' ? std::optional(symbol - '0') : std::nullopt;
}

// Where the network is sure, the correction is of the page or of the player's own digit, and not of a
// misreading.
bool could_be_misread(const PageReading& reading, Cell cell) {
  const CellSighting& seen = reading.seen.of(cell);
  // A cell under a finger or in glare says nothing about how the book prints its digits.
  if (seen.crop.empty() || reading.seen.conditions.hides(reading.layout().shape.square_of(cell)))
    return false;
  const Verdict& verdict = reading.verdict;
  const bool is_needed = !reading.solved() || std::ranges::count(verdict.doubtful, cell) > 0 ||
                         std::ranges::count(verdict.corrected, cell) > 0;
  return is_needed && std::ranges::max(seen.content.odds()) < LearnedVoteOptions().sure_chance;
}

}  // namespace

void Lessons::load() {
  stored_ = load_learned_digits(file_);
  share_and_save();
  may_save_ = true;
}

void Lessons::forget() {
  stored_.clear();
  noted_.clear();
  standing_.clear();
  may_save_ = true;
  share_and_save();
}

void Lessons::note(int page_id, const PageReading& reading, Cell cell, int given) {
  const std::optional<int> digit = digit_to_learn(given, reading.layout().alphabet);
  if (!reading.stated && digit && could_be_misread(reading, cell))
    noted_[{page_id, cell, given}] = {reading.seen.of(cell).crop, *digit};
}

void Lessons::follow(int page_id, const PageReading& reading, const Document& document) {
  const Corrections& typed = document.corrections();
  const bool is_judged = reading.corrections.has_same_clues(typed);
  std::vector<Correction> standing;
  for (const auto& [correction, example] : noted_) {
    const bool has_stood = std::ranges::count(standing_, correction) > 0;
    const auto given = typed.givens.find(correction.cell);
    const bool is_typed = given != typed.givens.end() && given->second == correction.given;
    if (correction.page_id != page_id ? has_stood : is_typed && (is_judged ? reading.solved() : has_stood))
      standing.push_back(correction);
  }
  if (std::exchange(standing_, standing) != standing) share_and_save();
}

void Lessons::share_and_save() {
  // The oldest go, as the worker runs the network on all of them after a change.
  constexpr std::size_t kMaxLearned = 300;
  LearnedCells learned = stored_;
  for (const Correction& correction : standing_) learned.push_back(noted_.at(correction));
  learned.erase(learned.begin(),
                learned.end() - static_cast<std::ptrdiff_t>(std::min(learned.size(), kMaxLearned)));
  share_(std::make_shared<const LearnedCells>(learned));
  if (may_save_)
    clerk_.post([learned = std::move(learned), file = file_] { save_learned_digits(learned, file); });
}

}  // namespace lens::ui
