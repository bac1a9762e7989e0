#include "judge/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace lens {
namespace {

constexpr std::string_view kRemedy = "name the rules that apply, or state them in plainer words";

std::string not_understood(const Remark& remark) {
  return fmt::format("The rules say \"{:.200}\", which was not understood; {}.", remark.sentence, kRemedy);
}

// Whether it gives marks that the format has named another meaning, as "slow" does to its thermometers.
bool overrules(const Remark& remark, const Testimony& testimony, const Layout& layout) {
  const auto is_unstated = [&](const RuleKind* kind) {
    return layout.has(*kind) && std::ranges::count(testimony.statements, kind, &Statement::kind) == 0;
  };
  return std::ranges::any_of(remark.statements, [&](const Statement& statement) {
    if (!layout.has(*statement.kind)) return std::ranges::any_of(remark.about, is_unstated);
    return statement.number && std::ranges::none_of(layout.rules, [&](const Rule& rule) {
             return rule.kind == statement.kind && rule.number() == statement.number;
           });
  });
}

bool is_not_understood(const Remark& remark) {
  return remark.grasp == Remark::Grasp::kNotUnderstood;
}

// None for a mark that cannot be a clue: one that does not show, or that only rules the grid.
std::vector<Spot> telling_spots(const Mark& mark, const Shape& shape) {
  return std::visit(
      [&](const auto& each) -> std::vector<Spot> {
        if constexpr (requires { each.spots; }) {
          const auto is_corner = [](Spot spot) {
            return spot.x == std::round(spot.x) && spot.y == std::round(spot.y);
          };
          return is_clear(each.colour) || std::ranges::all_of(each.spots, is_corner) ? std::vector<Spot>()
                                                                                     : each.spots;
        } else if constexpr (requires { each.cells; }) {
          return middles_of(shape, each.cells);
        } else if constexpr (requires { each.fill; }) {
          return is_clear(each.fill) && is_clear(each.outline) ? std::vector<Spot>()
                                                               : std::vector{each.centre};
        } else {
          return {each.centre};
        }
      },
      mark);
}

// Such as "the line at r1c3".
std::string mark_name(const Mark& mark, const Shape& shape) {
  constexpr std::string_view kNouns[] = {"line", "circle", "figure", "cage", "shading", "text"};
  const std::vector<Spot> spots = telling_spots(mark, shape);
  std::string name = fmt::format("the {}", kNouns[mark.index()]);
  if (const auto* label = std::get_if<mark::Label>(&mark)) name += fmt::format(" \"{:.20}\"", label->text);
  if (const auto* cage = std::get_if<mark::Cage>(&mark); cage && !cage->label.empty())
    name += fmt::format(" \"{:.20}\"", cage->label);
  if (spots.empty()) return name;
  const std::optional<Cell> cell = shape.cell_at(place_at(spots[0]));
  return cell ? fmt::format("{} at {}", name, shape.name_of(*cell)) : name + " outside the grid";
}

bool touches_a_clue(const std::vector<Spot>& spots, const Layout& layout) {
  return std::ranges::any_of(layout.rules, [&](const Rule& rule) {
    return std::ranges::any_of(middles_of(layout.shape, rule.cells), [&](Spot middle) {
      return std::ranges::any_of(spots, [&](Spot spot) {
        return std::max(std::abs(spot.x - middle.x), std::abs(spot.y - middle.y)) < 0.55F;
      });
    });
  });
}

std::string unknown_mark(const Mark& mark, const Shape& shape) {
  return fmt::format("Nothing says what {} means; name the rules that apply.", mark_name(mark, shape));
}

}  // namespace

std::string doubt_from_words(const Evidence& evidence, const Testimony& testimony, const Layout& layout) {
  if (testimony.told) return {};
  if (!evidence.unknown_keys.empty())
    return fmt::format(
        "It has \"{:.60}\", which is not a known rule and may change the others; name the rules that apply.",
        evidence.unknown_keys[0]);
  const bool trusts_format = evidence.names_rules && evidence.told.text.empty();
  for (const Remark& remark : testimony.remarks) {
    if (is_not_understood(remark) || (trusts_format && overrules(remark, testimony, layout)))
      return not_understood(remark);
  }
  return {};
}

std::string doubt_from_marks(const Marks& marks, const Testimony& testimony, const Meaning& meaning,
                             bool is_seen) {
  if (testimony.told) return {};
  const auto unclear = std::ranges::find_if(testimony.remarks, is_not_understood);
  // A text that is understood and leaves a mark out makes it decoration.
  if (testimony.has_text && unclear == testimony.remarks.end()) return {};
  for (const int index : meaning.unexplained) {
    // In a picture it is the app's or the player's highlight, or a shadow.
    if (!testimony.has_text && std::holds_alternative<mark::Shading>(marks[index]) && is_seen) continue;
    if (!touches_a_clue(telling_spots(marks[index], meaning.layout.shape), meaning.layout)) continue;
    return testimony.has_text ? not_understood(*unclear) : unknown_mark(marks[index], meaning.layout.shape);
  }
  return {};
}

std::string advice_on_assumption(const Marks& marks, const Meaning& meaning) {
  const auto& [kind, mark] = meaning.assumptions.back();
  if (kind == nullptr) return unknown_mark(marks[*mark], meaning.layout.shape);
  if (!mark)
    return fmt::format(
        "It has one solution if the {} applies, which nothing confirms; name the rules that apply.",
        kind->info.noun);
  return fmt::format("Nothing confirms that {} is a clue of the kind \"{}\"; name the rules that apply.",
                     mark_name(marks[*mark], meaning.layout.shape), kind->info.name);
}

std::string advice_on_missing_rule(const Marks& marks, const Testimony& testimony, const Meaning& meaning) {
  for (const Remark& remark : testimony.remarks) {
    if (is_not_understood(remark) && !testimony.told) return not_understood(remark);
  }
  for (const int index : meaning.unexplained) {
    if (!telling_spots(marks[index], meaning.layout.shape).empty())
      return unknown_mark(marks[index], meaning.layout.shape);
  }
  for (const RuleKind* kind : testimony.kinds()) {
    if (!meaning.layout.has(*kind))
      return fmt::format(
          "The rule \"{}\" is named, but no clue for it was found; give the puzzle with its clues, as a "
          "link.",
          kind->info.name);
  }
  return {};
}

}  // namespace lens
