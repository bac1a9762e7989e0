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
  std::span<const House> bases;
  std::span<const House> covers;
  Position::HouseMasks places{};  // for each base, a bit for each cover

  static Cells cells_of(std::span<const House> lines, std::uint32_t chosen) {
    Cells cells;
    for_each_value(chosen, [&](int number) { cells |= lines[number - 1].cells; });
    return cells;
  }
  static std::vector<const House*> houses_of(std::span<const House> lines, std::uint32_t chosen) {
    std::vector<const House*> houses;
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
    Deduction step(position, phrase("{}{}", {fins.any() ? "Finned " : "", kFishNames[kind]}), rating,
                   body.count());
    const std::vector<const House*> lines = houses_of(bases, base);
    for (const House* line : lines) step.show_places(*line, just(value));
    step.strike(targets, just(value));
    step.look_at(lines);
    const std::string digit = digit_of(position, value);
    const std::string across = names_of(houses_of(covers, cover));
    if (fins.any()) {
      step.tell("In {}, the {} is either in {}, or else confined to {} and used up there. Either way, {}.",
                {names_of(lines), digit, names_of(position, fins, "or"), across});
    } else {
      step.tell("In {}, the {} fits only in {}, which uses up the {} of each of those. So {}.",
                {names_of(lines), digit, across, digit});
    }
    findings.add(std::move(step));
    return targets;
  }

  // A cell is a fin's target if the places that it does not see fit into the covers, one of them its own.
  void add_finned_fish(Findings& findings, std::uint32_t base, std::uint32_t spread) const {
    const Cells body = cells_of(bases, base) & position.places(value);
    const int size = position.size();
    const auto cover_bit = [&](int cell) {
      return 1U << (bases[0].kind == House::kRow ? cell % size : cell / size);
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
  const std::span<const House> houses = position.houses();
  const std::size_t size = position.size();
  for (int value = 1; value <= position.size(); ++value) {
    Pond rows{position, value, houses.first(size), houses.subspan(size, size)};
    Pond columns{position, value, rows.covers, rows.bases};
    position.places(value).for_each([&](int cell) {
      rows.places[cell / size] |= 1U << cell % size;
      columns.places[cell % size] |= 1U << cell / size;
    });
    visit(rows);
    visit(columns);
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
