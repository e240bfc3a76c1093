#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "serve/classroom/classroom.hpp"
#include "serve/store/data_folder.hpp"

namespace judge::serve {

// The sign-in links. A link has its token after a "#", which browsers do not send, so the token
// reaches no proxy's log. Any thread may use this.
class Links {
 public:
  Links(Store& store, const DataFolder& folder, std::string site_url);

  // Gives a link to each person who has none, and writes links.csv.
  void give_out(const Classroom& classroom);
  // The person's old link stops working.
  void replace(const Classroom& classroom, const std::string& person);

  [[nodiscard]] std::optional<std::string> person_with(const std::string& token) const;
  [[nodiscard]] std::string link_of(const std::string& person) const;
  [[nodiscard]] std::string as_csv(const Classroom& classroom) const;

 private:
  using Tokens = std::map<std::string, std::string>;  // By person.

  void save(const Classroom& classroom, const Tokens& new_tokens);
  void remember(const Tokens& tokens);

  Store& store_;
  const DataFolder& folder_;
  std::string site_url_;
  std::mutex saving_;
  mutable std::mutex mutex_;  // Guards the next two, and is never held while a file is written.
  Tokens tokens_;
  // By a token's digest, so that the time of a look-up says nothing about any token.
  std::map<Digest, std::string> people_;
};

}  // namespace judge::serve
