#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "puzzle/shape.hpp"

namespace lens {

// A set of cells, one bit each. Unlike std::bitset it finds its first member and tells "exactly one"
// without counting, which is where the solver spends its time.
template <int Words>
class CellSet {
 public:
  static CellSet of(int cell) {
    CellSet set;
    set.add(cell);
    return set;
  }
  static CellSet of(const std::vector<int>& cells) {
    CellSet set;
    for (const int cell : cells) set.add(cell);
    return set;
  }

  void add(int cell) { words_[cell / 64] |= std::uint64_t{1} << (cell % 64); }
  void remove(int cell) { words_[cell / 64] &= ~(std::uint64_t{1} << (cell % 64)); }
  [[nodiscard]] bool has(int cell) const { return ((words_[cell / 64] >> (cell % 64)) & 1U) != 0; }

  [[nodiscard]] bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words_) all |= word;
    return all != 0;
  }

  [[nodiscard]] bool several() const {
    std::uint64_t beyond_lowest = 0;
    int used_words = 0;
    for (const std::uint64_t word : words_) {
      beyond_lowest |= word & (word - 1);
      used_words += static_cast<int>(word != 0);
    }
    return (beyond_lowest | static_cast<std::uint64_t>(used_words >> 1)) != 0;
  }

  [[nodiscard]] int count() const {
    int total = 0;
    // Without a processor instruction to count with, passing over the empty words is faster.
    for (const std::uint64_t word : words_) total += word == 0 ? 0 : std::popcount(word);
    return total;
  }

  // The set must not be empty.
  [[nodiscard]] int first() const {
    int index = 0;
    while (index < Words - 1 && words_[index] == 0) ++index;
    return 64 * index + std::countr_zero(words_[index]);
  }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (int index = 0; index < Words; ++index) {
      for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
        visit(64 * index + std::countr_zero(word));
      }
    }
  }

  [[nodiscard]] std::vector<int> list() const {
    std::vector<int> cells;
    for_each([&](int cell) { cells.push_back(cell); });
    return cells;
  }

  [[nodiscard]] bool within(const CellSet& other) const { return !(*this - other).any(); }
  [[nodiscard]] bool meets(const CellSet& other) const { return (*this & other).any(); }

  CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
  CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
  friend CellSet operator&(CellSet a, const CellSet& b) {
    for (int i = 0; i < Words; ++i) a.words_[i] &= b.words_[i];
    return a;
  }
  friend CellSet operator|(CellSet a, const CellSet& b) {
    for (int i = 0; i < Words; ++i) a.words_[i] |= b.words_[i];
    return a;
  }
  friend CellSet operator-(CellSet a, const CellSet& b) {
    for (int i = 0; i < Words; ++i) a.words_[i] &= ~b.words_[i];
    return a;
  }
  friend bool operator==(const CellSet& a, const CellSet& b) { return !((a - b) | (b - a)).any(); }

 private:
  std::array<std::uint64_t, Words> words_{};
};

// Room for the largest shape.
using AnyCells = CellSet<Shape::kMaxCells / 64>;

}  // namespace lens
