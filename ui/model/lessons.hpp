#pragma once

#include <filesystem>

#include "read/digits/learned_digits.hpp"
#include "runtime/clerk.hpp"
#include "ui/model/documents.hpp"

namespace lens::ui {

// The digits that are learned from the user's corrections. One counts for as long as its correction stands
// and its page is solved with it, so undo takes it back. Main thread.
class Lessons {
 public:
  // `share` is given all of them whenever they change.
  using Share = std::function<void(std::shared_ptr<const LearnedCells>)>;
  Lessons(std::filesystem::path file, Clerk& clerk, Share share)
      : file_(std::move(file)), clerk_(clerk), share_(std::move(share)) {}

  // If this throws, the file is left alone until forget() is called.
  void load();
  void forget();
  [[nodiscard]] std::size_t count() const { return stored_.size() + standing_.size(); }

  // Notes what a cell looked like when the user gave it that value.
  void note(int page_id, const PageReading& reading, Cell cell, int given);
  // Call when that page's corrections or reading have changed. Shares and saves the lessons, if they change
  // too.
  void follow(int page_id, const PageReading& reading, const Document& document);

 private:
  struct Correction {
    int page_id = 0;
    Cell cell = 0;
    int given = 0;

    auto operator<=>(const Correction&) const = default;
  };

  void share_and_save();

  std::filesystem::path file_;
  Clerk& clerk_;
  Share share_;
  bool may_save_ = false;
  LearnedCells stored_;  // from earlier runs
  std::map<Correction, LearnedCell> noted_;
  std::vector<Correction> standing_;
};

}  // namespace lens::ui
