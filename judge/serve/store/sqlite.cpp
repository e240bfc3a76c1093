#include "serve/store/sqlite.hpp"

#include <sqlite3.h>

namespace judge::serve {
namespace {

// Returns SQLite's status. It takes a null pointer for NULL, so an empty text must not have one.
struct Binder {
  sqlite3_stmt* statement;
  int place;

  int operator()(long long value) const { return sqlite3_bind_int64(statement, place, value); }
  int operator()(std::optional<double> value) const {
    return value ? sqlite3_bind_double(statement, place, *value)
                 : sqlite3_bind_null(statement, place);
  }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, place, text.empty() ? "" : text.data(), text.size(),
                               nullptr, SQLITE_UTF8);
  }
  int operator()(Database::Binary value) const {
    return sqlite3_bind_blob64(statement, place, value.bytes.empty() ? "" : value.bytes.data(),
                               value.bytes.size(), nullptr);
  }
};

}  // namespace

long long Database::Row::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::optional<double> Database::Row::number(int column) const {
  if (sqlite3_column_type(statement_, column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_double(statement_, column);
}

std::string Database::Row::bytes(int column) const {
  const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  if (data == nullptr) return "";
  return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Database::Database(const std::filesystem::path& file) : connection_{nullptr, sqlite3_close} {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(file.c_str(), &opened);
  connection_.reset(opened);
  if (status != SQLITE_OK) throw StorageError{sqlite3_errstr(status)};
  sqlite3_busy_timeout(opened, 5000);
  // With this, a commit returns only once it would outlast a power cut.
  run("PRAGMA synchronous = FULL");
}

void Database::run(const std::string& sql, std::initializer_list<Value> values,
                   const std::function<void(const Row&)>& take) {
  const std::lock_guard lock{mutex_};
  const auto expect = [&](int status, int wanted) {
    if (status != wanted) throw StorageError{sqlite3_errmsg(connection_.get())};
  };
  sqlite3_stmt* statement = nullptr;
  expect(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr), SQLITE_OK);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner{statement, sqlite3_finalize};
  int place = 0;
  for (const Value& value : values)
    expect(std::visit(Binder{statement, ++place}, value), SQLITE_OK);
  int status = sqlite3_step(statement);
  for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
    if (take) take(Row{statement});
  }
  expect(status, SQLITE_DONE);
}

long long Database::integer(const std::string& sql, std::initializer_list<Value> values) {
  long long value = 0;
  run(sql, values, [&](const Row& row) { value = row.integer(0); });
  return value;
}

void Database::transaction(const std::function<void()>& work) {
  const std::lock_guard lock{mutex_};
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    // After some errors SQLite has rolled back already, and then this fails without harm.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace judge::serve
