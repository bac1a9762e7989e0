#include <algorithm>

#include "coach/techniques/choose.hpp"
#include "coach/techniques/techniques.hpp"

// Four cells that hold two values crosswise could swap them, so a puzzle with one solution has none.
namespace lens::coach {
namespace {

// The swap keeps a group or a cage's sum only if that holds equally many corners of each diagonal. This rules
// out rectangles over four boxes, and most that touch a diagonal, a window or a cage.
bool allows_swap(const Position& position, const Cells& falling, const Cells& rising) {
  const auto is_balanced = [&](const Cells& group) {
    return (group & falling).count() == (group & rising).count();
  };
  const auto beyond_lines = std::span(position.houses()).subspan(2 * position.size());
  return std::ranges::all_of(beyond_lines, is_balanced, &House::cells) &&
         std::ranges::all_of(position.partial_groups(), is_balanced);
}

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
    for (const House& house : position_.houses()) {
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
                   phrase("{} Rectangle{}", {type.empty() ? "Hidden"
                                             : avoidable  ? "Avoidable"
                                                          : "Unique",
                                             type}),
                   rating, roof_.count());
    step.show_whole(cells_);
    return step;
  }

  void finish(Deduction step, const std::string& argument) const {
    if (step.eliminations.empty()) return;
    step.look_around(cells_);
    step.tell(
        "If {} held only {}, the two could be swapped and the puzzle would have two solutions. {}, so {}.",
        {names_of(position_, cells_), digits_of(position_, pair_), argument});
    findings_.add(std::move(step));
  }

  [[nodiscard]] bool is_locked(const House& house, int value) const {
    return (house.cells & position_.places(value)).within(cells_);
  }

  void add_single_roof() const {
    Deduction step = start(" Type 1");
    step.strike(roof_, pair_);
    finish(std::move(step), phrase("Only {} can prevent that", {names_of(position_, roof_)}));
  }

  void add_single_extra() const {
    const bool side_by_side = roof_.count() == 2 && position_.house_holding(roof_) != nullptr;
    Deduction step = start(side_by_side ? " Type 2" : " Type 5");
    step.strike(position_.seeing_all(roof_), extras_);
    finish(std::move(step), phrase("To prevent that, {} must be {}",
                                   {names_of(position_, roof_, "or"), digits_of(position_, extras_)}));
  }

  // The two roof cells act as one cell with the extra candidates, in a naked subset.
  void add_subset(const House& house) const {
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
               phrase("To prevent that, {} must be {}, and with {} it uses up {} in {}",
                      {names_of(position_, roof_, "or"), digits_of(position_, extras_, "or"),
                       names_of(position_, partners), digits_of(position_, values), house.name}));
      });
    }
  }

  [[nodiscard]] const House& row_of(int cell) const { return position_.houses()[cell / position_.size()]; }
  [[nodiscard]] const House& column_of(int cell) const {
    return position_.houses()[position_.size() + cell % position_.size()];
  }

  // The roof cells are opposite, and `value` is in both of them or in neither.
  void add_crosswise(int value) const {
    const int first = roof_.has(corners_[0]) ? 0 : 1;
    if (roof_ != Cells::of({corners_[first], corners_[first + 2]})) return;
    for (const auto line_of : {&Rectangle::row_of, &Rectangle::column_of}) {
      const std::vector lines = {&(this->*line_of)(corners_[0]), &(this->*line_of)(corners_[2])};
      if (!is_locked(*lines[0], value) || !is_locked(*lines[1], value)) continue;
      Deduction step = start(" Type 6", 4.6F);
      for (const House* line : lines) step.show_places(*line, just(value));
      step.strike(roof_, just(value));
      finish(std::move(step),
             phrase("In {}, the {} fits only in those cells, and having it in {} would force that pattern",
                    {names_of(lines), digit_of(position_, value), names_of(position_, roof_, "or")}));
    }
  }

  void add_locked_value(const House& house, int value) const {
    if (!is_locked(house, value) || !(house.cells & cells_).within(roof_)) return;
    Deduction step = start(" Type 4");
    step.show_places(house, just(value));
    step.strike(roof_, pair_ & ~just(value));
    finish(std::move(step),
           phrase("The {} of {} is in {}, and the other of those must prevent it",
                  {digit_of(position_, value), house.name, names_of(position_, roof_, "or")}));
  }

  // A corner with just the pair, and the opposite one's row and column with `value` only in the rectangle.
  void add_hidden(int corner, int value) const {
    const int opposite = corners_[corner ^ 2];
    const House& row = row_of(opposite);
    const House& column = column_of(opposite);
    if (roof_.has(corners_[corner]) || !is_locked(row, value) || !is_locked(column, value)) return;
    Deduction step = start("", 4.6F);
    step.show_places(row, just(value));
    step.show_places(column, just(value));
    const ValueSet other = pair_ & ~just(value);
    step.strike(Cells::of(opposite), other);
    finish(std::move(step),
           phrase("In {} and {}, the {} fits only in those cells, and {} in {} would force that pattern",
                  {row.name, column.name, digit_of(position_, value), digits_of(position_, other),
                   name_of(position_, opposite)}));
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
  if (!allows_swap(position, Cells::of({corners[0], corners[2]}), Cells::of({corners[1], corners[3]})))
    return;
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

}  // namespace

void find_unique_rectangles(const Position& position, Findings& findings) {
  const int size = position.size();
  for (int first = 0; first < size * size; ++first) {
    if (position.givens().has(first)) continue;
    for (int across = 1; first % size + across < size; ++across) {
      for (int below = first + size; below < size * size; below += size) {
        const std::array corners = {first, first + across, below + across, below};
        if (std::ranges::none_of(corners, [&](int cell) { return position.givens().has(cell); }))
          search_rectangle(position, findings, corners);
      }
    }
  }
}

}  // namespace lens::coach
