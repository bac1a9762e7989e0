#include "coach/techniques/strong_links.hpp"
#include "coach/techniques/techniques.hpp"

// Two strong links on one value, with an end of each seeing the other: one of the far ends holds the value.
namespace lens::coach {
namespace {

std::pair<std::string_view, float> turbot_kind(const StrongLink& first, const StrongLink& second) {
  const bool grouped = first.is_grouped() || second.is_grouped();
  const auto is_line = [](const StrongLink& link) { return link.house->type <= House::Type::kColumn; };
  if (!is_line(first) || !is_line(second)) {
    const auto is_empty_rectangle = [](const StrongLink& link) {
      return link.house->type == House::Type::kRegion && link.is_grouped();
    };
    if (is_empty_rectangle(first) || is_empty_rectangle(second)) return {"Empty Rectangle", 4.3F};
    return grouped ? std::pair{"Grouped Turbot Fish", 4.3F} : std::pair{"Turbot Fish", 4.1F};
  }
  if (first.house->type == second.house->type)
    return grouped ? std::pair{"Finned X-Wing", 4.3F} : std::pair{"Skyscraper", 4.0F};
  return grouped ? std::pair{"Grouped Two-String Kite", 4.3F} : std::pair{"Two-String Kite", 4.1F};
}

// The links meet at their second ends.
void add_turbot_fish(const Position& position, Findings& findings, int value, const StrongLink& first,
                     const StrongLink& second) {
  const Cells far_ends = first.ends[0] | second.ends[0];
  const Cells all = far_ends | first.ends[1] | second.ends[1];
  const Cells targets = (position.seeing_all(far_ends) & position.places(value)) - all;
  const auto [name, rating] = turbot_kind(first, second);
  if (!targets.any() || !findings.wants(rating, all.count())) return;
  Deduction step(position, name, rating, all.count());
  step.show_places(*first.house, just(value));
  step.show_places(*second.house, just(value));
  const auto at = [&](const Cells& end) { return Candidate{end.first(), value}; };
  step.links = {{at(first.ends[0]), at(first.ends[1]), true},
                {at(first.ends[1]), at(second.ends[1]), false},
                {at(second.ends[1]), at(second.ends[0]), true}};
  step.strike(targets, just(value));
  step.look_at({first.house, second.house});
  const auto either = [&](const Cells& cells) { return names_of(position, cells, "or"); };
  step.tell(
      "The {} of {} is in {}, and that of {} in {}. Only one of {} can hold it, so it is in {}, which means "
      "that {}.",
      digit_of(position, value), first.house->name, either(first.ends[0] | first.ends[1]), second.house->name,
      either(second.ends[0] | second.ends[1]), names_of(position, first.ends[1] | second.ends[1]),
      either(far_ends), step.outcome());
  findings.add(std::move(step));
}

}  // namespace

void find_turbot_fish(const Position& position, Findings& findings) {
  for (int value = 1; value <= position.size(); ++value) {
    std::vector<StrongLink> links;
    for (const StrongLink& link : strong_links(position, value, true)) {
      links.push_back(link);
      links.push_back({link.house, {link.ends[1], link.ends[0]}});
    }
    for (auto first = links.begin(); first != links.end(); ++first) {
      const Cells seen = position.seeing_all(first->ends[1]);
      for (auto second = first + 1; second != links.end(); ++second) {
        const bool apart = !(first->ends[0] | first->ends[1]).meets(second->ends[0] | second->ends[1]);
        if (apart && second->ends[1].within(seen))
          add_turbot_fish(position, findings, value, *first, *second);
      }
    }
  }
}

}  // namespace lens::coach
