#pragma once

namespace lens {

// The classes that the network tells apart, in the order of its outputs. training/cells.py mirrors this.
constexpr int kBlankClass = 0;
constexpr int kNotesClass = 19;
constexpr int kClassCount = 20;
constexpr int kDigitCount = 9;

constexpr int printed_class(int digit) {
  return digit;
}
constexpr int written_class(int digit) {
  return kDigitCount + digit;
}

}  // namespace lens
