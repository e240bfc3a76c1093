#include "serve/store/store.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "report/formats.hpp"
#include "report/json/reader.hpp"

namespace judge::serve {
namespace {

// A change to the tables needs the next version, and statements that upgrade each earlier one.
constexpr long long schema_version = 1;
constexpr std::array schema{
    "CREATE TABLE tokens (person TEXT PRIMARY KEY, token TEXT NOT NULL UNIQUE)",
    // `handed_in` is in seconds since 1970 in UTC, and `size` is that of the files.
    "CREATE TABLE attempts (id INTEGER PRIMARY KEY AUTOINCREMENT, student TEXT NOT NULL, "
    "problem TEXT NOT NULL, handed_in INTEGER NOT NULL, entry_file TEXT NOT NULL, "
    "size INTEGER NOT NULL)",
    "CREATE INDEX attempts_by_student ON attempts (student, problem)",
    "CREATE TABLE files (attempt INTEGER NOT NULL REFERENCES attempts, name TEXT NOT NULL, "
    "content BLOB NOT NULL, PRIMARY KEY (attempt, name))",
    "CREATE TABLE outcomes (attempt INTEGER PRIMARY KEY REFERENCES attempts, "
    "problem_key TEXT NOT NULL, file_name TEXT NOT NULL, verdict TEXT NOT NULL, score REAL, "
    "max_score REAL NOT NULL, rounding REAL NOT NULL, guessed_encoding TEXT NOT NULL, "
    "explained INTEGER NOT NULL, size INTEGER NOT NULL)",
    // Each is a JSON report of one submission, so it stays readable as those do.
    "CREATE TABLE results (attempt INTEGER PRIMARY KEY REFERENCES attempts, report TEXT NOT NULL)",
};

Attempt attempt_in(const Database::Row& row) {
  Attempt attempt{row.integer(0), row.bytes(1), row.bytes(2),
                  Instant{std::chrono::seconds{row.integer(3)}}, row.bytes(12)};
  if (const auto verdict = parse_verdict(row.bytes(6))) {
    attempt.outcome = {row.bytes(4),
                       row.bytes(5),
                       *verdict,
                       row.number(7),
                       row.number(8).value_or(0),
                       row.number(9).value_or(0),
                       row.bytes(10),
                       row.integer(11) != 0};
  }
  return attempt;
}

}  // namespace

Store::Store(const std::filesystem::path& file) try : writer_{file}, reader_{file} {
  const long long version = writer_.integer("PRAGMA user_version");
  if (version > schema_version) {
    throw UserError{{file},
                    fmt::format("this database has version {}, and this judge reads up to {}",
                                version, schema_version),
                    "use the judge that wrote it, or a newer one"};
  }
  writer_.run("PRAGMA journal_mode = WAL");
  if (version == schema_version) return;
  writer_.transaction([&] {
    for (const char* statement : schema) writer_.run(statement);
    writer_.run(fmt::format("PRAGMA user_version = {}", schema_version));
  });
} catch (const StorageError& error) {
  throw UserError{{file},
                  fmt::format("cannot open the server's database: {}", error.what()),
                  "make room on the disk if it is full, or else restore the file from a backup"};
}

long long Store::add(const Attempt& attempt, const FileSet& files) {
  long long size = 0;
  for (const auto& [name, content] : files) size += static_cast<long long>(content.size());
  const long long seconds = attempt.handed_in.time_since_epoch().count();
  long long id = 0;
  writer_.transaction([&] {
    writer_.run("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?)",
                {attempt.student, attempt.problem, seconds, attempt.entry_file, size});
    id = writer_.integer("SELECT last_insert_rowid()");
    for (const auto& [name, content] : files) {
      writer_.run("INSERT INTO files VALUES (?, ?, ?)",
                  {id, name, Database::Binary{content.text()}});
    }
  });
  return id;
}

void Store::save_result(long long id, const Digest& problem_key, const SubmissionResult& result,
                        bool explained) {
  const std::string json = report::render({{.submissions = {result}}, {}}, report::Format::json);
  writer_.transaction([&] {
    writer_.run(
        "REPLACE INTO outcomes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {id, problem_key, result.file_name, code_of(result.verdict), result.score,
         std::optional{result.max_score}, std::optional{result.rounding}, result.guessed_encoding,
         explained ? 1LL : 0LL, static_cast<long long>(json.size())});
    writer_.run("REPLACE INTO results VALUES (?, ?)", {id, json});
  });
}

std::vector<Attempt> Store::select(const std::string& condition,
                                   std::initializer_list<Database::Value> values) {
  std::vector<Attempt> found;
  reader_.run(
      "SELECT id, student, problem, handed_in, problem_key, file_name, verdict, score, max_score, "
      "rounding, guessed_encoding, explained, entry_file "
      "FROM attempts LEFT JOIN outcomes ON attempt = id WHERE " +
          condition + " ORDER BY id",
      values, [&](const Database::Row& row) { found.push_back(attempt_in(row)); });
  return found;
}

std::optional<Attempt> Store::attempt(long long id) {
  auto found = select("id = ?", {id});
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

std::vector<Attempt> Store::attempts(const AttemptFilter& filter) {
  // Only the first form can use the index.
  const std::string by_student = filter.student.empty() ? "?1 = ''" : "student = ?1";
  return select(by_student + " AND ?2 IN ('', problem)", {filter.student, filter.problem});
}

FileSet Store::files(long long id) {
  FileSet::Files files;
  reader_.run(
      "SELECT name, content FROM files WHERE attempt = ?", {id},
      [&](const Database::Row& row) { files[row.bytes(0)] = Blob::from_text(row.bytes(1)); });
  return FileSet{std::move(files)};
}

SubmissionResult Store::result(long long id) {
  std::string json;
  reader_.run("SELECT report FROM results WHERE attempt = ?", {id},
              [&](const Database::Row& row) { json = row.bytes(0); });
  try {
    return std::move(report::parse_report(json, {}).submissions.at(0));
  } catch (const std::exception& error) {
    throw StorageError{fmt::format("the result of submission {} is damaged: {}", id, error.what())};
  }
}

long long Store::bytes_of(const std::string& student) {
  return reader_.integer(
      "SELECT total(attempts.size) + total(outcomes.size) FROM attempts "
      "LEFT JOIN outcomes ON attempt = id WHERE student = ?",
      {student});
}

std::map<std::string, std::string> Store::tokens() {
  std::map<std::string, std::string> tokens;
  reader_.run("SELECT person, token FROM tokens", {},
              [&](const Database::Row& row) { tokens[row.bytes(0)] = row.bytes(1); });
  return tokens;
}

void Store::set_tokens(const std::map<std::string, std::string>& tokens) {
  writer_.transaction([&] {
    for (const auto& [person, token] : tokens) {
      writer_.run("REPLACE INTO tokens VALUES (?, ?)", {person, token});
    }
  });
}

}  // namespace judge::serve
