#pragma once

namespace lens {

// From now on the first Ctrl-C, termination request or closed terminal is only noted, so that a video file
// can be closed properly. A second one ends the program at once.
void catch_interrupts();
bool was_interrupted();

// From now on writing to a closed pipe fails, instead of ending the program at once.
void outlive_closed_pipes();

}  // namespace lens
