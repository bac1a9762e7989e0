// What is drawn between cells and beside the grid.

#include "puzzle/rules/toolkit.hpp"
#include "read/drawing/readers.hpp"

namespace lens {
namespace {

Marks marks_of_sign(int sign, cv::Point cell, int way, Colour tint) {
  constexpr float kDot = 0.27F;
  constexpr float kChevron = 0.14F;
  const cv::Point2f step = kWays[way];
  const Spot centre = spot_in(cell, step / 2);
  switch (sign) {
    case kNoSign:
      return {};
    case kWhiteDotSign:
    case kBlackDotSign:
      return {mark::Disc{centre, kDot, sign == kWhiteDotSign ? kWhite : kBlack, kBlack}};
    case kXSign:
    case kVSign:
      return {mark::Label{centre, sign == kXSign ? "X" : "V", 0.34F, kBlack}};
    case kLessSign:
    case kGreaterSign: {
      const cv::Point towards = kWays[way] * (sign == kGreaterSign ? 1 : -1);
      return {chevron(spot_in(cell, step / 2 + cv::Point2f(towards) * (kChevron / 2)), {towards.y, towards.x},
                      kChevron)};
    }
    case kBarSign:
      return {mark::Box{centre, 0.55F, 0.14F, kWhite, kBlack, mark::kHairline, way == 0 ? 90.0F : 0}};
    case kBarredLessSign:
    case kBarredGreaterSign:
      return {marks_of_sign(kBarSign, cell, way, tint)[0],
              marks_of_sign(sign == kBarredLessSign ? kLessSign : kGreaterSign, cell, way, tint)[0]};
    case kTintedDotSign:
      return {mark::Disc{centre, kDot, tint, kBlack}};
    default:
      return {mark::Box{centre, kDot, kDot, kClueGrey, kBlack}};
  }
}

int likeliest_sign(const MarkScores& scores, int way) {
  const auto logits = scores.signs.row(way);
  return static_cast<int>(std::ranges::max_element(logits.val) - logits.val);
}

// Between a cell and the one below it, a V and an inequality look alike. The page's other signs tell which it
// has: the result is the other one, or kNoSign.
BorderSign lookalike_to_doubt(const MarkMap& map) {
  int letters = 0;
  int inequalities = 0;
  for (const cv::Point cell : map.inner_cells()) {
    for (int way = 0; way < kBorderWays; ++way) {
      const int sign = likeliest_sign(map.at(cell), way);
      letters += static_cast<int>(sign == kXSign || (sign == kVSign && way == 0));
      inequalities += static_cast<int>(sign == kLessSign || (sign == kGreaterSign && way == 0));
    }
  }
  if ((letters == 0) == (inequalities == 0)) return kNoSign;
  return letters == 0 ? kVSign : kGreaterSign;
}

// The options for a clue with digits: each spelling as `draw` makes it, or nothing.
template <typename Draw>
std::vector<MarkChoice::Option> spelled_options(const std::vector<Glyph>& glyphs, float presence,
                                                float max_cost, Draw draw) {
  std::vector<MarkChoice::Option> options = {{{}, std::max(presence, 0.0F)}};
  for (const auto& [digits, cost] : spellings_of(glyphs, max_cost)) {
    if (Marks marks = draw(digits); !marks.empty())
      options.push_back({std::move(marks), cost + std::max(-presence, 0.0F)});
  }
  // Something is there that cannot be read.
  if (options.size() == 1) options.push_back({draw("?"), std::max(-presence, 0.0F)});
  return options;
}

// A dot as it is, or with the number that it holds.
std::vector<MarkChoice::Option> dot_options(const DrawnClues& clues, cv::Point cell, int way,
                                            const mark::Disc& dot, float max_cost) {
  constexpr float kReach = 0.17F;  // in cells
  if (!clues.borders[way].contains({cell.y, cell.x})) return {{{dot}}};
  std::vector<Glyph> glyphs = glyphs_at(clues.borders[way], cell);
  std::erase_if(glyphs, [&](const Glyph& glyph) {
    return cv::norm(glyph.centre - cv::Point2f(dot.centre.x, dot.centre.y)) > kReach;
  });
  std::ranges::sort(glyphs, {}, [](const Glyph& glyph) { return glyph.centre.x; });
  const auto draw = [&](const std::string& digits) {
    if (digits.size() > 2 || digits[0] == '0') return Marks();
    return Marks{mark::Label{dot.centre, digits, 0.22F, dot.fill == kWhite ? kBlack : kWhite}};
  };
  std::vector<MarkChoice::Option> options =
      spelled_options(glyphs, clues.map.flag(cell, kBorderNumberFlags + way), max_cost, draw);
  for (MarkChoice::Option& option : options) option.marks.insert(option.marks.begin(), dot);
  return options;
}

// The frame or the small arrow that comes with a number in the margin.
Marks trimmings_of(const MarkMap& map, cv::Point cell) {
  Marks marks;
  if (map.flag(cell, kRingFlag) > 0)
    marks.emplace_back(mark::Disc{spot_in(cell), 0.8F, kTransparent, kBlack});
  if (map.flag(cell, kFrameFlag) > 0)
    marks.emplace_back(mark::Box{spot_in(cell), 0.7F, 0.76F, kTransparent, kBlack});
  for (const int way : {2, 3, 6, 7}) {
    const cv::Point2f step = kWays[way];
    if (map.flag(cell, kPointerFlags + way) > 0 && map.is_inside(cell + kWays[way]))
      marks.emplace_back(
          mark::Stroke{{spot_in(cell, step * 0.24F), spot_in(cell, step * 0.44F)}, kBlack, 0.03F, true});
  }
  return marks;
}

std::vector<Glyph> glyphs_in_margin(const DrawnClues& clues, cv::Point cell) {
  return glyphs_within(glyphs_at(clues.margins, cell), cell);
}

// Numbers that count along a side name the rows or the columns.
bool has_coordinates(const DrawnClues& clues, cv::Point first, cv::Point along) {
  const int size = clues.map.size();
  int in_order = 0;
  for (int index = 0; index < size; ++index) {
    const std::vector<Spelling> spellings = spellings_of(glyphs_in_margin(clues, first + along * index), 0);
    in_order += static_cast<int>(!spellings.empty() && spellings[0].digits == std::to_string(index + 1));
  }
  // On a small grid, clues could be nearly in order by chance.
  return in_order >= (size > 6 ? size - 1 : size) && size > 4;
}

}  // namespace

void read_border_signs(const DrawnClues& clues, const DrawingOptions& options,
                       std::vector<MarkChoice>& choices) {
  const MarkMap& map = clues.map;
  Palette palette(options);
  const BorderSign doubted = lookalike_to_doubt(map);
  for (const cv::Point cell : map.inner_cells()) {
    for (int way = 0; way < kBorderWays; ++way) {
      if (!map.is_inside(cell + kWays[way])) continue;
      auto logits = map.at(cell).signs.row(way);
      if (way == 1 && doubted != kNoSign) {
        float& likelier = logits(doubted == kVSign ? kGreaterSign : kVSign);
        likelier = std::max(likelier, logits(doubted));
        logits(doubted) -= options.odd_sign_cost;
      }
      std::vector<MarkChoice::Option> signs;
      // Only a dot that is seen has a colour to speak of.
      const Colour tint = likeliest_sign(map.at(cell), way) == kTintedDotSign
                              ? palette.snap(map.at(cell).sign_colours[way])
                              : Colour{140, 140, 140};
      for (int sign = 0; sign < kSignCount; ++sign) {
        const Marks marks = marks_of_sign(sign, cell, way, tint);
        if (sign != kWhiteDotSign && sign != kBlackDotSign) {
          signs.push_back({marks, -logits(sign)});
          continue;
        }
        for (const MarkChoice::Option& dot :
             dot_options(clues, cell, way, std::get<mark::Disc>(marks[0]), options.max_cost))
          signs.push_back({dot.marks, dot.cost - logits(sign)});
      }
      add_choice(std::move(signs), map.index_of(cell), options.max_cost, choices);
    }
  }
}

void read_corner_circles(const DrawnClues& clues, const DrawingOptions& options,
                         std::vector<MarkChoice>& choices) {
  constexpr float kRadius = 0.31F;
  for (const cv::Point cell : clues.map.inner_cells()) {
    const cv::Point corner = cell + cv::Point(1, 1);
    if (!clues.map.is_inside(corner) || !clues.corners.contains({cell.y, cell.x})) continue;
    std::vector<Glyph> glyphs = glyphs_at(clues.corners, cell);
    std::erase_if(glyphs,
                  [&](const Glyph& glyph) { return cv::norm(glyph.centre - cv::Point2f(corner)) > kRadius; });
    const auto draw = [&](std::string digits) {
      if (digits.size() > 4 || digits.find('0') != std::string::npos) return Marks();
      std::ranges::sort(digits);
      const Spot centre = spot_in(cell, {0.5F, 0.5F});
      return Marks{mark::Disc{centre, 2 * kRadius, kWhite, kBlack},
                   mark::Label{centre, digits, 0.24F, kBlack}};
    };
    add_choice(spelled_options(glyphs, clues.map.flag(cell, kCornerCircleFlag), options.max_cost, draw),
               clues.map.index_of(cell), options.max_cost, choices);
  }
}

void read_outside_numbers(const DrawnClues& clues, const DrawingOptions& options,
                          std::vector<MarkChoice>& choices) {
  const MarkMap& map = clues.map;
  // The other side then has numbers too, or letters that may pass for them.
  const bool is_named = has_coordinates(clues, {0, -1}, {1, 0}) || has_coordinates(clues, {-1, 0}, {0, 1});
  for (const cv::Point cell : map.all_cells()) {
    if (!clues.margins.contains({cell.y, cell.x}) || (is_named && std::min(cell.x, cell.y) < 0)) continue;
    const std::vector<Glyph> glyphs = glyphs_in_margin(clues, cell);
    const auto draw = [&](const std::string& digits) {
      if (digits.size() > 2 || (digits.size() == 2 && digits[0] == '0')) return Marks();
      Marks marks = trimmings_of(map, cell);
      marks.emplace_back(mark::Label{spot_in(cell), digits, 0.5F, kBlack});
      return marks;
    };
    add_choice(spelled_options(glyphs, map.flag(cell, kNumberFlag), options.max_cost, draw),
               map.index_of(map.nearest_inside(cell)), options.max_cost, choices);
  }
  // Fewer could be the puzzle's number, or a part of its heading.
  constexpr std::size_t kFewestOuterNumbers = 3;
  if (is_named || clues.outer_rings.size() < kFewestOuterNumbers) return;
  for (const auto& [place, glyphs] : clues.outer_rings) {
    const cv::Point cell(place.column, place.row);
    const auto draw = [&](const std::string& digits) {
      return Marks{mark::Label{spot_in(cell), digits, 0.5F, kBlack}};
    };
    add_choice(spelled_options(glyphs, 2 * options.max_cost, options.max_cost, draw),
               map.index_of(map.nearest_inside(cell)), options.max_cost, choices);
  }
}

}  // namespace lens
