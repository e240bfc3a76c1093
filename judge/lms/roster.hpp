#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lms/table.hpp"
#include "model/lms.hpp"
#include "model/timestamp.hpp"
#include "support/error.hpp"

namespace judge::lms {

struct RosterEntry {
  std::string id{};  // The first of `ids`, or the name if there are none.
  std::string name{};
  std::vector<std::string> ids{};  // Such as a login, a student number and an e-mail address.
  Lms lms = Lms::none;             // Set if the roster is this LMS's own sheet.
  std::string lms_id{};  // As in the names of its downloads. Brightspace's sheet has none.
  std::string group{};
  std::optional<Timestamp> handed_in{};
};

struct Roster {
  std::vector<RosterEntry> entries{};  // No two have the same `id`.
  std::vector<Diagnostic> warnings{};
};

// Both throw a UserError that names `file`.
Roster parse_roster(std::string_view bytes, const std::filesystem::path& file,
                    const TableOptions& options = {});
Roster read_roster(const std::filesystem::path& file, const TableOptions& options);

}  // namespace judge::lms
