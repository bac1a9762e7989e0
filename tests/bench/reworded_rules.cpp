#include "reworded_rules.hpp"

#include <algorithm>
#include <numeric>

#include "puzzle/rules/list.hpp"

namespace lens::bench {
namespace {

using Digits = const std::vector<int>&;

constexpr std::string_view kNumber = "A number";
constexpr std::string_view kModifier = "A modifier";
constexpr std::string_view kException = "An exception";
constexpr std::string_view kDirection = "A direction";
constexpr std::string_view kNegation = "A negation";
constexpr std::string_view kLanguage = "Another language";

int total(Digits digits) {
  return std::accumulate(digits.begin(), digits.end(), 0);
}
int gap(Digits digits, int first = 0, int second = 1) {
  return std::abs(digits[first] - digits[second]);
}
bool is_in_ratio(Digits digits, int ratio) {
  return digits[0] == ratio * digits[1] || digits[1] == ratio * digits[0];
}
bool steps_by(std::vector<int> digits, int step) {
  std::ranges::sort(digits);
  return digits[1] == digits[0] + step && digits[2] == digits[1] + step;
}
bool falls(Digits digits, int /*number*/) {
  return digits[0] > digits[1] && digits[1] > digits[2];
}

RewordedRule cages() {
  return {kinds::killer,
          0,
          2,
          {"{Digits|The digits|Numbers} {in|within|inside} {a|each} cage {sum to|add up to|must total} the "
           "{small clue|number|total} {in its corner|in the top left corner|shown}{| and do not repeat|, "
           "without repeats}.",
           "{Killer: |Cages: |}{Each cage shows the sum of its digits|Cages show their totals|The number in "
           "a cage's corner is the sum of its digits}. {No digit repeats in a cage|Digits may not repeat "
           "within a cage}."},
          {{kNumber,
            "{Digits in a cage sum to|Each cage adds up to} {its clue plus 2|two more than the clue|the "
            "number in the corner + 2|the given total, plus two}.",
            [](Digits digits, int clue) { return total(digits) == clue + 2; }},
           {kNumber,
            "Digits in a cage sum to the clue. {Every clue is one too high|The clues are all 1 too big|But "
            "subtract one first|Take 1 off first}.",
            [](Digits digits, int clue) { return total(digits) == clue - 1; }},
           {kModifier,
            "{Cages show the product of their digits|Digits in a cage multiply to the clue|Killer cages. For "
            "example, a 12 cage may hold 3 and 4}.",
            [](Digits digits, int clue) { return digits[0] * digits[1] == clue; }},
           {kModifier,
            "Digits in a cage sum to {more than the clue|a total above the clue|something greater than the "
            "number shown}.",
            [](Digits digits, int clue) { return total(digits) > clue; }},
           {kException,
            "Digits in a cage sum to the clue{, ignoring the smaller digit|, but only the largest counts|. "
            "The lowest is left out|, except the smallest}.",
            [](Digits digits, int clue) { return std::ranges::max(digits) == clue; }},
           {kNegation,
            "{Digits in a cage do not sum to the clue|Digits in a cage never add up to the given total|No "
            "cage sums to its clue|Digits in a cage do not repeat or sum to the clue}.",
            [](Digits digits, int clue) { return total(digits) != clue; }},
           {kLanguage,
            "{Jede Summe ist um eins zu klein angegeben|Chaque cage vaut un de plus que son indice|Cada "
            "jaula suma uno m\u00E1s que su pista|Iedere kooi is een hoger dan aangegeven}.",
            [](Digits digits, int clue) { return total(digits) == clue + 1; }}}};
}

RewordedRule thermometers() {
  return {
      kinds::thermo,
      0,
      3,
      {"{Digits|Numbers|Values} {along|on} {a thermometer|each thermo|the grey thermometers} {increase|must "
       "strictly increase|rise|get larger} {from the bulb|from bulb to tip|starting at the bulb end|as they "
       "move away from the bulb}.",
       "{Thermo: |}{Along|On} a thermometer, {digits go up from the bulb|the digits are in ascending order "
       "from the round end|each digit is greater than the one before it, starting from the bulb}."},
      {{kDirection,
        "Digits {along|on} a thermometer {decrease from the bulb|increase towards the bulb|increase from tip "
        "to bulb|increase until they reach the bulb|rise from the tip}.",
        falls},
       {kDirection,
        "Digits increase along thermometers. {They are drawn backwards|Start at the far end|The bulb is the "
        "hot end|Read them the other way}.",
        falls},
       {kException,
        "Digits increase along a thermometer from the bulb{, except for the last step|, but drop at the tip| "
        "(apart from the tip, which is lower)}.",
        [](Digits digits, int) { return digits[0] < digits[1] && digits[2] < digits[1]; }},
       {kNegation, "Digits along a thermometer {never increase|must not increase|cannot rise} from the bulb.",
        [](Digits digits, int) { return std::ranges::is_sorted(digits, std::greater<>()); }},
       {kLanguage,
        "{Auf Thermometern fallen die Ziffern|Les chiffres diminuent depuis le bulbe|Le cifre scendono dal "
        "bulbo|\u6E29\u5EA6\u8BA1\u4E0A\u7684\u6570\u5B57\u9012\u51CF}.",
        falls}}};
}

RewordedRule arrows() {
  return {kinds::arrow,
          0,
          3,
          {"{Digits|The digits|Numbers} {along|on} {an|each} arrow {sum to|add up to|must total} the "
           "{digit|number|value} in {its|the attached|that arrow's} circle.{| Digits may repeat on an arrow "
           "if other rules allow.}",
           "{Arrows: |}{The digit in a circle is the sum of the digits on its arrow|The sum of the digits "
           "along an arrow equals the circled digit|Each circle holds the total of its arrow}."},
          {{kNumber,
            "Digits along an arrow sum to {twice the digit in its circle|double the circled number|the digit "
            "in the circle times 2}.",
            [](Digits digits, int) { return digits[1] + digits[2] == 2 * digits[0]; }},
           {kModifier,
            "{Digits along an arrow differ by the digit in its circle|The circle is the difference of the "
            "digits on its arrow}.",
            [](Digits digits, int) { return gap(digits, 1, 2) == digits[0]; }},
           {kDirection,
            "Digits along an arrow{ sum to the digit at its tip, circle included|, including the circle, sum "
            "to the digit at the arrowhead}.",
            [](Digits digits, int) { return digits[0] + digits[1] == digits[2]; }},
           {kNegation, "Digits along an arrow {do not|must never|cannot} sum to the digit in its circle.",
            [](Digits digits, int) { return digits[1] + digits[2] != digits[0]; }}}};
}

RewordedRule whispers() {
  return {
      kinds::whispers,
      0,
      3,
      {"{Adjacent digits|Neighbouring digits|Any two neighbours|Digits next to each other} {on|along} "
       "{a|each} green line {differ by|must have a difference of} {at least 5|five or more|no less than 5}.",
       "{Green lines are German whispers|German Whispers: along a green line, successive digits are at least "
       "5 apart}."},
      {{kNumber,
        "Adjacent digits on a green line differ by {at most 2|2 or less|no more than two|less than 3}.",
        [](Digits digits, int) { return gap(digits) <= 2 && gap(digits, 1, 2) <= 2; }},
       {kModifier,
        "{Digits two steps apart along a green line|The ends of a green line|Alternate digits on a green "
        "line|Non-adjacent digits on a green line} differ by at least 5.",
        [](Digits digits, int) { return gap(digits, 0, 2) >= 5; }},
       {kModifier,
        "{Green lines are renbans|Green line: Renban|Digits on a green line form a set of consecutive digits "
        "in any order}.",
        [](Digits digits, int) { return steps_by(digits, 1); }},
       {kNegation,
        "Adjacent digits on a green line {do not|never|must not} differ by {at least 5|5 or more}.",
        [](Digits digits, int) { return gap(digits) < 5 && gap(digits, 1, 2) < 5; }}}};
}

RewordedRule renbans() {
  return {kinds::renban,
          0,
          3,
          {"{Each|A} {purple|pink} line {contains|holds} a {set|run} of {consecutive|non-repeating "
           "consecutive} digits{ in any order|, in any order| (not necessarily in order)}.",
           "{Renban: |}Digits on a pink line {are consecutive|form a consecutive sequence}{, in any order| "
           "and do not repeat}."},
          {{kModifier,
            "Each pink line contains a set of consecutive {odd or even digits|digits of one parity|digits, "
            "counting in twos}.",
            [](Digits digits, int) { return steps_by(digits, 2); }},
           {kNegation,
            "{Digits on a pink line are not a consecutive set|A pink line never contains a set of "
            "consecutive digits|Pink lines are anti-renbans}.",
            [](Digits digits, int) { return !steps_by(digits, 1); }}}};
}

RewordedRule white_dots() {
  return {kinds::kropki,
          0,
          2,
          {"{Digits|Cells|The two digits} {joined|separated|connected} by a white dot {are "
           "consecutive|differ by one|must have a difference of 1}.{| Not all dots are given.}",
           "{Kropki: |}{A white dot joins|White dots separate|A white dot sits between} consecutive "
           "{digits|numbers}."},
          {{kNumber,
            "{Digits joined by a white dot differ by|The difference between digits on a white dot is|Cells "
            "separated by a white dot have a difference of} {2|two|exactly 2}.",
            [](Digits digits, int) { return gap(digits) == 2; }},
           {kModifier,
            "{Digits joined by a white dot are in a 1:2 ratio|White dots join digits of which one is double "
            "the other|Kropki dots have swapped colours}.",
            [](Digits digits, int) { return is_in_ratio(digits, 2); }},
           {kNegation, "Digits joined by a white dot {are not |cannot be |are never |are non-}consecutive.",
            [](Digits digits, int) { return gap(digits) != 1; }},
           {kLanguage,
            "{Ein wei\u00DFer Punkt steht f\u00FCr Abstand drei|Un point blanc marque un \u00E9cart de "
            "trois|Valkoinen piste tarkoittaa kolmen eroa}.",
            [](Digits digits, int) { return gap(digits) == 3; }}}};
}

RewordedRule black_dots() {
  return {kinds::kropki,
          1,
          2,
          {"{Digits|Cells} {joined|separated} by a black dot {are in a 1:2 ratio|have a ratio of 2:1}{| (one "
           "is double the other)}.",
           "{If two digits are joined by a black dot, one is twice the other|A black dot means that one "
           "digit is double the other}."},
          {{kNumber,
            "Digits joined by a black dot {are in a 1:3 ratio|have a ratio of 3:1|have one digit triple the "
            "other}.",
            [](Digits digits, int) { return is_in_ratio(digits, 3); }},
           {kModifier,
            "{Digits joined by a black dot are consecutive|Black dots separate digits that differ by 1}.",
            [](Digits digits, int) { return gap(digits) == 1; }}}};
}

RewordedRule xs() {
  return {
      kinds::xv,
      0,
      2,
      {"{Digits|Cells|Two digits} {joined by|separated by|on either side of} an X {sum to|add up to|total} "
       "{10|ten}.{| Not all Xs are given.}"},
      {{kNumber, "{Digits joined by an X sum to 11|Cells separated by an X add up to eleven|X: 11|X = 11}.",
        [](Digits digits, int) { return total(digits) == 11; }},
       {kModifier, "Digits joined by an X sum to {less than 10|at most 9|under ten}.",
        [](Digits digits, int) { return total(digits) < 10; }},
       {kDirection,
        "Digits joined by {a V or an X sum to 10 or 5 respectively|an X sum to 5, and by a V to 10}.",
        [](Digits digits, int) { return total(digits) == 5; }}}};
}

RewordedRule even_squares() {
  return {
      kinds::oddeven,
      1,
      1,
      {"{A digit in a grey square is even|Grey squares contain even digits|Cells with a shaded square must "
       "be even|A grey square marks an even number}."},
      {{kModifier, "{Grey squares contain odd digits|Squares are odd|Grey square: 1, 3, 5, 7, 9|Odd Sudoku}.",
        [](Digits digits, int) { return digits[0] % 2 == 1; }},
       {kNegation, "A digit in a grey square {is not|is never|cannot be} even.",
        [](Digits digits, int) { return digits[0] % 2 == 1; }}}};
}

}  // namespace

const std::vector<RewordedRule>& reworded_rules() {
  static const std::vector<RewordedRule> rules = {cages(),      thermometers(), arrows(),
                                                  whispers(),   renbans(),      white_dots(),
                                                  black_dots(), xs(),           even_squares()};
  return rules;
}

}  // namespace lens::bench
