#include "media/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace lens {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string last_error() {
  return std::generic_category().message(errno);
}

File open_to_read(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) throw std::runtime_error("it is a folder, not a file");
  File stream(std::fopen(file.c_str(), "rb"), std::fclose);
  if (!stream) throw std::runtime_error(errno == ENOENT ? "no such file" : "cannot open it: " + last_error());
  return stream;
}

}  // namespace

void require_readable(const std::filesystem::path& file) {
  if (std::fgetc(open_to_read(file).get()) == EOF) throw std::runtime_error("the file is empty");
}

std::string read_file(const std::filesystem::path& file) {
  const File stream = open_to_read(file);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    bytes.append(block.data(), count);
  }
  if (std::ferror(stream.get()) != 0) throw std::runtime_error("cannot read it: " + last_error());
  if (bytes.empty()) throw std::runtime_error("the file is empty");
  return bytes;
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  const std::filesystem::path draft = file.parent_path() / fmt::format(".sudoku-lens-{}.part", gettid());
  File stream(std::fopen(draft.c_str(), "wb"), std::fclose);
  if (stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
      std::fclose(stream.release()) == 0 && std::rename(draft.c_str(), file.c_str()) == 0) {
    return;
  }
  const std::string cause = last_error();
  std::remove(draft.c_str());
  throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), cause));
}

void create_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK) != 0) error = {errno, std::generic_category()};
  if (error)
    throw std::runtime_error(fmt::format("cannot write to {}: {}", folder.string(), error.message()));
}

std::filesystem::path unused_path(const std::filesystem::path& wanted) {
  std::filesystem::path path = wanted;
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(path, ignored)); ++number) {
    path.replace_filename(
        fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
  }
  return path;
}

}  // namespace lens
