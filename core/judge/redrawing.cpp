#include "judge/redrawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "judge/footprint.hpp"
#include "judge/mark_places.hpp"
#include "puzzle/rules/outside_kind.hpp"
#include "puzzle/rules/unmarked_borders.hpp"

namespace lens {
namespace {

class Redrawing {
 public:
  Redrawing(const InkMap& ink, const Reading& reading, const RedrawingOptions& options)
      : ink_(ink),
        reading_(reading),
        shape_(reading.layout().shape),
        options_(options),
        can_have_tens_(can_have_tens()) {
    const Marks& marks = reading.rules->drawn->marks;
    for (int index = 0; index < std::ssize(marks); ++index) {
      if (std::ranges::count(reading.rules->meaning.unexplained, index) == 0) clues_.push_back(&marks[index]);
    }
  }

  void doubt_hidden_clues(Account& account) const {
    for (const Mark* clue : clues_) {
      if (const std::optional<Cell> cell = hidden_part_of(*clue)) {
        account.push_back({Doubt::Cause::kHiddenClue,
                           fmt::format("Something at {} may hide a part of {}; show all of it.",
                                       shape_.name_of(*cell), mark_name(*clue, shape_)),
                           {*cell}});
      }
    }
    if (std::ranges::none_of(reading_.layout().rules, counts_on_absence)) return;
    for (const auto [first, second] : shape_.borders()) {
      const mark::Disc side{centre_of(shape_, {first, second})};
      if (first_unseen(footprint_of(side, shape_, options_.hidden_reach))) {
        account.push_back(
            {Doubt::Cause::kHiddenClue,
             fmt::format("Something at {} may hide a mark; show all of it.", shape_.name_of(first)),
             {first}});
      }
    }
  }

  [[nodiscard]] Layout rules_in_full_view() const {
    Layout layout = reading_.layout();
    std::erase_if(layout.rules, [&](const Rule& rule) {
      return counts_on_absence(rule) ||
             std::ranges::any_of(rule.kind->draw(rule, shape_),
                                 [&](const Mark& mark) { return hidden_part_of(mark).has_value(); });
    });
    return layout;
  }

  [[nodiscard]] std::optional<mark::Label> digit_at_the_edge() const {
    for (const Mark* clue : clues_) {
      const auto* label = std::get_if<mark::Label>(clue);
      if (label != nullptr && !shape_.cell_at(place_at(label->centre)) && may_be_cut_off(*label) &&
          !is_near_unseen(*label, 0))
        return *label;
    }
    return std::nullopt;
  }

  void doubt_clues_without_ink(Account& account) const {
    for (const Mark* clue : clues_) {
      if (std::holds_alternative<mark::Shading>(*clue)) continue;
      const Footprint footprint = footprint_of(*clue, shape_, options_.slack);
      // The map of ink ends with the first ring of numbers.
      if (!footprint.empty() &&
          std::ranges::all_of(footprint, [&](int patch) { return at(patch) == Patch::kPaper; })) {
        account.push_back({Doubt::Cause::kStrayInk,
                           fmt::format("Not sure of {}; move closer, or correct it on the board.",
                                       mark_name(*clue, shape_)),
                           {cell_of(footprint[0])}});
      }
    }
  }

  void doubt_stray_ink(Account& account) const {
    std::vector<bool> is_stray = ink_left_over();
    for (int patch = 0; patch < std::ssize(is_stray); ++patch) {
      const Footprint blot = take_blot(patch, is_stray);
      if (std::ssize(blot) < options_.fewest_stray_patches) continue;
      const Cell cell = cell_of(blot[blot.size() / 2]);
      account.push_back({Doubt::Cause::kStrayInk,
                         fmt::format("There is ink at {} that these rules do not explain; compare the board "
                                     "with the page.",
                                     shape_.name_of(cell)),
                         {cell}});
    }
  }

 private:
  [[nodiscard]] Patch at(int patch) const { return ink_.at(patch % ink_.side(), patch / ink_.side()); }
  [[nodiscard]] Spot spot_of(int patch) const {
    return InkMap::middle_of(patch % ink_.side(), patch / ink_.side());
  }
  [[nodiscard]] Cell cell_of(int patch) const { return cell_near(spot_of(patch), shape_).value_or(0); }

  // The patches along the grid's outline may be out of view, since many pictures are cropped at that line.
  [[nodiscard]] std::optional<Cell> first_unseen(const Footprint& footprint) const {
    constexpr float kRim = 1.0F / InkMap::kPatchesPerCell;
    const auto found = std::ranges::find_if(footprint, [&](int patch) {
      const auto [x, y] = spot_of(patch);
      const float depth = std::min({x, y, static_cast<float>(shape_.extent()) - std::max(x, y)});
      return !is_seen(at(patch)) && depth > (at(patch) == Patch::kHidden ? 0 : kRim);
    });
    return found == footprint.end() ? std::nullopt : std::optional(cell_of(*found));
  }

  // So it is in a picture that is framed evenly around the puzzle, or where two digits fit at the same side.
  [[nodiscard]] bool has_room_for_tens(const mark::Label& number) const {
    const int column = place_at(number.centre).column;
    const auto room_from = [&](int x, int step) {
      const auto y =
          std::clamp(static_cast<int>((number.centre.y + 1) * InkMap::kPatchesPerCell), 0, ink_.side() - 1);
      int room = InkMap::kPatchesPerCell;
      for (; room > 0 && ink_.at(x, y) == Patch::kOutOfView; x += step) --room;
      return room;
    };
    const int left = room_from(0, 1);
    const int right = room_from(ink_.side() - 1, -1);
    if (std::abs(left - right) <= 1 && std::max(left, right) < InkMap::kPatchesPerCell) return true;
    return !shape_.cell_at({0, column}) && std::ranges::any_of(clues_, [&](const Mark* clue) {
      const auto* other = std::get_if<mark::Label>(clue);
      return other != nullptr && other->text.size() > 1 && place_at(other->centre).column == column;
    });
  }

  // Not if the rules allow no number that large in the margin, as with skyscrapers.
  [[nodiscard]] bool can_have_tens() const {
    constexpr long kNodes = 20;
    constexpr int kSmallestOfTwoDigits = 10;
    return std::ranges::any_of(reading_.layout().rules, [&](Rule rule) {
      if (dynamic_cast<const OutsideKind*>(rule.kind) == nullptr) return false;
      rule.numbers = {kSmallestOfTwoDigits};
      return Solver({shape_, {rule}}).solve(Board(shape_.cell_count()), kNodes).count != SolutionCount::kNone;
    });
  }

  // Whether something lies over a number in the margin, or it is one digit at the picture's edge.
  [[nodiscard]] bool may_be_cut_off(const mark::Label& number) const {
    const bool may_lack_tens = number.text.size() == 1 && can_have_tens_ && !has_room_for_tens(number);
    return is_near_unseen(number, may_lack_tens ? options_.patches_between_digits + 1 : 0);
  }

  // `reach` is in patches, to either side of its ink.
  [[nodiscard]] bool is_near_unseen(const mark::Label& number, int reach) const {
    const int side = ink_.side();
    return std::ranges::any_of(footprint_of(mark::Box{number.centre, 1, 0.7F}, shape_, 0), [&](int patch) {
      const int x = patch % side;
      bool is_cut = at(patch) == Patch::kHidden;
      for (int next = std::max(x - reach, 0); next <= std::min(x + reach, side - 1); ++next)
        is_cut |= at(patch) == Patch::kInk && !is_seen(ink_.at(next, patch / side));
      return is_cut;
    });
  }

  // A cell where more of a clue could be.
  [[nodiscard]] std::optional<Cell> hidden_part_of(const Mark& clue) const {
    if (const auto* label = std::get_if<mark::Label>(&clue);
        label != nullptr && !shape_.cell_at(place_at(label->centre)))
      return may_be_cut_off(*label) ? cell_near(label->centre, shape_) : std::nullopt;
    Footprint footprint = footprint_of(clue, shape_, options_.hidden_reach);
    if (const auto* line = std::get_if<mark::Stroke>(&clue);
        line != nullptr && cells_along(shape_, line->spots)) {
      for (const Spot end : {line->spots.front(), line->spots.back()})
        std::ranges::copy(footprint_of(mark::Disc{end}, shape_, options_.hidden_reach_at_ends),
                          std::back_inserter(footprint));
    }
    // A circle in a cell may be the bulb of a line that is hidden.
    if (const auto* disc = std::get_if<mark::Disc>(&clue);
        disc != nullptr && cells_meeting_at(shape_, disc->centre).size() == 1)
      footprint = footprint_of(mark::Disc{disc->centre}, shape_, options_.hidden_reach_at_ends);
    return first_unseen(footprint);
  }

  // For each patch within the grid, whether it has ink that neither a line, a given nor a mark would leave.
  [[nodiscard]] std::vector<bool> ink_left_over() const {
    constexpr float kGivenSide = 0.6F;
    std::vector<bool> is_stray(ink_.side() * ink_.side());
    for (int patch = 0; patch < std::ssize(is_stray); ++patch) {
      const Spot spot = spot_of(patch);
      const float from_line =
          std::min(std::abs(std::remainder(spot.x, 1.0F)), std::abs(std::remainder(spot.y, 1.0F)));
      is_stray[patch] =
          at(patch) == Patch::kInk && shape_.cell_at(place_at(spot)) && from_line > options_.slack;
    }
    const auto explain = [&](const Mark& mark) {
      for (const int patch : footprint_of(mark, shape_, options_.slack)) is_stray[patch] = false;
    };
    if (!reading_.rules->is_bare) std::ranges::for_each(reading_.rules->drawn->marks, explain);
    for (Cell cell = 0; cell < shape_.cell_count(); ++cell) {
      if (reading_.givens[cell] != 0) explain(mark::Box{centre_of(shape_, {cell}), kGivenSide, kGivenSide});
    }
    return is_stray;
  }

  // The stray patches that hang together with `first`, which are then no longer stray.
  Footprint take_blot(int first, std::vector<bool>& is_stray) const {
    if (!is_stray[first]) return {};
    is_stray[first] = false;
    Footprint blot = {first};
    for (std::size_t i = 0; i < blot.size(); ++i) {
      for (int step = 0; step < 9; ++step) {
        const int next = blot[i] + (step / 3 - 1) * ink_.side() + step % 3 - 1;
        if (is_stray[next]) blot.push_back(next);
        is_stray[next] = false;
      }
    }
    return blot;
  }

  const InkMap& ink_;
  const Reading& reading_;
  const Shape& shape_;
  const RedrawingOptions& options_;
  bool can_have_tens_;
  std::vector<const Mark*> clues_;  // the marks that its rules rest on
};

}  // namespace

bool counts_on_absence(const Rule& rule) {
  return dynamic_cast<const UnmarkedBordersKind*>(rule.kind) != nullptr;
}

bool hides_part_of_grid(const InkMap& ink) {
  for (int y = InkMap::kPatchesPerCell; y < ink.side() - InkMap::kPatchesPerCell; ++y) {
    for (int x = InkMap::kPatchesPerCell; x < ink.side() - InkMap::kPatchesPerCell; ++x) {
      if (ink.at(x, y) == Patch::kHidden) return true;
    }
  }
  return false;
}

Layout rules_in_full_view(const InkMap& ink, const Reading& reading, const RedrawingOptions& options) {
  return Redrawing(ink, reading, options).rules_in_full_view();
}

std::optional<mark::Label> digit_at_the_edge(const InkMap& ink, const Reading& reading,
                                             const RedrawingOptions& options) {
  return Redrawing(ink, reading, options).digit_at_the_edge();
}

void doubt_by_redrawing(const InkMap& ink, const Reading& reading, const RedrawingOptions& options,
                        Account& account) {
  if (ink.side() == 0) return;
  const Redrawing redrawing(ink, reading, options);
  redrawing.doubt_hidden_clues(account);
  redrawing.doubt_clues_without_ink(account);
  redrawing.doubt_stray_ink(account);
}

}  // namespace lens
