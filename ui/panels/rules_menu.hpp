#pragma once

#include "ui/model/mark_question.hpp"
#include "ui/model/session.hpp"

namespace lens::ui {

// Where the user answers what the program asks of a puzzle's rules.
class RulesMenu {
 public:
  // The button that opens the rules to tick or paste, and one for each sort of mark in the selected cell.
  void draw(Session& session);

 private:
  void draw_mark_questions(Session& session);

  SharedReading asked_reading_;  // `questions_` are about these two
  std::optional<Cell> asked_cell_;
  std::vector<MarkQuestion> questions_;
};

}  // namespace lens::ui
