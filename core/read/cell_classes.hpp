#pragma once

// What the networks tell apart, in the order of the values in each output. training/cells.py mirrors this.
namespace lens {

// Symbols count from 1: the digits 1..9, the letters A..G in either case, 0, and the numbers 10..16.
constexpr int kDigitCount = 9;
constexpr int kZeroSymbol = 17;
constexpr int kSymbolCount = 24;

constexpr int kBlankClass = 0;
constexpr int kNotesClass = 2 * kSymbolCount + 1;  // also a digit that was scribbled over
constexpr int kClassCount = kNotesClass + 1;

constexpr int printed_class(int symbol) {
  return symbol;
}
constexpr int written_class(int symbol) {
  return kSymbolCount + symbol;
}

// What else may be drawn in a cell.
enum CellMark { kCageMark, kFallingDiagonal, kRisingDiagonal, kForeignMark, kMarkCount };

// The sides of a cell along which a cage's outline may run.
enum Side { kLeft, kTop, kRight, kBottom, kSideCount };

constexpr int kLargestSum = 45;

}  // namespace lens
