#include <algorithm>

#include "coach/techniques/choose.hpp"
#include "coach/techniques/techniques.hpp"

// Four cells that hold two values crosswise could swap them, so a puzzle with one solution has none.
namespace lens::coach {
namespace {

class Rectangle {
 public:
  // `corners` go round, so that corners[i ^ 2] is opposite corners[i].
  Rectangle(const Position& position, Findings& findings, const std::array<int, 4>& corners, ValueSet pair)
      : position_(position), findings_(findings), corners_(corners), pair_(pair) {
    for (const int cell : corners) {
      cells_.add(cell);
      if ((position.candidates(cell) & ~pair) != 0) roof_.add(cell);
    }
    extras_ = position.candidates(roof_) & ~pair;
  }

  void search() {
    if (!roof_.any()) return;
    if (!roof_.several()) return add_single_roof();
    if (!has_several(extras_)) add_single_extra();
    if (!cells_.within(position_.open())) return;
    for (const HouseCells& house : position_.houses()) {
      if (roof_.count() != 2 || !roof_.within(house.cells)) continue;
      add_subset(house);
      for_each_value(pair_, [&](int value) { add_locked_value(house, value); });
    }
    for_each_value(pair_, [&](int value) { add_crosswise(value); });
    for (int corner = 0; corner < 4; ++corner) {
      for_each_value(pair_, [&](int value) { add_hidden(corner, value); });
    }
  }

 private:
  [[nodiscard]] Deduction start(std::string_view type, float rating = 4.5F) const {
    const bool avoidable = !cells_.within(position_.open());
    Deduction step(position_,
                   fmt::format("{} Rectangle{}",
                               type.empty() ? "Hidden"
                               : avoidable  ? "Avoidable"
                                            : "Unique",
                               type),
                   rating, roof_.count());
    step.show_whole(cells_);
    step.cited.rectangle = cells_.list();
    return step;
  }

  void finish(Deduction step, const std::string& argument) const {
    if (step.eliminations.empty()) return;
    step.look_around(cells_);
    step.tell(
        "If {} held only {}, the two could be swapped and the puzzle would have two solutions. {}, so {}.",
        names_of(position_, cells_), digits_of(position_, pair_), argument, step.outcome());
    findings_.add(std::move(step));
  }

  [[nodiscard]] bool is_locked(const HouseCells& house, int value) const {
    return (house.cells & position_.places(value)).within(cells_);
  }

  void add_single_roof() const {
    Deduction step = start(" Type 1");
    step.strike(roof_, pair_);
    finish(std::move(step), fmt::format("Only {} can prevent that", names_of(position_, roof_)));
  }

  void add_single_extra() const {
    const bool side_by_side = roof_.count() == 2 && position_.house_holding(roof_) != nullptr;
    Deduction step = start(side_by_side ? " Type 2" : " Type 5");
    step.strike(position_.seeing_all(roof_), extras_);
    finish(std::move(step), fmt::format("To prevent that, {} must be {}", names_of(position_, roof_, "or"),
                                        digits_of(position_, extras_)));
  }

  // The two roof cells act as one cell with the extra candidates, in a naked subset.
  void add_subset(const HouseCells& house) const {
    Position::HouseMasks masks = position_.candidates_in(house);
    for (int i = 0; i < position_.size(); ++i)
      masks[i] = roof_.has(house.list[i]) || masks[i] == 0 ? 0 : masks[i] | extras_;
    for (int count = 1; count <= 3; ++count) {
      choose(masks, count, count + 1, [&](std::uint32_t chosen, ValueSet values) {
        const Cells partners = house.cells_at(chosen);
        Deduction step = start(" Type 3", static_cast<float>(44 + count) / 10);
        step.show_whole(partners);
        step.strike(house.cells - partners - roof_, values);
        finish(std::move(step),
               fmt::format("To prevent that, {} must be {}, and with {} it uses up {} in {}",
                           names_of(position_, roof_, "or"), digits_of(position_, extras_, "or"),
                           names_of(position_, partners), digits_of(position_, values), house.name));
      });
    }
  }

  // The line of that type through a corner and its neighbour.
  [[nodiscard]] const HouseCells& line_of(int corner, House::Type type) const {
    const Cells ends =
        Cells::of({corners_[corner], corners_[type == House::Type::kRow ? corner ^ 1 : 3 - corner]});
    return *std::ranges::find_if(position_.houses(),
                                 [&](const HouseCells& house) { return ends.within(house.cells); });
  }

  // The roof cells are opposite, and `value` is in both of them or in neither.
  void add_crosswise(int value) const {
    const int first = roof_.has(corners_[0]) ? 0 : 1;
    if (roof_ != Cells::of({corners_[first], corners_[first + 2]})) return;
    for (const House::Type type : {House::Type::kRow, House::Type::kColumn}) {
      const std::vector lines = {&line_of(0, type), &line_of(2, type)};
      if (!is_locked(*lines[0], value) || !is_locked(*lines[1], value)) continue;
      Deduction step = start(" Type 6", 4.6F);
      for (const HouseCells* line : lines) step.show_places(*line, just(value));
      step.strike(roof_, just(value));
      finish(
          std::move(step),
          fmt::format("In {}, the {} fits only in those cells, and having it in {} would force that pattern",
                      names_of(lines), digit_of(position_, value), names_of(position_, roof_, "or")));
    }
  }

  void add_locked_value(const HouseCells& house, int value) const {
    if (!is_locked(house, value) || !(house.cells & cells_).within(roof_)) return;
    Deduction step = start(" Type 4");
    step.show_places(house, just(value));
    step.strike(roof_, pair_ & ~just(value));
    finish(std::move(step),
           fmt::format("The {} of {} is in {}, and the other of those must prevent it",
                       digit_of(position_, value), house.name, names_of(position_, roof_, "or")));
  }

  // A corner with just the pair, and the opposite one's row and column with `value` only in the rectangle.
  void add_hidden(int corner, int value) const {
    const int opposite = corners_[corner ^ 2];
    const HouseCells& row = line_of(corner ^ 2, House::Type::kRow);
    const HouseCells& column = line_of(corner ^ 2, House::Type::kColumn);
    if (roof_.has(corners_[corner]) || !is_locked(row, value) || !is_locked(column, value)) return;
    Deduction step = start("", 4.6F);
    step.show_places(row, just(value));
    step.show_places(column, just(value));
    const ValueSet other = pair_ & ~just(value);
    step.strike(Cells::of(opposite), other);
    finish(std::move(step),
           fmt::format("In {} and {}, the {} fits only in those cells, and {} in {} would force that pattern",
                       row.name, column.name, digit_of(position_, value), digits_of(position_, other),
                       name_of(position_, opposite)));
  }

  const Position& position_;
  Findings& findings_;
  std::array<int, 4> corners_;
  ValueSet pair_;
  Cells cells_;
  Cells roof_;  // the corners with further candidates
  ValueSet extras_ = 0;
};

// A corner that the player has filled counts, as the swap would still give a second solution; a given does
// not.
void search_rectangle(const Position& position, Findings& findings, const std::array<int, 4>& corners) {
  std::array<ValueSet, 4> options{};
  for (int i = 0; i < 4; ++i) {
    const int value = position.board()[corners[i]];
    options[i] = value == 0 ? position.candidates(corners[i]) : just(value);
  }
  const ValueSet falling = options[0] & options[2];
  const ValueSet rising = options[1] & options[3];
  if (falling == 0 || rising == 0) return;
  if (std::ranges::all_of(options, [](ValueSet values) { return std::popcount(values) > 2; })) return;
  if (!position.allows_swap(Cells::of({corners[0], corners[2]}), Cells::of({corners[1], corners[3]}))) return;
  for_each_value(falling, [&](int first) {
    for_each_value(rising & ~just(first), [&](int second) {
      const ValueSet pair = just(first) | just(second);
      const bool met_before = second < first && (falling & rising & pair) == pair;
      const bool has_floor =
          std::ranges::any_of(options, [&](ValueSet values) { return (values & ~pair) == 0; });
      if (!met_before && has_floor && findings.wants(4.5F))
        Rectangle(position, findings, corners, pair).search();
    });
  });
}

// The rectangles whose first corner is in the first of `rows`.
void search_from(const Position& position, Findings& findings, std::span<const HouseCells> rows, int left) {
  for (int right = left + 1; right < position.size(); ++right) {
    for (const HouseCells& below : rows.subspan(1)) {
      const std::array corners = {rows[0].list[left], rows[0].list[right], below.list[right],
                                  below.list[left]};
      if (std::ranges::none_of(corners, [&](Cell cell) { return position.givens().has(cell); }))
        search_rectangle(position, findings, corners);
    }
  }
}

}  // namespace

void find_unique_rectangles(const Position& position, Findings& findings) {
  const int size = position.size();
  for (std::size_t grid = 0; grid < position.shape().grids().size(); ++grid) {
    const auto rows = std::span(position.houses()).subspan(2 * size * grid, size);
    for (int top = 0; top < size; ++top) {
      for (int left = 0; left < size; ++left) {
        if (!position.givens().has(rows[top].list[left]))
          search_from(position, findings, rows.subspan(top), left);
      }
    }
  }
}

}  // namespace lens::coach
