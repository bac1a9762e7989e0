#pragma once

namespace lens {

// From now on the first Ctrl-C or termination request is only noted, so that a video file can be closed
// properly. A second one ends the program at once.
void catch_interrupts();
bool was_interrupted();

}  // namespace lens
