#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <variant>
#include <vector>

struct sqlite3;

namespace lens {

// Trying again will not help.
struct DamagedDatabase : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// An SQLite file. Failures throw std::runtime_error with the cause. One thread at a time.
class Database {
 public:
  using Parameter = std::variant<std::int64_t, std::string_view>;
  using Row = std::vector<std::string>;

  explicit Database(const std::filesystem::path& file);

  // Runs one statement. Texts may hold any bytes.
  std::vector<Row> run(const char* sql, std::initializer_list<Parameter> parameters = {});

  // All of `work` or none of it, with other writers kept out.
  template <typename Work>
  void transact(Work work) {
    run("BEGIN IMMEDIATE");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

 private:
  void check(int result) const;
  void roll_back();

  std::shared_ptr<sqlite3> connection_;
};

}  // namespace lens
