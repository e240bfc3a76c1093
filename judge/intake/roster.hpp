#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/submission.hpp"

namespace judge::intake {

struct RosterEntry {
  std::string id{};
  std::string name{};
  std::vector<std::string> other_ids{};  // Login, student number, e-mail address.
  std::string participant{};             // Moodle's number, if this is its grading worksheet.
};

// The students in a CSV file, however it was saved. Throws UserError that names `file`.
std::vector<RosterEntry> parse_roster(std::string_view bytes, const std::filesystem::path& file);
std::vector<RosterEntry> read_roster(const std::filesystem::path& file);

// Finds students in a roster. Results are places in entries().
class Roster {
 public:
  using Places = std::set<std::size_t>;

  explicit Roster(std::vector<RosterEntry> entries = {});

  [[nodiscard]] const std::vector<RosterEntry>& entries() const { return entries_; }

  struct Match {
    Places places{};       // Several if the evidence fits several.
    bool certain = false;  // By an id, where a name could be a namesake's.
  };
  [[nodiscard]] Match find(const Student& student) const;

 private:
  using Index = std::map<std::string, Places>;

  [[nodiscard]] Places with_id(const std::string& id) const;
  [[nodiscard]] Places with_id_inside(const std::string& text) const;

  std::vector<RosterEntry> entries_;
  Index by_id_;
  Index by_other_id_;
  Index by_loose_id_;
  Index by_name_;
  Index by_participant_;
};

}  // namespace judge::intake
