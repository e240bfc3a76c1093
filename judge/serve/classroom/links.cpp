#include "serve/classroom/links.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <array>
#include <utility>

#include "report/common/escape.hpp"
#include "support/files.hpp"

namespace judge::serve {
namespace {

std::string random_token() {
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  std::array<char, 2 * bytes.size() + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

}  // namespace

Links::Links(Store& store, const DataFolder& folder, std::string site_url)
    : store_{store}, folder_{folder}, site_url_{std::move(site_url)} {
  if (sodium_init() < 0) throw JudgeError{"this machine gives no random numbers"};
  remember(store.tokens());
}

void Links::give_out(const Classroom& classroom) {
  const std::lock_guard lock{saving_};
  const Tokens known = store_.tokens();
  Tokens new_tokens;
  for (const auto& [id, person] : classroom.people) {
    if (!known.contains(id)) new_tokens[id] = random_token();
  }
  save(classroom, new_tokens);
}

void Links::replace(const Classroom& classroom, const std::string& person) {
  const std::lock_guard lock{saving_};
  save(classroom, {{person, random_token()}});
}

void Links::save(const Classroom& classroom, const Tokens& new_tokens) {
  store_.set_tokens(new_tokens);
  remember(new_tokens);
  if (!classroom.has_roster) return;
  const fs::path file = folder_.private_file("links.csv");
  const std::string csv = as_csv(classroom);
  // Writing nothing that is unchanged lets the server start on a full disk.
  if (read_file(file) != csv) write_file_atomically(file, csv);
}

void Links::remember(const Tokens& tokens) {
  const std::lock_guard lock{mutex_};
  for (const auto& [person, token] : tokens) {
    people_.erase(digest_of(std::exchange(tokens_[person], token)));
    people_[digest_of(token)] = person;
  }
}

std::optional<std::string> Links::person_with(const std::string& token) const {
  const std::lock_guard lock{mutex_};
  const auto found = people_.find(digest_of(token));
  if (found == people_.end()) return std::nullopt;
  return found->second;
}

std::string Links::link_of(const std::string& person) const {
  const std::lock_guard lock{mutex_};
  return site_url_ + "/#/sign-in/" + tokens_.at(person);
}

std::string Links::as_csv(const Classroom& classroom) const {
  std::string csv = "student,name,link\n";
  for (const auto& [id, person] : classroom.people) {
    csv += fmt::format("{},{},{}\n", report::csv_text(id), report::csv_text(person.student.name),
                       link_of(id));
  }
  return csv;
}

}  // namespace judge::serve
