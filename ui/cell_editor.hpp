#pragma once

#include <filesystem>

#include "runtime/live_runner.hpp"

namespace lens::ui {

// The user's corrections: the selected cell, undo, and the digits learned from them. Main thread.
// The methods that change anything throw std::runtime_error if the learned digits cannot be saved; the
// correction itself has been made by then.
class CellEditor {
 public:
  struct Selection {
    int page_id = 0;
    int cell = 0;
  };

  CellEditor(LiveRunner& runner, std::filesystem::path learned_file)
      : runner_(runner), file_(std::move(learned_file)) {}

  // If this throws, the file is left alone until forget_learned() is called.
  void load_learned();
  void forget_learned();
  [[nodiscard]] std::size_t learned_count() const { return stored_.size() + fresh_.size(); }

  void select(Selection selection);
  void deselect() { selection_.reset(); }
  [[nodiscard]] const std::optional<Selection>& selection() const { return selection_; }
  void move_selection(cv::Point step, int size);

  // Makes `given` (0 for none) the selected cell's given. `reading` is that of its page.
  void correct(int given, const PageReading& reading);
  // Takes back the last correction of that page.
  void undo(int page_id);
  [[nodiscard]] bool can_undo(int page_id) const;

 private:
  using Place = std::pair<int, int>;  // page id and cell
  struct Edit {
    Place place;
    std::optional<int> given;  // none for no correction
    cv::Mat crop;

    [[nodiscard]] int page_id() const { return place.first; }
  };

  void apply(const Edit& edit);
  LearnedCells share_learned();

  LiveRunner& runner_;
  std::filesystem::path file_;
  bool may_save_ = false;
  LearnedCells stored_;                 // from earlier runs
  std::map<Place, LearnedCell> fresh_;  // from this one, so that undo can unlearn them
  std::map<int, Corrections> corrections_;
  std::vector<Edit> history_;  // what each edit replaced
  std::optional<Selection> selection_;
};

}  // namespace lens::ui
