#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"

namespace lens {
namespace {

// The first digit from that side says which digit from there is the number.
class NumberedRooms final : public OutsideKind {
  using State = Automaton::State;

 public:
  NumberedRooms()
      : OutsideKind({.name = "numbered-rooms",
                     .title = "Numbered Room",
                     .noun = "room clue",
                     .meaning = "A clue outside the grid is the digit in the Nth cell from that side, where "
                                "N is the first digit from that side.",
                     .most_numbers = 1,
                     .needs_naming = true},
                    Sight::kAlongLines) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    const std::string place =
        " (nth|xth) (cell|position|digit) [looking into grid] <from-side> [<looking>] <from-side> "
        "(where|with) n|x (be|equal) (<x-digit> / <digit> in first position [<looking>])";
    return {{kName, "outside", "numbered room [clue]"},
            {kClaim, "outside",
             "(<shows> [<digit> [that] <appears> in / <digit> in] / [clue <digit> @outside] <appears> in)" +
                 place}};
  }

  // A state is the first digit, until the cell that it names has been passed.
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const override {
    const auto step = [&](State state, int index, int value) -> std::optional<State> {
      if (index == 0) state[0] = value;
      if (state[0] != index + 1) return state;
      return value == rule.number() ? std::optional(State{}) : std::nullopt;
    };
    constraints.add_automaton(ray_of(rule, layout.shape), {step});
  }

 private:
  std::optional<int> number_for(const std::vector<int>& values, int /*size*/) const override {
    return values[values[0] - 1];
  }
};

}  // namespace

const RuleKind& kinds::numbered_rooms() {
  static const NumberedRooms kind;
  return kind;
}

}  // namespace lens
