#pragma once

#include "ui/model/session.hpp"

namespace lens::ui {

// Each starts the session, and runs until the user quits.

// False, at once, if there is no OpenGL 3.3.
bool run_gl_window(Session& session);

// The annotated video in a plain OpenCV window.
void run_basic_window(Session& session);

}  // namespace lens::ui
