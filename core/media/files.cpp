#include "media/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include "platform/system.hpp"

namespace lens {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string last_error() {
  return std::generic_category().message(errno);
}

File open_to_read(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) throw std::runtime_error("it is a folder, not a file");
  File stream(std::fopen(file.string().c_str(), "rb"), std::fclose);
  if (!stream) throw std::runtime_error(errno == ENOENT ? "no such file" : "cannot open it: " + last_error());
  return stream;
}

}  // namespace

void require_readable(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::is_fifo(file, ignored)) return;  // a look would take away its first bytes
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
  // A link stays one, as those who keep their settings under version control expect.
  std::error_code missing;
  const std::filesystem::path replaced = std::filesystem::canonical(file, missing);
  const std::filesystem::path& target = missing ? file : replaced;
  const std::filesystem::path draft =
      target.parent_path() / fmt::format(".sudoku-lens-{:08x}.part", std::random_device()());
  File stream(std::fopen(draft.string().c_str(), "wb"), std::fclose);
  std::error_code ignored;
  if (!missing)
    std::filesystem::permissions(draft, std::filesystem::status(target, ignored).permissions(), ignored);
  // Without the flush, a power cut soon after the rename could lose the old content along with the new.
  const bool is_written = stream &&
                          std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                          (missing || flush_to_disk(stream.get())) && std::fclose(stream.release()) == 0;
  std::error_code error(is_written ? 0 : errno, std::generic_category());
  if (is_written) std::filesystem::rename(draft, target, error);
  if (is_written && !error) return;
  std::filesystem::remove(draft, ignored);
  throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), error.message()));
}

void create_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) error = check_writable(folder);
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
