#pragma once

namespace lens {

// From now on the first Ctrl-C, termination request or closed terminal is only noted, so that a video file
// can be closed properly. A second one ends the program at once.
void catch_interrupts();
bool was_interrupted();

// Has `tidy` called if that second signal, Ctrl-\ or a crash ends the program. It must be safe in a signal
// handler.
void call_before_sudden_end(void (*tidy)());

// From now on writing to a closed pipe fails, instead of ending the program at once.
void outlive_closed_pipes();
// The same for writing beyond the limit on a file's size.
void outlive_file_size_limit();

}  // namespace lens
