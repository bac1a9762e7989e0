#pragma once

#include <map>
#include <memory>
#include <optional>

#include "judge/verdict.hpp"
#include "read/digits/pooled_odds.hpp"
#include "read/marks/rule_clues.hpp"

#include "vision/cells/print_style.hpp"
#include "vision/identify/signature.hpp"

namespace lens {

// The user's word on a page.
struct Corrections {
  std::map<int, int> givens;     // cell -> its given, or 0 for none
  std::map<int, int> entries;    // cell -> what the player wrote there, or 0 for nothing
  std::optional<Layout> layout;  // in place of the one that was read; its regions may be uneven
  bool typed = false;            // the page was printed from text, upright, and the above cover all of it

  bool operator==(const Corrections&) const = default;
  [[nodiscard]] bool empty() const { return *this == Corrections{}; }
};

struct CellReading {
  PooledOdds content;
  cv::Mat crop;  // from its best view; empty if it was never in view
  float crop_quality = 0;
  CellColours colours;  // in that view
};

// How the last view of a page was taken: the grounds for advice.
struct ViewConditions {
  float cell_px = 0;
  float paper = 0;     // grey level
  float contrast = 0;  // grey levels
  float sharpness = 0;
  std::vector<int> out_of_view;
  std::vector<int> glaring;
  std::vector<int> covered;

  // Whether a digit in this cell could be hidden behind a finger or under glare.
  [[nodiscard]] bool hides(int cell) const {
    return std::ranges::binary_search(covered, cell) || std::ranges::binary_search(glaring, cell);
  }
};

// Why the rules of a page are not known.
enum class Obstacle { kNone, kUnevenRegions, kForeignSymbols, kForeignMarks };

// All that is known about one page. Never changed once shared; each job makes a new one.
struct PageReading {
  std::shared_ptr<const Rules> rules;  // as read, or as corrected
  Verdict verdict;
  Obstacle obstacle = Obstacle::kNone;
  std::string reason;          // unless solved: why, and what would help
  Board entries;               // the player's digits
  Board entries_as_read;       // the same before the user's corrections
  std::vector<int> illegible;  // cells with an entry that cannot be read; 0 in `entries`
  std::vector<int> mistakes;
  std::vector<int> inked;        // cells that show a full-size symbol, whatever the user has said of them
  std::vector<int> app_entries;  // in order: the player's digits that an app set in type
  Corrections corrections;

  std::vector<CellReading> cells;
  int views = 0;
  float best_view_quality = 0;
  ViewConditions conditions;
  RuleClues clues;
  PageSignature signature;

  PrintStyle print;
  cv::Point2f print_line_widths;  // in the view that `print` is from
  bool light_ink = false;

  [[nodiscard]] bool solved() const { return verdict.status == Status::kSolved; }

  // A clear verdict that has held over several views needs another only if the page changes.
  [[nodiscard]] bool is_settled() const {
    constexpr int kViewsToSettle = 6;
    const bool is_clear = verdict.status != Status::kUncertain && obstacle != Obstacle::kUnevenRegions;
    return solved() || (is_clear && views >= kViewsToSettle);
  }
};

// One character per cell: '.' for no entry, and '?' for one that cannot be read.
inline std::string entries_text(const PageReading& reading) {
  std::string text = to_text(reading.entries, reading.rules->alphabet);
  for (const int cell : reading.illegible) text[cell] = '?';
  return text;
}

using SharedReading = std::shared_ptr<const PageReading>;

}  // namespace lens
