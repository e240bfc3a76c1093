#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lms/format.hpp"
#include "lms/text.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

// A name is TITLE_USERNAME_attempt_STAMP, followed by _ORIGINAL or, for a receipt, by ".txt".
struct AttemptName {
  std::string head{};       // TITLE_USERNAME
  std::string_view word{};  // "attempt", in the site's language.
  std::string_view stamp{};
  std::string_view rest{};
};

std::optional<AttemptName> split_attempt(std::string_view name) {
  constexpr std::string_view shape = "_0000-00-00-00-00-00";
  const auto fits = [](char c, char wanted) { return wanted == '0' ? is_digit(c) : c == wanted; };
  const auto found = std::search(name.begin(), name.end(), shape.begin(), shape.end(), fits);
  if (found == name.end()) return std::nullopt;
  const auto at = static_cast<std::size_t>(found - name.begin());
  const std::size_t word = name.substr(0, at).rfind('_');
  const std::string_view rest = name.substr(at + shape.size());
  if (word == std::string_view::npos || !contains(name.substr(0, word), "_")) return std::nullopt;
  if (rest != ".txt" && !rest.starts_with('_')) return std::nullopt;
  return AttemptName{std::string{name.substr(0, word)}, name.substr(word + 1, at - word - 1),
                     name.substr(at + 1, shape.size() - 1), rest};
}

std::optional<Timestamp> time_of_attempt(std::string_view stamp) {
  std::vector<int> parts;
  for (const auto part : split_at(stamp, '-')) {
    parts.push_back(static_cast<int>(parse_integer(part).value_or(0)));
  }
  return make_timestamp(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]);
}

// The text file that Blackboard adds to each attempt.
struct Receipt {
  std::string name{};
  std::string username{};
  std::map<std::string, std::string> originals{};  // From Blackboard's file name to the student's.
};

// The labels are in the site's language, so only the values are read. The first is "NAME
// (USERNAME)", and each file's original name is on the line before its name in the download.
Receipt parse_receipt(std::string_view text) {
  Receipt receipt;
  std::string previous;
  bool first = true;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string value{trim(line.substr(colon + 1))};
    const std::size_t bracket = value.rfind('(');
    if (first && bracket != std::string::npos && value.ends_with(')')) {
      receipt.name = trim(std::string_view{value}.substr(0, bracket));
      receipt.username = value.substr(bracket + 1, value.size() - bracket - 2);
    }
    if (split_attempt(value) && !previous.empty() && !contains(previous, "/")) {
      receipt.originals[value] = previous;
    }
    previous = value;
    first = false;
  }
  return receipt;
}

// Returns the longest prefix that ends in "_" and that all heads share, if there are several.
std::string shared_title(const std::set<std::string>& heads) {
  if (heads.size() < 2) return "";
  const std::string& first = *heads.begin();
  const std::string shared{first.begin(), std::ranges::mismatch(first, *heads.rbegin()).in1};
  return shared.substr(0, shared.rfind('_') + 1);
}

// A single name does not say where the title ends and the username begins, since both may contain
// "_". The receipts say it, and failing them, the prefix that all names share.
struct BlackboardNames {
  std::map<std::string, Receipt> receipts{};  // By TITLE_USERNAME.
  std::string title{};                        // With its "_", or empty if it is not known.

  std::optional<UploadName> operator()(std::string_view name) const {
    const auto attempt = split_attempt(name);
    if (!attempt) return std::nullopt;
    const std::string& head = attempt->head;
    const auto found = receipts.find(head);
    if (found == receipts.end() && attempt->word != "attempt") return std::nullopt;

    Receipt receipt = found != receipts.end() ? found->second : Receipt{};
    if (receipt.username.empty()) {
      const bool titled = !title.empty() && head.starts_with(title);
      receipt.username = head.substr(titled ? title.size() : head.rfind('_') + 1);
    }
    if (receipt.username.empty()) return std::nullopt;
    UploadName upload{.student = lms_student(Lms::blackboard, receipt.username, receipt.name,
                                             name.substr(0, name.size() - attempt->rest.size())),
                      .handed_in = time_of_attempt(attempt->stamp),
                      .assignment = head.substr(0, head.size() - receipt.username.size() - 1)};
    if (attempt->rest != ".txt") {
      const auto original = receipt.originals.find(std::string{name});
      upload.original =
          original != receipt.originals.end() ? original->second : attempt->rest.substr(1);
    }
    upload.is_receipt = upload.original.empty();
    return upload;
  }
};

std::optional<AttemptName> outermost_attempt(const Download::File& file) {
  for (const std::string& part : file.parts) {
    if (part == "__MACOSX" || part.starts_with("._")) break;
    if (auto attempt = split_attempt(part)) return attempt;
  }
  return std::nullopt;
}

NameReader blackboard_name_reader(const Download& download) {
  NameReader reader;
  BlackboardNames names;
  std::set<std::string> heads;
  for (const Download::File& file : download.files) {
    const auto attempt = outermost_attempt(file);
    if (!attempt) continue;
    heads.insert(attempt->head);
    if (attempt->rest != ".txt") continue;
    const DecodedText decoded = decode_text(file.content.text(), download.encoding);
    if (decoded.guessed && reader.warnings.empty()) {
      reader.warnings = {encoding_warning(download.path, decoded.encoding, "its receipts")};
    }
    Receipt receipt = parse_receipt(compose(to_lf(decoded.text)));
    if (receipt.username.empty() || !attempt->head.ends_with('_' + receipt.username)) continue;
    receipt.originals.merge(names.receipts[attempt->head].originals);
    names.receipts[attempt->head] = std::move(receipt);
  }
  names.title = shared_title(heads);
  reader.read = std::move(names);
  return reader;
}

// `details` is like "Total Pts: 100 Score". Its last word says how the column shows grades.
std::string blackboard_maximum(std::string_view details) {
  const auto words = split_tokens(details);
  const auto number = std::ranges::find_if(words, has_digit);
  if (number == words.end()) return std::string{details};
  const std::string shown_as = name_key(words.back());
  if (is_listed(shown_as, "percentage porcentaje pourcentage prozentsatz percentuale"))
    return "100";
  const bool in_points =
      std::ranges::count_if(words, has_digit) == 1 &&
      (number + 1 == words.end() ||
       is_listed(shown_as, "score points puntuación punktzahl note pontuação punteggio 점수"));
  return std::string{in_points ? *number : details};
}

// The headings of grades look like "Homework 1 [Total Pts: 100 Score] |48211".
bool read_blackboard_layout(const Table& /*table*/, SheetLayout& layout) {
  bool found = false;
  for (SheetColumn& column : layout.columns) {
    const std::string_view heading = column.heading;
    const auto bar = heading.rfind('|');
    if (bar == std::string::npos || !is_number(heading.substr(bar + 1))) continue;
    found = true;
    const auto open = std::min(heading.rfind('['), bar);
    column.title = trim(heading.substr(0, open));
    std::string details{heading.substr(open, bar - open)};
    std::erase_if(details, [](char c) { return c == '[' || c == ']'; });
    column.takes_grades = !contains(details, "up to");  // These words mark a calculated total.
    layout.stated_maximums[column.index] = blackboard_maximum(trim(details));
  }
  // In any language, a download starts with the last name, the first name and the username.
  const auto username = layout.find_column("username");
  if (!found || (!username && layout.columns.size() < 4)) return false;
  layout.lms_id_column = username.value_or(2);
  if (!layout.find_column("firstname lastname") && layout.lms_id_column == 2)
    layout.name_columns = {1, 0};
  layout.no_score_marks = {"Needs Grading", "In Progress"};
  return true;
}

}  // namespace

constinit const Format blackboard{.lms = Lms::blackboard,
                                  .name = "Blackboard",
                                  .id_kind = IdKind::username,
                                  .name_reader = blackboard_name_reader,
                                  .read_layout = read_blackboard_layout};

}  // namespace judge::lms
