#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lens {

// Starts a program with no shell, and returns its process id unless it is missing. If `output` is a
// descriptor, the program prints to that, and its complaints are dropped.
std::optional<int> spawn(std::vector<std::string> words, int output = -1);

bool is_wayland_session();

}  // namespace lens
