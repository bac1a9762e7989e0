#pragma once

namespace lens {

// Plays two short notes, and returns when they end. False if there is no sound device.
bool play_chime();

}  // namespace lens
