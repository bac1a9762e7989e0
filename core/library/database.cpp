#include "library/database.hpp"

#include <sqlite3.h>

namespace lens {

Database::Database(const std::filesystem::path& file) {
  constexpr int kPatienceMs = 2000;  // another window's write takes a few, and more over a network
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(file.string().c_str(), &opened);
  connection_ = {opened, sqlite3_close};
  check(result);
  sqlite3_busy_timeout(opened, kPatienceMs);
}

std::vector<Database::Row> Database::run(const char* sql, std::initializer_list<Parameter> parameters) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
  const std::shared_ptr<sqlite3_stmt> owner(statement, sqlite3_finalize);
  int index = 0;
  for (const Parameter& parameter : parameters) {
    const auto* text = std::get_if<std::string_view>(&parameter);
    check(text == nullptr ? sqlite3_bind_int64(statement, ++index, std::get<std::int64_t>(parameter))
                          : sqlite3_bind_text(statement, ++index, text->empty() ? "" : text->data(),
                                              static_cast<int>(text->size()), nullptr));
  }
  std::vector<Row> rows;
  int result = sqlite3_step(statement);
  for (; result == SQLITE_ROW; result = sqlite3_step(statement)) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
      row.emplace_back(bytes, bytes + sqlite3_column_bytes(statement, column));
    }
  }
  check(result);
  return rows;
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_DONE) return;
  if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB) throw DamagedDatabase("it is damaged");
  if (result == SQLITE_FULL) throw std::runtime_error("the disk is full");
  if (result == SQLITE_IOERR) throw std::runtime_error("the disk is full or failing");
  if (result == SQLITE_BUSY) throw std::runtime_error("another program has locked it");
  throw std::runtime_error(sqlite3_errmsg(connection_.get()));
}

// SQLite may have done so already, and then refuses.
void Database::roll_back() {
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace lens
