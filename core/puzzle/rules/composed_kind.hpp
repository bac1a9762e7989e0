#pragma once

#include "puzzle/rules/measure.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {

// A kind that says only which digits belong together. Its forms are the measures that a setter may ask of
// them, so another total, difference or product needs no kind of its own. A form that takes a number and has
// none demands nothing.
class ComposedKind : public RuleKind {
 public:
  struct Words {
    std::string_view digits;  // as a sentence starts, such as "Digits in a cage"
    std::string_view clue;    // where each shows its number, such as "the number in its corner"; may be empty
    std::string subject;      // as in Phrase
    std::string opening;      // a template for what a subject cannot say of them
  };

  ComposedKind(KindInfo kind_info, std::span<const Measure> measures, Words words);

  [[nodiscard]] std::string wording(const Rule& rule, const Layout& layout) const override;
  [[nodiscard]] std::vector<Phrase> phrases(int size) const override;
  [[nodiscard]] std::string fault(const Rule& rule, const Shape& shape) const final;
  [[nodiscard]] bool holds(const Rule& rule, const Layout& layout, const Board& full) const final;
  void constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const final;
  [[nodiscard]] std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const final;
  // All have one form.
  [[nodiscard]] std::vector<Rule> invent(const Shape& shape, const Board& solution,
                                         std::mt19937& random) const final;

 protected:
  // Of which the measure has to hold, each by itself.
  [[nodiscard]] virtual std::vector<std::vector<Cell>> groups_of(const Rule& rule,
                                                                 const Shape& /*shape*/) const {
    return {rule.cells};
  }
  [[nodiscard]] virtual std::string cells_fault(const Rule& rule, const Shape& shape) const = 0;
  // Whatever their form.
  [[nodiscard]] virtual std::vector<Suggestion> clues_among(const Marks& /*marks*/,
                                                            const Shape& /*shape*/) const {
    return {};
  }
  // The cells of a clue that could stand there. It may have a fault.
  [[nodiscard]] virtual std::vector<Cell> random_cells(const Shape& /*shape*/,
                                                       const std::vector<bool>& /*taken*/,
                                                       std::mt19937& /*random*/) const {
    return {};
  }

  // The index of the measure of that name.
  [[nodiscard]] int form_named(std::string_view name) const;

 private:
  std::span<const Measure> measures_;
  Words words_;
};

// One without clues, which holds for every run of cells that are one of some steps apart.
class ComposedGlobalKind : public ComposedKind {
 public:
  // `length` is that of a run. Its name alone stands for `usual`: a measure's name, and any number.
  ComposedGlobalKind(KindInfo kind_info, std::span<const Measure> measures, Words words,
                     std::vector<Place> steps, std::size_t length,
                     std::vector<std::pair<std::string_view, std::vector<int>>> usual);

  [[nodiscard]] std::vector<Rule> when_named() const final;

 private:
  [[nodiscard]] std::vector<std::vector<Cell>> groups_of(const Rule& rule, const Shape& shape) const final;
  [[nodiscard]] std::string cells_fault(const Rule& /*rule*/, const Shape& /*shape*/) const final {
    return {};
  }

  std::vector<Place> steps_;
  std::size_t length_;
  std::vector<std::pair<std::string_view, std::vector<int>>> usual_;
};

// One whose clue is a line, and whose number stands in the rules text.
class ComposedLineKind : public ComposedKind {
 public:
  ComposedLineKind(KindInfo kind_info, std::span<const Measure> measures, Words words, Colour colour)
      : ComposedKind(std::move(kind_info), measures, std::move(words)), colour_(colour) {}

  [[nodiscard]] Marks draw(const Rule& rule, const Shape& shape) const override;

 protected:
  [[nodiscard]] std::string cells_fault(const Rule& rule, const Shape& shape) const override;
  [[nodiscard]] std::vector<Suggestion> clues_among(const Marks& marks, const Shape& shape) const override;
  [[nodiscard]] std::vector<Cell> random_cells(const Shape& shape, const std::vector<bool>& taken,
                                               std::mt19937& random) const override;

  // Every `length` cells in a row, also where a loop closes.
  static std::vector<std::vector<Cell>> runs_along(const Rule& rule, std::size_t length);

 private:
  Colour colour_;
};

}  // namespace lens
