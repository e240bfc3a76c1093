#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/walk.hpp"
#include "model/submission.hpp"

namespace judge::intake {

// What a learning management system (LMS) put into the name of a file or folder.
struct LmsName {
  Student student{};
  bool late = false;
  std::string attempt{};   // Blackboard's time stamp; a later one sorts later.
  long long upload = 0;    // Canvas's file id; a later one is higher.
  std::string title{};     // Blackboard's name for the assignment.
  std::string original{};  // The student's own name for the file; empty for a folder or receipt.
};

// Reads the names in one download. Blackboard's can only be read together: nothing in a single
// one says where the assignment's title ends and the username begins.
class LmsNames {
 public:
  LmsNames() = default;
  explicit LmsNames(const std::vector<FoundFile>& files);

  [[nodiscard]] std::optional<LmsName> read(std::string_view name) const;

 private:
  struct Receipt {
    std::string name{};
    std::string username{};
    std::map<std::string, std::string> originals{};  // By the names that Blackboard gave them.
  };

  static Receipt read_receipt(const Blob& content);
  [[nodiscard]] std::optional<LmsName> read_blackboard(std::string_view name) const;
  [[nodiscard]] std::string commonest_lms(const std::vector<FoundFile>& files) const;

  std::string lms_;                          // Empty allows any.
  std::map<std::string, Receipt> receipts_;  // By "TITLE_USERNAME".
  std::string title_;                        // With its "_"; empty if unknown.
};

}  // namespace judge::intake
