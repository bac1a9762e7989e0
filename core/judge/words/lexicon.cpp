#include "judge/words/lexicon.hpp"

namespace lens::words {
namespace {

using enum Role;

// A word that is missing here makes its sentence "not understood". So a word belongs among the fillers only
// if no rule that is stated without it could mean something else with it.
constexpr Entry kLexicon[] = {
    {kFiller, "",
     "a, abide, able, about, above, absolute, accordance, according, across, act, actual, addition, "
     "additional, additionally, after, again, ahead, all time, allow, along, alongside, already, also, "
     "although, always, among, amongst, an, and, another, any, anything, appear, appearance, applicable, "
     "applies, apply, appropriate, arbitrary, are, area of, arrange, arrangement, as, as follows, "
     "as well, aside, associate, assume, at, at all, attach, away, back, be, because, been, before, "
     "begin, beginning, behind, being, belong, below, beside, blank, body, bold, border, bordered, both, "
     "bottom, boundaries, boundary, bulbous, but, by, calculate, call, case, category, certain, chain, "
     "chess, chessboard, circular, clarity, class, classic, closest, collective, combination, combine, "
     "come, common, complete, comprise, condition, connect, consider, consist, constitute, constraint, "
     "contain, content, continue, continuous, corner, correct, correspond, course, cover, create, cross, "
     "crust, current, dark, dash, dashed, define, denote, depict, describe, designate, direct, direction, "
     "display, distance, do, does, dotted, down, downward, draw, drawn, each, each other, edge, either, "
     "element, emanate, empty, encircle, enclose, enough, ensure, enter, entire, equally, equation, "
     "equidistant, equivalent, even if, even though, even when, every time, everything, exact, exactly, "
     "exclude, exclusive, exist, extend, face, far, feature, few, fill, final, find, fit, flank, follow, "
     "for, form, found, fourth, free, from, front, full, further, furthermore, get, give, given, go, "
     "goes, got, group, guarantee, hand, has, have, having, he, head, heavy, held, help, here, hold, "
     "hollow, horizontal, how, however, i, i e, ie, if, imagine, immediate, in, in a row, include, "
     "indeed, indeterminate, indicate, indicator, individual, inner, insert, inside, instance, interior, "
     "intersect, intersection, into, inward, irregular, is, it, item, its, itself, jigsaw, join, just, "
     "keep, kind, known, label, large, last, lead, leave, left, leftmost, length, let, letter, lie, "
     "light, like, link, list, locate, location of, long, look, main, major, make, manner, many, mark, "
     "marker, marking, match, mathematical, mean, meet, more, moreover, move, much, multiple, must, "
     "namely, nb, near, nearest, necessarily, necessary, need, negative diagonal, negative sloping, next, "
     "no box, no gap, no particular order, no region, non circle, normal, not counting, "
     "not in any particular order, not include, not necessarily in order, not necessarily in that order, "
     "note, notice, now, numeric, numerical, obey, observe, observer, obtain, occupied, occupy, occur, "
     "of, of course, often, on, one, one another, only, onto, opaque, or, order, ordinary, oriented, "
     "originate, orthogonal, other, otherwise, our, out, outline, outward, over, overlap, own, pair, "
     "pale, part, particular, pass, path, pattern, per, permit, perspective, piece, place, placement, "
     "please, plus, point, portion, positive, possibility, possible, possibly, precede, precise, present, "
     "previous, previously, print, proceed, progress, properties, property, provide, purpose, put, "
     "puzzle, random, rank, re, reach, read, really, refer, regardless, regular, relate, relationship, "
     "relative, relevant, remaining, remember, reminder, represent, require, requirement, respect, "
     "respective, rest, restriction, result, reveal, right, rightward, round, run, said, same box, "
     "same column, same region, same row, satisfy, say, second, section, segment, separate, sequence, "
     "series, set, shaft, shall, share, she, should, show, shown, side, signify, similar, simply, since, "
     "single, sit, size, slope, slot, small, so, solid, solve, solver, some, sometimes, somewhere, space, "
     "span, specific, specified, specify, spot, standard, start, stem, step, straight, strict, string, "
     "subject, successively, such, symbol, take, tell, than, that, the, their, them, themselves, then, "
     "there, therefore, these, they, thick, thicker, thin, thing, think, thinner, third, this, those, "
     "though, three by three, through, throughout, thus, time, tiny, to, together, too, top, toward, "
     "traditional, transparent, travel, treat, two, type, typical, unclued, under, underneath, unlike, "
     "unshaded, up, upon, upper, us, use, usual, valid, valued, vantage, variant, versa, vertex, "
     "vertical, very, via, vice, viewpoint, visit, was, way, we, well, were, what, when, whenever, where, "
     "whereas, wherever, whether, which, whichever, while, whilst, whole, whose, will, with, within, "
     "without a bulb, without a circle, without arrow, without bulb, without circle, without gap, "
     "without line, word, work, would, write, written, you, your"},
    {kNoun, "digit", "digit, number, value, cell, clue, entry, entries, integer, numeral"},
    {kNoun, "grid", "grid, rule, ruleset, sudoku"},
    {kHint, "row", "row"},
    {kHint, "column", "column"},
    {kHint, "box", "box, region, area, block, subgrid, nonet, zone"},
    {kHint, "adjacent",
     "adjacent, neighbour, neighbor, next to, side by side, share a side, share an edge, successive, "
     "beside each other, domino, dominoes, contiguous"},
    {kHint, "around", "around, surround, touch, adjoin"},
    {kHint, "apart", "apart"},
    {kHint, "anywhere", "anywhere"},
    {kHint, "between", "between, inbetween, fall between, fall strictly between"},
    {kHint, "end", "end, endpoint, tip, terminal"},
    {kHint, "centre", "centre, center, central, middle, medium, mid, midpoint, 4 5 6, 4 5 or 6, 456, 4 6"},
    {kHint, "first", "first"},
    {kHint, "position", "position, location, same place, same spot"},
    {kHint, "open", "open, wide, wider"},
    {kHint, "may", "may, can, could, might, still"},
    {kHint, "all", "all, every"},
    {kHint, "is-given",
     "are given, is given, be given, been given, necessarily given, are shown, is shown, be shown, "
     "been shown, necessarily shown, are marked, been marked, be marked, necessarily marked, "
     "are provided, been provided, necessarily provided, are drawn, been drawn, are indicated, "
     "are present, been placed, are displayed, are included, are clued, dots given, dots shown, "
     "are all given"},
    {kHint, "not-all",
     "not necessarily, may or may not, no negative constraint, not a negative constraint, "
     "negative constraint does not apply, negative constraints do not apply, no negative, need not, "
     "do not have to, does not have to, do not need to, does not need to"},
    {kHint, "shaded colour", "shade, colour, color, highlight, tint"},
    {kHint, "example", "eg, e g, for example, for instance, such as, example, as an example"},
    {kHint, "fog", "fog, fog of war, foglight"},
    {kHint, "normal-rules", "normal sudoku, standard sudoku, classic sudoku, regular sudoku, usual sudoku"},
    {kHint, "either-way", "either direction, both direction, each direction, either way, both way"},
    {kHint, "either-way end", "both end, either end, each end"},
    {kHint, "restated",
     "in other words, this means, this causes, that means, that is to say, this implies, as a result, "
     "as a consequence"},
    {kHint, "which", "which digit is, which number is, which cell is, which is"},
    {kHint, "adjacent digit", "consecutive cell, sequential cell"},
    {kQualifier, "colour", ""},
    {kQualifier, "not",
     "not, no, non, cannot, never, neither, nor, without, none, avoid, forbidden, prohibited, may not, "
     "can not, could not"},
    {kQualifier, "0", "zero"},
    {kQualifier, "2", "by two, of two, to two, least two"},
    {kQualifier, "3", "three, triplet, trio"},
    {kQualifier, "4", "four"},
    {kQualifier, "5", "five"},
    {kQualifier, "6", "six"},
    {kQualifier, "7", "seven"},
    {kQualifier, "8", "eight"},
    {kQualifier, "9", "nine"},
    {kQualifier, "10", "ten"},
    {kQualifier, "count", "length 2, length 3, length two, length three"},
    {kSubject, "line", "line, stripe, streak"},
    {kSubject, "circle", "circle, bubble, disc, ring"},
    {kSubject, "square", "square"},
    {kSubject, "shape", "shape"},
    {kSubject, "dot", "dot"},
    {kSubject, "kropki dot", "kropki"},
    {kSubject, "no-dot",
     "no dot, no circle, no kropki, no symbol, no mark, no marking, without a dot, without dot, "
     "unless a dot, unless an x, not separated, not connected, not joined, not marked, unmarked, absence, "
     "lack, no other, unless, no x, without an x"},
    {kSubject, "cage", "cage, killer"},
    {kSubject, "little-killer", "little killer"},
    {kSubject, "thermo", "thermo, thermometer, thermometre"},
    {kSubject, "bulb", "bulb"},
    {kSubject, "arrow", "arrow, arrowhead"},
    {kSubject, "double-arrow", "double arrow"},
    {kSubject, "pill", "pill, oval, lozenge, capsule"},
    {kSubject, "between-line", "between line"},
    {kSubject, "diagonal", "diagonal"},
    {kSubject, "outside", "outside, external, exterior, margin, perimeter"},
    {kSubject, "x", "x, n, xs, xes"},
    {kSubject, "v", "v, vs"},
    {kSubject, "x v", "xv"},
    {kSubject, "x-sum",
     "x sum clue, xsum, x sums clue, x sums sudoku, x sums rule, x sums are, x sum sudoku, x sum rule"},
    {kSubject, "inequality",
     "inequality, inequalities, sign, chevron, greater than sign, greater than symbol, less than sign"},
    {kSubject, "knight", "knight, knightmove"},
    {kSubject, "knight anti", "antiknight"},
    {kSubject, "king", "king"},
    {kSubject, "king anti", "antiking"},
    {kSubject, "skyscraper", "skyscraper, building, tower"},
    {kSubject, "palindrome", "palindrome, palindromic"},
    {kSubject, "entropic", "entropic, entropy"},
    {kSubject, "modular", "modular, mod, modulo, remainder, residue, 1 4 7, 1 4 or 7, 147"},
    {kSubject, "quadruple", "quadruple, quad"},
    {kSubject, "index", "index, indexer"},
    {kSubject, "candidate", "candidate, pencilmark, pencil mark, small printed digit"},
    {kSubject, "minimum", "minimum, min"},
    {kSubject, "maximum", "maximum, max"},
    {kSubject, "lockout", "lockout, lock out"},
    {kSubject, "nonconsecutive",
     "nonconsecutive, anti consecutive, anticonsecutive, non consecutive sudoku, non consecutive rule"},
    {kPredicate, "sum", "sum, add, total, summation"},
    {kPredicate, "sum box same", "region sum, regionsum, box sum"},
    {kPredicate, "repeat", "repeat, repetition, duplicate, more than once, multiple time, same digit twice"},
    {kPredicate, "no-repeat", "nonrepeating, unrepeated, at most once"},
    {kPredicate, "no-repeat diagonal", "sudoku x, x sudoku, diagonal sudoku, diagonalen, diagonale"},
    {kPredicate, "once", "once, only once, one of each, one time"},
    {kPredicate, "same", "same, equal, identical, alike, consistent"},
    {kPredicate, "stay", "stay, remain, or equal, nondecreasing"},
    {kPredicate, "differ", "differ, difference, vary"},
    {kPredicate, "least",
     "least, or more, or greater, or higher, or larger, minimum difference of at least, no less than"},
    {kPredicate, "least differ", "minimum difference"},
    {kPredicate, "consecutive", "consecutive, sequential"},
    {kPredicate, "ratio", "ratio, double, twice, half, two times"},
    {kPredicate, "rise", "rise, increase, ascend, grow, go up, get larger, get bigger"},
    {kPredicate, "fall", "fall, decrease, descend, go down"},
    {kPredicate, "high",
     "high, higher, highest, greater, greatest, larger, largest, bigger, biggest, tall, taller, tallest, "
     "height, exceed, 7 8 9, 7 8 or 9, 789"},
    {kPredicate, "low",
     "low, lower, lowest, less, lesser, smaller, smallest, shorter, 1 2 3, 1 2 or 3, 123, or less than"},
    {kPredicate, "reverse", "reverse, forward, backward, mirror, opposite"},
    {kPredicate, "see",
     "see, seen, visible, view, hide, hidden behind, obscure, block the view, count, how many, sight"},
    {kPredicate, "odd", "odd"},
    {kPredicate, "even", "even"},
    {kPredicate, "diagonally", "diagonally"},
    {kPredicate, "anti", "anti"},
    {kPredicate, "slow", "slow"},
    {kPredicate, "extra", "extra"},
    {kPredicate, "divide", "divide, split, cut"},
    {kPredicate, "beyond",
     "beyond, range, not between, not be between, not lie between, cannot be between, cannot lie between, "
     "fall outside, lie outside, be outside, strictly outside"},
    {kPredicate, "multidigit",
     "2 digit, 3 digit, two digit number, three digit number, double digit, multi digit, multidigit, "
     "tens, unit, ones digit"},
    {kPredicate, "all-given", "negative constraint"},
    {kPredicate, "neither-holds", "neither of these"},
    {kPredicate, "twist",
     "to the bulb, toward the bulb, towards the bulb, from the tip, from tip, from the end, at most, "
     "or less, or fewer, no more than, except, exception, instead, rather, only if, product, multiply, "
     "multiplied, average, median, prime, composite, divisible, quotient, subtract, minus, negative, "
     "square number, perfect square, squared, cube, parity, alternate, inclusive, rotate, rotation, "
     "reflect, reflection, in order, arithmetic, amount, rounded to, approximately, off by, base, binary, "
     "octal, hexadecimal, ignore, skip, triple, factor, either an arrow, either arrow, either a thermo, "
     "ambiguous, unknown, determine, deduce, discover, missing, invisible, wrap, toroidal, only one, "
     "only some, only half, not every cage, not all cage, multiple of, one more, one less, two more, "
     "two less, one higher, one lower, one greater, more than the clue, less than the clue, "
     "more than the total, less than the total, greater than the clue, greater than the total, plus one, "
     "plus 1, at least the, twice the sum, double the sum, super, hidden, secret"},
    {kPredicate, "distinct", "different, distinct, unique"},
    {kAlarm, "alarm",
     "liar, lying, a lie, tell lies, false, wrong, incorrect, invalid, untrue, wrogn, fake, impostor, "
     "imposter, doubler, doubled, halver, halved, negator, negated, modifier, multiplier, nullifier, "
     "schrodinger, schr\u00f6dinger, s cell, cipher, encode, encrypt, knapp, daneben, not apply, "
     "cannot apply, 0 8, 0 9, 0 to, 0 through, count as, counts as, counts double, count double, worth"},
};

}  // namespace

std::span<const Entry> lexicon() {
  return kLexicon;
}

}  // namespace lens::words
