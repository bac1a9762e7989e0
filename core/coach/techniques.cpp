#include "coach/techniques.hpp"

namespace lens::coach {
namespace {

template <auto Find, auto... Options>
void with(const Position& position, Findings& findings) {
  Find(position, findings, Options...);
}

constexpr Technique kTechniques[] = {
    {"Full House", 1.0F, find_full_houses},
    {"Hidden Single", 1.2F, find_hidden_singles},
    {"Naked Single", 2.3F, find_naked_singles},
};

}  // namespace

std::span<const Technique> techniques() {
  return kTechniques;
}

}  // namespace lens::coach
