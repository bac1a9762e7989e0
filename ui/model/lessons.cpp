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

}  // namespace

void Lessons::load() {
  stored_ = load_learned_digits(file_);
  may_save_ = true;
  share_all();
}

void Lessons::forget() {
  stored_.clear();
  noted_.clear();
  standing_.clear();
  may_save_ = true;
  save_learned_digits(share_all(), file_);
}

void Lessons::note(int page_id, const PageReading& reading, Cell cell, int given) {
  if (reading.stated) return;
  const cv::Mat& crop = reading.seen.of(cell).crop;
  const std::optional<int> digit = digit_to_learn(given, reading.layout().alphabet);
  // A cell under a finger or in glare says nothing about how the book prints its digits.
  if (digit && !crop.empty() && !reading.seen.conditions.hides(reading.layout().shape.square_of(cell)))
    noted_[{page_id, cell, given}] = {crop, *digit};
}

void Lessons::follow(const Documents& documents) {
  std::vector<Correction> standing;
  for (const auto& [correction, example] : noted_) {
    const Document* document = documents.find(correction.page_id);
    if (document == nullptr) continue;
    const auto given = document->corrections().givens.find(correction.cell);
    if (given != document->corrections().givens.end() && given->second == correction.given)
      standing.push_back(correction);
  }
  if (std::exchange(standing_, standing) == standing) return;
  const LearnedCells learned = share_all();
  if (may_save_) save_learned_digits(learned, file_);
}

LearnedCells Lessons::share_all() {
  // The oldest go, as the worker runs the network on all of them after a change.
  constexpr std::size_t kMaxLearned = 300;
  LearnedCells learned = stored_;
  for (const Correction& correction : standing_) learned.push_back(noted_.at(correction));
  learned.erase(learned.begin(),
                learned.end() - static_cast<std::ptrdiff_t>(std::min(learned.size(), kMaxLearned)));
  share_(std::make_shared<const LearnedCells>(learned));
  return learned;
}

}  // namespace lens::ui
