#pragma once

#include <filesystem>

#include "read/digits/learned_digits.hpp"
#include "ui/model/documents.hpp"

namespace lens::ui {

// The digits that are learned from the user's corrections. One counts for as long as its correction stands,
// so undo takes it back. Main thread. Saving throws std::runtime_error if the file cannot be written.
class Lessons {
 public:
  // `share` is given all of them whenever they change.
  using Share = std::function<void(std::shared_ptr<const LearnedCells>)>;
  Lessons(std::filesystem::path file, Share share) : file_(std::move(file)), share_(std::move(share)) {}

  // If this throws, the file is left alone until forget() is called.
  void load();
  void forget();
  [[nodiscard]] std::size_t count() const { return stored_.size() + standing_.size(); }

  // Notes what a cell looked like when the user gave it that value.
  void note(int page_id, const PageReading& reading, Cell cell, int given);
  // Shares and saves them, if the corrections that stand have changed.
  void follow(const Documents& documents);

 private:
  struct Correction {
    int page_id = 0;
    Cell cell = 0;
    int given = 0;

    auto operator<=>(const Correction&) const = default;
  };

  LearnedCells share_all();

  std::filesystem::path file_;
  Share share_;
  bool may_save_ = false;
  LearnedCells stored_;  // from earlier runs
  std::map<Correction, LearnedCell> noted_;
  std::vector<Correction> standing_;
};

}  // namespace lens::ui
