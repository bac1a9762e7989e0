#pragma once

#include "puzzle/rules/toolkit.hpp"

namespace lens {

// A kind whose clue is a number outside the grid. `cells` are the first two that it looks along, or the only
// one.
class OutsideKind : public RuleKind {
 public:
  enum class Sight { kAlongLines, kAlongDiagonals };

  // What is drawn around the number, so that kinds can be told apart on one grid.
  enum class Frame { kNone, kCircle, kSquare };

  OutsideKind(KindInfo kind_info, Sight usual_sight, Frame usual_frame = Frame::kNone)
      : RuleKind(std::move(kind_info)), sight(usual_sight), frame(usual_frame) {}

  [[nodiscard]] std::string fault(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] bool holds(const Rule& rule, const Layout& layout, const Board& full) const override;
  [[nodiscard]] Marks draw(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override;
  [[nodiscard]] std::vector<Rule> invent(const Shape& shape, const Board& solution,
                                         std::mt19937& random) const override;

  // The clue that stands at `place`, in the margin, and looks along `step`. It has no cells if it sees none.
  [[nodiscard]] Rule clue_at(const Shape& shape, Place place, Place step, int number) const;
  // The other way.
  [[nodiscard]] static Place step_of(const Rule& rule, const Shape& shape);
  // Every cell that it looks along, the nearest first.
  [[nodiscard]] static std::vector<Cell> ray_of(const Rule& rule, const Shape& shape);

  const Sight sight;
  const Frame frame;

 protected:
  // What the clue says of the values along its ray.
  [[nodiscard]] virtual std::optional<int> number_for(const std::vector<int>& values, int size) const = 0;

 private:
  [[nodiscard]] std::vector<Suggestion> numbers_by_lines(const Marks& marks, const Shape& shape) const;
  [[nodiscard]] std::vector<Suggestion> numbers_with_arrows(const Marks& marks, const Shape& shape) const;
};

}  // namespace lens
