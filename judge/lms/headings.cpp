#include "lms/headings.hpp"

#include <algorithm>
#include <string_view>

#include "lms/text.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

// As name_key() writes them, the preferred first.
constexpr std::string_view id_headings =
    "id identifier username studentid studentnumber studentno 학번 idnumber orgdefinedid sid "
    "sisuserid userid sisloginid loginid login netid 아이디 githubusername github";
constexpr std::string_view address_headings = "email emailaddress 이메일";
constexpr std::string_view full_name_headings =
    "name fullname studentname 이름 성명 vollständigername nombrecompleto nomcomplet nomecompleto "
    "naam 氏名 姓名 фио";
constexpr std::string_view first_name_headings =
    "firstname givenname first vorname nombre prénom nome voornaam имя";
constexpr std::string_view last_name_headings =
    "lastname surname familyname last nachname familienname apellidos apellido nom nomdefamille "
    "cognome sobrenome achternaam фамилия";

// "Name" beside "Surname", or beside "Vorname", is only the other part of the name.
ColumnList parts_of_name(const ColumnList& full, const ColumnList& first, const ColumnList& last,
                         bool full_may_be_a_part) {
  if (full.empty()) {
    ColumnList parts;
    if (!first.empty()) parts.push_back(first[0]);
    if (!last.empty()) parts.push_back(last[0]);
    return parts;
  }
  if (!full_may_be_a_part || first.empty() == last.empty()) return {full[0]};
  return first.empty() ? ColumnList{full[0], last[0]} : ColumnList{first[0], full[0]};
}

}  // namespace

KnownColumns known_columns(const std::vector<std::string>& headings) {
  std::vector<std::string> keys(headings.size());
  std::ranges::transform(headings, keys.begin(), name_key);
  const auto headed = [&](std::string_view wanted) {
    ColumnList found;
    for (const std::string_view key : split_tokens(wanted)) {
      for (std::size_t i = 0; i < keys.size(); ++i) {
        if (keys[i] == key) found.push_back(i);
      }
    }
    return found;
  };
  KnownColumns columns{
      .ids = headed(id_headings),
      .addresses = headed(address_headings),
      .names = parts_of_name(headed(full_name_headings), headed(first_name_headings),
                             headed(last_name_headings), !headed("name naam").empty())};
  // "Student" heads the names if only they are lacking, and otherwise the ids.
  for (const std::size_t column : headed("student")) {
    ColumnList& list = columns.names.empty() && columns.size() > 0 ? columns.names : columns.ids;
    list.insert(list.begin(), column);
  }
  return columns;
}

bool same_heading(const std::string& one, const std::string& other) {
  return fold_case(trim(one)) == fold_case(trim(other));
}

bool names_a_maximum(const std::string& text) {
  return is_listed(name_key(text),
                   "pointspossible maxpoints maximumpoints maxscore maximumgrade maximum outof");
}

bool has_id_word(const std::string& heading) {
  std::string spaced = replace_all(fold_case(heading), "e-mail", "email");
  std::ranges::replace_if(
      spaced, [](char c) { return !is_word_byte(c); }, ' ');
  return std::ranges::any_of(split_tokens(spaced), [](std::string_view word) {
    return is_listed(word, "id number username login netid email 학번 아이디 이메일");
  });
}

}  // namespace judge::lms
