#pragma once

#include "ui/model/session.hpp"

namespace lens::ui {

// The choice of what to draw, and the clues of the selected cell.
void draw_clue_tools(Session& session);

// Asks whether the guessed rules are right.
void draw_guess_question(Session& session, const Question& question);

}  // namespace lens::ui
