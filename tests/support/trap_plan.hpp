#pragma once

#include "puzzle/puzzle.hpp"
#include "synth/dice.hpp"

// What is on a variant trap's page, before it is a picture. Lengths are in cells, from the grid's corner.
namespace lens::test {

// Something that hides part of the page. It reaches `tip`, and the rest of it lies in the direction `away`.
struct Cover {
  enum class Type { kGlare, kThumb, kEdge };
  // The printed digit nearest to `tip` that has this value moves the tip, as only the printer knows where it
  // stands.
  struct Digit {
    int value = 0;
    float past_middle = 0;  // how far the cover reaches, in heights of the digit
  };

  Type type = Type::kGlare;
  cv::Point2f tip;
  cv::Point2f away{-1, 0};
  float radius = 0.5F;
  float length = 0;  // of glare, between its round ends
  std::optional<Digit> digit;

  // Negative inside.
  [[nodiscard]] float distance_to(cv::Point2f point) const;
};

struct LegendRow {
  Rule sample;  // drawn as the swatch
  std::string text;
};

enum class CaptionPlace { kUnder, kBeside, kFar };

struct TrapPlan {
  std::string family;
  std::string detail;
  Puzzle printed;
  Board solution;
  Board bait;

  std::string heading;  // empty for a mere number
  std::string caption;
  CaptionPlace caption_place = CaptionPlace::kUnder;
  std::vector<LegendRow> legend;
  std::string next_heading;  // of another puzzle, which starts below
  bool is_dark = false;      // so that what the rules draw in black is white
  std::optional<Cover> cover;
};

// Successive turns go through the families, and through the clues that can be hidden.
TrapPlan plan_worded_trap(std::size_t turn, bool is_control, synth::Dice& dice);
TrapPlan plan_hidden_trap(std::size_t turn, bool is_control, synth::Dice& dice);

// A screenshot or a careful photo, in BGR.
cv::Mat picture_of(const TrapPlan& plan, synth::Dice& dice);

}  // namespace lens::test
