#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "support/error.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace judge::serve {

// The database could not be read or written, as when the disk is full.
class StorageError : public JudgeError {
 public:
  using JudgeError::JudgeError;
};

// One connection to an SQLite database. Threads take turns with it.
class Database {
 public:
  struct Binary {
    std::string_view bytes;
  };
  using Value = std::variant<long long, std::optional<double>, std::string_view, Binary>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_{statement} {}
    [[nodiscard]] long long integer(int column) const;
    [[nodiscard]] std::optional<double> number(int column) const;  // Nothing for NULL.
    [[nodiscard]] std::string bytes(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  explicit Database(const std::filesystem::path& file);

  // Runs one statement, with `values` for its placeholders. Throws StorageError.
  void run(const std::string& sql, std::initializer_list<Value> values = {},
           const std::function<void(const Row&)>& take = {});
  // The first column of a statement's last row.
  long long integer(const std::string& sql, std::initializer_list<Value> values = {});
  // If `work` throws, nothing that it wrote is kept.
  void transaction(const std::function<void()>& work);

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::recursive_mutex mutex_;
};

}  // namespace judge::serve
