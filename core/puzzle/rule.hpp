#pragma once

#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/marks.hpp"
#include "puzzle/value_set.hpp"

namespace lens {

class Constraints;
class RuleKind;
struct Layout;

// One clue or one global rule. It is plain data, so that every format and editor handles every kind alike.
// The file of its kind says what the fields mean.
struct Rule {
  const RuleKind* kind = nullptr;
  int form = 0;  // an index into its kind's `forms`
  std::vector<int> numbers;
  std::vector<Cell> cells;

  [[nodiscard]] std::optional<int> number() const {
    return numbers.empty() ? std::nullopt : std::optional(numbers[0]);
  }
  bool operator==(const Rule&) const = default;
};

// What a rule needs to know of a cell.
enum class Reads {
  kDigits,   // it does arithmetic on the digits from 1
  kValues,   // it does arithmetic on what a cell counts as; see valuation.hpp
  kSameness  // only whether two digits are equal
};

// What a rule leaves for the player to find, beside the digits.
enum class Hides { kNothing, kModifiers, kAreas };

// A cell that it applies to counts as `factor` times its digit, plus `offset`.
struct Modifier {
  double factor = 1;
  int offset = 0;
};

struct KindInfo {
  std::string_view name;                // in formats and flags, such as "thermo"
  std::string_view title;               // in menus and as the name of a technique, such as "Thermometer"
  std::string_view noun;                // for one clue in a sentence, such as "thermometer"
  std::string_view meaning;             // a sentence for the player
  std::vector<std::string_view> forms;  // such as "white" and "black"; empty if it has only one
  int most_numbers = 0;
  // How a cell sees one that it shares no house with, such as "a knight's move". Empty if that is plain to
  // see.
  std::string_view reach;
  bool labels_corner = false;  // so that digits have to keep clear of a cell's top left corner
  bool may_be_shaded = false;  // some pages show it only by shading its houses
  bool needs_naming =
      false;  // it has no usual look, so it is looked for only where words or the user name it
  bool adds_to_others = false;  // its clues may be those of another kind too, as an arrow's circle may count
  Reads reads = Reads::kDigits;
  Hides hides = Hides::kNothing;
};

// What some marks may mean.
struct Suggestion {
  enum class Look {
    kUsual,     // players would take it for this without being told
    kLikely,    // they would have to be told, but this comes to mind first
    kPossible,  // setters do draw it so
  };

  std::vector<Rule> rules;
  // Indices of those that it accounts for. The first stands for the clue, as a thermometer's line does.
  std::vector<int> marks;
  Look look = Look::kUsual;
  std::string_view figure;    // the tag by which a rules text knows that mark, if its kind takes any
  std::vector<int> leans_on;  // marks that it explains too, but that may be other clues as well
};

// One way in which setters speak of a rule; judge/words/grammar.hpp has the notation. A clause is a subject,
// such as "adjacent digits on a green line", and then one phrase. The subject yields tags, here `adjacent
// line green`. A phrase lists those that it needs, with `a|b` for either and `?a` for one that it only
// allows.
struct Phrase {
  enum class Use {
    kName,       // of its clues, such as "renban line"
    kHeading,    // names the rule only where it stands alone, such as "Odd"
    kClaim,      // states the rule
    kComposed,   // states it, unless a phrase of a more particular kind fits too
    kWaiver,     // turns what is claimed of these marks into this kind, which demands less
    kFirstHalf,  // states it together with a second half
    kSecondHalf,
    kLastResort,  // states the rule, unless it is an aside on another that the text states
    kAside        // is true of the rule but does not state it, such as "may repeat"
  };

  Use use = Use::kClaim;
  // The tags that the clause must have, such as "dot white", and with '?' those that it may have.
  std::string subject;
  std::string words;                         // a template for what follows the subject
  std::optional<int> form = std::nullopt;    // if it speaks of only one
  std::optional<int> number = std::nullopt;  // that it gives the rule, if no '#' in `words` does
};

// What a clue has just taken from one of its cells.
struct Narrowing {
  Cell cell = 0;
  ValueSet before = 0;
  // For every cell of the grid: this one's values now, and what the others may hold by the same argument.
  std::span<const ValueSet> after;
};

// All that is particular to one kind of rule. It has no state, and there is one object of each; see
// puzzle/rules/list.hpp. Rules that are passed in have no fault.
class RuleKind {
 public:
  explicit RuleKind(KindInfo kind_info) : info(std::move(kind_info)) {}
  virtual ~RuleKind() = default;

  // The rules that its name alone stands for. None if it needs clues.
  [[nodiscard]] virtual std::vector<Rule> when_named() const { return {}; }
  // Why the rule makes no sense on that shape; empty if it does.
  [[nodiscard]] virtual std::string fault(const Rule& rule, const Shape& shape) const = 0;

  // The rule in a sentence for the player, with the numbers that apply. Clues that are alike give the same
  // one.
  [[nodiscard]] virtual std::string wording(const Rule& /*rule*/, const Layout& /*layout*/) const {
    return std::string(info.meaning);
  }

  // The other way: how a rules text may state it, on a grid of that size.
  [[nodiscard]] virtual std::vector<Phrase> phrases(int size) const = 0;

  // For a rule that changes what some cells count as.
  [[nodiscard]] virtual std::optional<Modifier> modifier(const Rule& /*rule*/) const { return std::nullopt; }

  // The plain check, against which the constraints are tested. `full` is as for `obeys`.
  [[nodiscard]] virtual bool holds(const Rule& rule, const Layout& layout, const Board& full) const = 0;
  virtual void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const = 0;
  // A sentence or two on why the cell has lost those values. Empty to leave that to `wording`.
  [[nodiscard]] virtual std::string explain(const Rule& /*rule*/, const Layout& /*layout*/,
                                            const Narrowing& /*narrowing*/) const {
    return {};
  }

  [[nodiscard]] virtual Marks draw(const Rule& /*rule*/, const Shape& /*shape*/) const { return {}; }
  // The other way: the clues of this kind that are among `marks`.
  [[nodiscard]] virtual std::vector<Suggestion> suggest(const Marks& /*marks*/,
                                                        const Shape& /*shape*/) const {
    return {};
  }

  // Clues that are true of `solution`, the same for the same numbers on every platform.
  [[nodiscard]] virtual std::vector<Rule> invent(const Shape& /*shape*/, const Board& /*solution*/,
                                                 std::mt19937& /*random*/) const {
    return {};
  }

  const KindInfo info;
};

// Why a rule that came from outside makes no sense on that shape; empty if it does.
std::string fault_of(const Rule& rule, const Shape& shape);

// Such as "the cage at r1c3".
std::string name_of(const Rule& rule, const Shape& shape);

}  // namespace lens
