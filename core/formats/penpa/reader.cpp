#include <algorithm>
#include <set>

#include "formats/digit_range.hpp"
#include "formats/drawn_grid.hpp"
#include "formats/drawn_shape.hpp"
#include "formats/link_notes.hpp"
#include "formats/penpa/drawing.hpp"
#include "formats/penpa/packing.hpp"
#include "formats/penpa/penpa.hpp"
#include "formats/text_lines.hpp"
#include "puzzle/partition.hpp"

namespace lens {
namespace penpa {
namespace {

enum Line { kHeader = 0, kSettersLayer = 3, kPlayersLayer = 4, kCells = 5, kHasColours = 13, kColours = 14 };
enum Field {
  kType = 0,
  kColumns,
  kRows,
  kDegrees = 4,
  kMirrorX,
  kMirrorY,
  kTitle = 15,
  kAuthor,
  kRules = 18
};

// The header's own escapes stand for these four, and no others.
std::string unescaped(std::string_view field) {
  constexpr std::string_view kCodes = "CDEF";
  constexpr std::string_view kSigns = ",\n&=";
  std::string text;
  for (std::size_t at = 0; at < field.size(); ++at) {
    const bool is_escape = field.substr(at).starts_with("%2") && at + 2 < field.size() &&
                           kCodes.find(field[at + 2]) != std::string_view::npos;
    text += is_escape ? kSigns[kCodes.find(field[at += 2])] : field[at];
  }
  return text;
}

Heading read_heading(const std::vector<std::string_view>& header) {
  Heading heading;
  for (const std::size_t field : {kTitle, kAuthor}) {
    if (const auto note = note_in(field < header.size() ? unescaped(header[field]) : ""))
      add_to_heading(*note, heading);
  }
  if (kRules < header.size()) heading.rules_text = unescaped(header[kRules]);
  return heading;
}

Place read_extent(const std::vector<std::string_view>& header) {
  constexpr int kLargestCanvas = 100;
  if (header.size() <= kMirrorY || (header[kType] != "square" && header[kType] != "sudoku"))
    throw std::runtime_error("only Penpa+ grids of square cells are read");
  if (header[kDegrees] != "0" || header[kMirrorX] != "1" || header[kMirrorY] != "1")
    throw std::runtime_error("its canvas is turned or mirrored, which is not read");
  const Place extent{whole_number(header[kRows]).value_or(0), whole_number(header[kColumns]).value_or(0)};
  if (std::min(extent.row, extent.column) < 1 || std::max(extent.row, extent.column) > kLargestCanvas)
    throw std::runtime_error("its canvas must have 1 to 100 rows and columns");
  return extent + Place{4, 4};
}

// `steps` go from the number of each cell to that of the next.
void place_puzzle(const Json& steps, Page& page) {
  std::set<Place> places;
  int point = 0;
  for (const Json& step : steps) {
    point += step.is_number() ? static_cast<int>(std::clamp(step.get<double>(), -1e5, 1e5)) : 0;
    places.insert(place_at(page.spot_of(point)));
  }
  if (places.empty()) throw std::runtime_error("it has no cells");
  page.origin = {places.begin()->row, std::ranges::min(places, {}, &Place::column).column};
  std::vector<Place> own;
  own.reserve(places.size());
  for (const Place place : places) own.push_back(place - page.origin);
  page.shape = Shape::with_cells(1, own, std::vector(own.size(), Shape::kNoRegion));
  std::set<std::vector<Cell>> parted;
  for (const auto& [key, style] : page.part("lineE").items()) {
    const std::vector<Spot> ends = page.spots_of(key);
    if (ends.size() == 2 && is_heavy(style))
      parted.insert(cells_meeting_at(page.shape, {(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2}));
  }
  const auto is_wall = [&](Border border) { return parted.contains({border.first, border.second}); };
  page.shape = drawn_shape(own, connected_parts(page.shape, is_wall));
}

// A number is its text, its colour and its size. One that is not a digit of the grid is only drawn.
void read_numbers(const Page& page, StatedPuzzle& stated) {
  for (const auto& [key, number] : page.part("number").items()) {
    const Spot spot = page.spots_of(key).at(0);
    const std::optional<Cell> cell = page.cell_centred_on(spot);
    std::string text = text_at(number, 0);
    const int size = number_at(number, 2);
    for (int value = 1; size == 7 && value <= 9; ++value)
      text += number_at(number[0], value - 1) == 1 ? std::to_string(value) : "";
    const int value = value_labelled(text, stated.puzzle.layout);
    const bool is_full_size = size == 1 || size == 10;
    if (cell && is_full_size && value != 0) {
      stated.puzzle.givens[*cell] = value;
    } else if (!text.empty()) {
      if (cell && is_full_size) stated.unknown_keys.push_back("the given " + text.substr(0, 10));
      const Colour colour = number_at(number, 1) == 4 ? kWhite : kBlack;
      stated.drawing.emplace_back(mark::Label{spot, text,
                                              is_full_size ? 0.6F
                                              : size == 6  ? 0.4F
                                                           : 0.27F,
                                              colour});
    }
  }
}

// The digits that the player has to place, by point. Empty if one lies outside the grid.
Board read_answer(const Page& page, const Layout& layout,
                  const std::vector<std::pair<std::string, std::string>>& digits) {
  Board answer(page.shape.cell_count());
  for (const auto& [point, digit] : digits) {
    const std::optional<Cell> cell = page.cell_centred_on(page.spots_of(point).at(0));
    const int value = value_labelled(digit, layout);
    if (!cell || value == 0) return {};
    answer[*cell] = value;
  }
  return answer;
}

// From the link's answer, or in a link for editing from the player's layer.
Board read_solution(const Page& page, std::string_view answer, std::string_view players_layer,
                    const Puzzle& puzzle) {
  constexpr std::size_t kNumbers = 4;
  std::vector<std::pair<std::string, std::string>> digits;
  if (!answer.empty()) {
    const Json lists = parse_untrusted_json(inflated(answer));
    for (std::size_t at = 0; lists.is_array() && lists.size() > kNumbers && at < lists[kNumbers].size();
         ++at) {
      const std::string item = text_at(lists[kNumbers], at);
      const std::vector<std::string_view> parts = split(item, ",");
      if (parts.size() == 2) digits.emplace_back(parts[0], parts[1]);
    }
  } else if (players_layer.starts_with('{')) {
    const Page players{.layer = expanded(players_layer)};
    for (const auto& [key, number] : players.part("number").items())
      digits.emplace_back(key, text_at(number, 0));
  }
  Board solution = read_answer(page, puzzle.layout, digits);
  for (std::size_t cell = 0; cell < solution.size(); ++cell)
    solution[cell] = std::max(solution[cell], puzzle.givens[cell]);
  return digits.empty() || std::ranges::count(solution, 0) > 0 ? Board() : solution;
}

}  // namespace
}  // namespace penpa

StatedPuzzle read_penpa(std::string_view puzzle, std::string_view answer) {
  using namespace penpa;
  const std::string text = inflated(puzzle);
  const std::vector<std::string_view> lines = split(text, "\n");
  if (lines.size() <= kCells) throw std::runtime_error("it holds no puzzle");
  const std::vector<std::string_view> header = split(lines[kHeader], ",");
  Page page{.extent = read_extent(header), .layer = expanded(lines[kSettersLayer])};
  if (lines.size() > kColours && lines[kHasColours] != "0" && lines[kColours].starts_with('{'))
    page.colours = expanded(lines[kColours]);
  place_puzzle(parse_untrusted_json(lines[kCells]), page);

  StatedPuzzle stated{.heading = read_heading(header), .names_rules = false};
  stated.puzzle = {with_its_digits(page.shape, stated.heading.rules_text, {}),
                   Board(page.shape.cell_count())};
  page.shape = stated.puzzle.layout.shape;
  add_lines(page, stated.drawing);
  add_symbols(page, stated.drawing, stated.unknown_keys);
  require_few_marks(stated.drawing);
  add_cages(page, stated.drawing);
  read_numbers(page, stated);
  require_few_marks(stated.drawing);
  stated.drawing = with_shading_gathered(std::move(stated.drawing), page.shape);
  stated.setters_solution = read_solution(page, answer, lines[kPlayersLayer], stated.puzzle);
  return stated;
}

}  // namespace lens
