#pragma once

#include <filesystem>

#include "pipeline/read_job.hpp"
#include "runtime/clerk.hpp"
#include "ui/model/documents.hpp"

namespace lens::ui {

// The sentences that the user has said change no rule. One counts for as long as its page keeps the rules
// that were accepted with it, so undo takes it back. Main thread.
class ConfirmedSentences {
 public:
  // `share` is given all of them whenever they change.
  using Share = std::function<void(const Sentences&)>;
  ConfirmedSentences(std::filesystem::path file, Clerk& clerk, Share share)
      : file_(std::move(file)), clerk_(clerk), share_(std::move(share)) {}

  // If this throws, the file is left alone.
  void load();
  void forget();
  [[nodiscard]] std::size_t count() const { return standing_.size(); }

  // Notes that the user has accepted that page's guess.
  void note(int page_id, const Guess& guess) { noted_.insert_or_assign(page_id, guess); }
  // Call regularly. Shares and saves them if they have changed.
  void follow(const Documents& documents);

 private:
  void replace_with(Sentences sentences);

  std::filesystem::path file_;
  Clerk& clerk_;
  Share share_;
  bool may_save_ = false;
  Sentences stored_;            // from earlier runs
  std::map<int, Guess> noted_;  // by page id
  Sentences standing_;          // the oldest first
};

}  // namespace lens::ui
