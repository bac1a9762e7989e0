#include "platform/own_files.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

namespace lens {
namespace {

std::string beside_program(const char* file_name) {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename(file_name);
}

std::runtime_error missing_part(std::string_view cause) {
  return std::runtime_error(fmt::format("a part of Sudoku Lens is missing, so install it again: {}", cause));
}

}  // namespace

void become_own_program(const char* file_name, std::vector<std::string> arguments) {
  std::string file = beside_program(file_name);
  std::vector<char*> words = {file.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  execv(file.c_str(), words.data());
  throw missing_part(fmt::format("{}: {}", file, std::generic_category().message(errno)));
}

void* symbol_in_own_module(const char* file_name, const char* symbol) {
  void* module = dlopen(beside_program(file_name).c_str(), RTLD_LAZY);
  void* address = module != nullptr ? dlsym(module, symbol) : nullptr;
  if (address == nullptr) throw missing_part(dlerror());
  return address;
}

}  // namespace lens
