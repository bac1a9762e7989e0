#include <algorithm>

#include "coach/techniques/choose.hpp"
#include "coach/techniques/techniques.hpp"

// Only rows and columns make a fish, and they hold under all rules; what sees a fin depends on the rules.
namespace lens::coach {
namespace {

// By the number of lines, from 2.
constexpr std::array<std::string_view, 3> kFishNames = {"X-Wing", "Swordfish", "Jellyfish"};
constexpr std::array kFishRatings = {3.2F, 3.8F, 5.2F};
constexpr std::array kFinnedRatings = {4.3F, 5.7F, 6.0F};

// One value's places along the rows, or along the columns.
struct Pond {
  const Position& position;
  int value;
  std::span<const HouseCells> bases;
  std::span<const HouseCells> covers;
  Position::HouseMasks places{};  // for each base, a bit for each cover

  static Cells cells_of(std::span<const HouseCells> lines, std::uint32_t chosen) {
    Cells cells;
    for_each_value(chosen, [&](int number) { cells |= lines[number - 1].cells; });
    return cells;
  }
  static std::vector<const HouseCells*> houses_of(std::span<const HouseCells> lines, std::uint32_t chosen) {
    std::vector<const HouseCells*> houses;
    for_each_value(chosen, [&](int number) { houses.push_back(&lines[number - 1]); });
    return houses;
  }

  // Returns the cells that lose the value.
  Cells add_fish(Findings& findings, std::uint32_t base, std::uint32_t cover) const {
    const Cells body = cells_of(bases, base) & position.places(value);
    const Cells fins = body - cells_of(covers, cover);
    const Cells targets =
        (cells_of(covers, cover) & position.places(value) & position.seeing_all(fins)) - body;
    const int kind = std::popcount(base) - 2;
    const float rating = (fins.any() ? kFinnedRatings : kFishRatings)[kind];
    if (!targets.any() || !findings.wants(rating, body.count())) return targets;
    Deduction step(position, fmt::format("{}{}", fins.any() ? "Finned " : "", kFishNames[kind]), rating,
                   body.count());
    const std::vector<const HouseCells*> lines = houses_of(bases, base);
    for (const HouseCells* line : lines) step.show_places(*line, just(value));
    step.strike(targets, just(value));
    step.look_at(lines);
    const std::string digit = digit_of(position, value);
    const std::string across = names_of(houses_of(covers, cover));
    if (fins.any()) {
      step.tell("In {}, the {} is either in {}, or else confined to {} and used up there. Either way, {}.",
                names_of(lines), digit, names_of(position, fins, "or"), across, step.outcome());
    } else {
      step.tell("In {}, the {} fits only in {}, which uses up the {} of each of those. So {}.",
                names_of(lines), digit, across, digit, step.outcome());
    }
    findings.add(std::move(step));
    return targets;
  }

  // A cell is a fin's target if the places that it does not see fit into the covers, one of them its own.
  void add_finned_fish(Findings& findings, std::uint32_t base, std::uint32_t spread) const {
    const Cells body = cells_of(bases, base) & position.places(value);
    const Place first = position.shape().place_of(bases[0].list[0]);
    const auto cover_bit = [&](int cell) {
      const Place place = position.shape().place_of(cell) - first;
      return 1U << (bases[0].type == House::Type::kRow ? place.column : place.row);
    };
    Cells done;
    ((position.places(value) & cells_of(covers, spread)) - body).for_each([&](int target) {
      if (done.has(target)) return;
      std::uint32_t cover = cover_bit(target);
      (body - position.peers(target)).for_each([&](int cell) { cover |= cover_bit(cell); });
      if (cover != spread && std::popcount(cover) == std::popcount(base))
        done |= add_fish(findings, base, cover);
    });
  }
};

template <typename Visit>
void for_each_pond(const Position& position, Visit visit) {
  const std::size_t size = position.size();
  for (std::size_t grid = 0; grid < position.shape().grids().size(); ++grid) {
    const auto lines = std::span(position.houses()).subspan(2 * size * grid, 2 * size);
    for (int value = 1; value <= position.size(); ++value) {
      Pond rows{position, value, lines.first(size), lines.last(size)};
      Pond columns{position, value, rows.covers, rows.bases};
      position.places(value).for_each([&](Cell cell) {
        const auto [row, column] = position.shape().place_of(cell) - position.shape().grids()[grid];
        if (std::min(row, column) < 0 || std::max(row, column) >= position.size()) return;
        rows.places[row] |= 1U << column;
        columns.places[column] |= 1U << row;
      });
      visit(rows);
      visit(columns);
    }
  }
}

}  // namespace

void find_fish(const Position& position, Findings& findings, int count) {
  for_each_pond(position, [&](const Pond& pond) {
    choose(pond.places, count, count, [&](std::uint32_t base, std::uint32_t cover) {
      if (std::popcount(cover) == count) pond.add_fish(findings, base, cover);
    });
  });
}

void find_finned_fish(const Position& position, Findings& findings, int count) {
  // Fins that one cell sees lie in few other lines.
  constexpr int kMostFinLines = 3;
  for_each_pond(position, [&](const Pond& pond) {
    choose(pond.places, count, count + kMostFinLines, [&](std::uint32_t base, std::uint32_t spread) {
      if (std::popcount(spread) > count) pond.add_finned_fish(findings, base, spread);
    });
  });
}

}  // namespace lens::coach
