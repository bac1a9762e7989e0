#pragma once

#include <filesystem>

#include "runtime/live_runner.hpp"

namespace lens::ui {

// A page's corrections at one point of its history.
struct Edits {
  Corrections corrections;
  std::map<int, LearnedCell> learned;  // by cell
  Board entries_as_read;               // each corrected entry as it was read at the time
};

// Each page's corrections, with undo, and the digits learned from them. It passes every change on to the
// runner. Main thread. The methods that change anything throw std::runtime_error if the learned digits cannot
// be saved; the correction itself has been made by then.
class EditHistory {
 public:
  EditHistory(LiveRunner& runner, std::filesystem::path learned_file)
      : runner_(runner), file_(std::move(learned_file)) {}

  // If this throws, the file is left alone until forget_learned() is called.
  void load_learned();
  void forget_learned();
  [[nodiscard]] std::size_t learned_count() const;

  // A page's history starts with the corrections that `reading` came with.
  const Edits& present(int page_id, const PageReading& reading);
  // With `amends` it joins the page's last edit, and is undone with it.
  void commit(int page_id, Edits edits, bool amends);
  void undo(int page_id);
  [[nodiscard]] bool can_undo(int page_id) const;

 private:
  void publish(int page_id, const Edits& before);
  LearnedCells share_learned();

  LiveRunner& runner_;
  std::filesystem::path file_;
  bool may_save_ = false;
  LearnedCells stored_;                      // from earlier runs
  std::map<int, std::vector<Edits>> pages_;  // by page id, oldest first
};

}  // namespace lens::ui
