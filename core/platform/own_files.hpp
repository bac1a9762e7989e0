#pragma once

#include <string>
#include <vector>

// The parts of the program that lie beside its executable. Linux only. Both throw std::runtime_error if the
// part is missing.
namespace lens {

// This process becomes that program.
[[noreturn]] void become_own_program(const char* file_name, std::vector<std::string> arguments);

// The module stays loaded.
void* symbol_in_own_module(const char* file_name, const char* symbol);

}  // namespace lens
