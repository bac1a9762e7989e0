#include "ui/model/confirmed_sentences.hpp"

#include "runtime/sentence_store.hpp"

namespace lens::ui {

void ConfirmedSentences::load() {
  standing_ = stored_ = load_confirmed_sentences(file_);
  may_save_ = true;
  share_(standing_);
}

void ConfirmedSentences::forget() {
  stored_.clear();
  noted_.clear();
  replace_with({});
}

void ConfirmedSentences::follow(const Documents& documents) {
  // The oldest go, as every job compares its page's words with all of them.
  constexpr std::ptrdiff_t kMostKept = 500;
  if (noted_.empty()) return;
  Sentences all = stored_;
  for (const auto& [page_id, guess] : noted_) {
    const Document* document = documents.find(page_id);
    if (document == nullptr || document->corrections().layout != guess.layout) continue;
    for (const std::string& sentence : guess.unknown_sentences) {
      if (std::ranges::count(all, sentence) == 0) all.push_back(sentence);
    }
  }
  all.erase(all.begin(), all.end() - std::min(std::ssize(all), kMostKept));
  if (all != standing_) replace_with(std::move(all));
}

void ConfirmedSentences::replace_with(Sentences sentences) {
  standing_ = std::move(sentences);
  share_(standing_);
  if (may_save_) clerk_.post([all = standing_, file = file_] { save_confirmed_sentences(all, file); });
}

}  // namespace lens::ui
