#include "coach/techniques/ways.hpp"

#include <algorithm>

namespace lens::coach {
namespace {

constexpr std::size_t kMostWays = 1500;

class Lister {
 public:
  Lister(const Position& position, std::span<const Constraint> constraints, const std::vector<Cell>& cells,
         const Options& options)
      : position_(position), constraints_(constraints), cells_(cells), levels_(cells.size(), options) {}

  // False once it has too many. The cells before `index` have their values.
  bool fill(std::size_t index) {
    Options& values = levels_[index];
    if (tries_left_-- == 0) return false;
    if (!narrow_by(constraints_, values, position_.size())) return true;
    const Cell cell = cells_[index];
    for (ValueSet left = values[cell]; left != 0; left &= left - 1) {
      way_[index] = static_cast<std::uint8_t>(lowest_value(left));
      if (index + 1 == cells_.size()) {
        ways.push_back(way_);
        continue;
      }
      Options& next = levels_[index + 1] = values;
      next[cell] = just(way_[index]);
      bool is_possible = true;
      for (const Cell later : std::span(cells_).subspan(index + 1)) {
        if (position_.peers(cell).has(later)) is_possible &= (next[later] &= ~next[cell]) != 0;
      }
      if (is_possible && !fill(index + 1)) return false;
    }
    return ways.size() <= kMostWays;
  }

  Ways ways;

 private:
  const Position& position_;
  std::span<const Constraint> constraints_;
  const std::vector<Cell>& cells_;
  std::vector<Options> levels_;  // by how many cells have their values
  Way way_{};
  // A clue of many constraints is slow to ask.
  std::size_t tries_left_ = 4 * kMostWays / std::max<std::size_t>(constraints_.size(), 2);
};

}  // namespace

std::shared_ptr<const Ways> ways_to_fill(const Position& position, std::span<const Constraint> constraints,
                                         const std::vector<Cell>& cells, const Options& options) {
  constexpr std::size_t kMostKeptBytes = 20 << 20;
  constexpr std::size_t kBytesOfAnEntry = 100;
  if (cells.empty() || cells.size() > Way().size()) return nullptr;
  Digest key;
  for (const Cell cell : cells) key.add(cell);
  for (const Constraint& constraint : constraints) {
    key.add(&constraint - position.constraints().data());
    for (const Cell cell : constraint.cells) key.add(options[cell]);
  }
  Position::Memory& memory = position.memory();
  if (memory.bytes_of_ways > kMostKeptBytes) {
    memory.ways.clear();
    memory.bytes_of_ways = 0;
  }
  const auto [entry, is_new] = memory.ways.try_emplace(key.value);
  if (!is_new) return entry->second;
  memory.bytes_of_ways += kBytesOfAnEntry;
  if (Lister lister(position, constraints, cells, options); lister.fill(0)) {
    memory.bytes_of_ways += lister.ways.capacity() * sizeof(Way);
    entry->second = std::make_shared<const Ways>(std::move(lister.ways));
  }
  return entry->second;
}

}  // namespace lens::coach
