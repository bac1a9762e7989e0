#include "coach/techniques/ways.hpp"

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
  std::size_t tries_left_ = 2 * kMostWays;
};

}  // namespace

std::shared_ptr<const Ways> ways_to_fill(const Position& position, std::span<const Constraint> constraints,
                                         const std::vector<Cell>& cells, const Options& options) {
  constexpr std::size_t kMostKept = 1000;  // some 20 MB at the worst
  if (cells.empty() || cells.size() > Way().size()) return nullptr;
  Digest key;
  for (const Cell cell : cells) key.add(cell);
  for (const Constraint& constraint : constraints) {
    key.add(&constraint - position.constraints().data());
    for (const Cell cell : constraint.cells) key.add(options[cell]);
  }
  auto& kept = position.memory().ways;
  if (kept.size() == kMostKept) kept.clear();
  const auto [entry, is_new] = kept.try_emplace(key.value);
  if (!is_new) return entry->second;
  if (Lister lister(position, constraints, cells, options); lister.fill(0))
    entry->second = std::make_shared<const Ways>(std::move(lister.ways));
  return entry->second;
}

}  // namespace lens::coach
