#pragma once

#include "runtime/errand.hpp"
#include "runtime/settings_file.hpp"
#include "ui/model/library_access.hpp"
#include "ui/model/library_rows.hpp"

namespace lens::ui {

// What the home screen offers, and the puzzles that it makes. Main thread; they are made on another.
class Home {
 public:
  // From the top. The three between kDaily and kStart are choices.
  enum class Item {
    kContinue,
    kDaily,
    kRules,
    kSize,
    kDifficulty,
    kStart,
    kEmptyBoard,
    kCamera,
    kOpen,
    kPaste,
    kLibrary
  };

  Home(Settings& settings, LibraryAccess& library, Notices& notices)
      : settings_(settings), library_(library), notices_(notices) {}

  // Call when it is shown. `has_board` is whether a puzzle of the user's is on the board.
  void enter(bool has_board);
  [[nodiscard]] bool can_continue() const { return has_board_ || unfinished_; }
  // The library's last puzzle that is not finished.
  [[nodiscard]] const std::optional<LibraryRow>& unfinished() const { return unfinished_; }

  [[nodiscard]] Item focus() const {
    return focus_.value_or(can_continue() ? Item::kContinue : Item::kDaily);
  }
  void move_focus(int step);
  // To the next or the previous value of a choice. On a button it moves the focus.
  void turn(Item item, int step);
  [[nodiscard]] std::string value_of(Item choice) const;

  void make_chosen();
  void make_daily();
  [[nodiscard]] bool is_making() const { return is_making_; }
  // Call regularly. Each puzzle is given once.
  std::optional<StatedPuzzle> take_made();

 private:
  void make(const std::string& rules, int size, const std::string& difficulty, std::uint32_t seed,
            std::string title);

  Settings& settings_;
  LibraryAccess& library_;
  Notices& notices_;
  bool has_board_ = false;
  std::optional<LibraryRow> unfinished_;
  std::optional<Item> focus_;  // none until the user moves it
  bool is_making_ = false;
  std::string wanted_difficulty_;
  Errand<std::pair<StatedPuzzle, float>> making_;  // with its rating
};

// Everyone gets the same on one date.
struct DailyPuzzle {
  std::string rules;
  std::string difficulty;
  std::uint32_t seed = 0;
  std::string title;
};

DailyPuzzle daily_puzzle(const std::tm& date);

// Such as "Thermometer", for a value of Settings::new_rules.
std::string rules_title(const std::string& rules);

}  // namespace lens::ui
