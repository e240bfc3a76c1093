#include "intake/lms.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "intake/words.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

constexpr auto nowhere = std::string_view::npos;

Student lms_student(std::string_view lms, std::string_view id, std::string_view name,
                    std::string_view prefix) {
  return {.id = std::string{id},
          .name = std::string{name},
          .lms = std::string{lms},
          .upload_prefix = std::string{prefix} + '_',
          .lms_id = std::string{id}};
}

std::vector<std::string_view> fields_of(std::string_view name) {
  std::vector<std::string_view> fields;
  for (std::size_t start = 0; start <= name.size();) {
    const std::size_t end = std::min(name.find('_', start), name.size());
    fields.push_back(name.substr(start, end - start));
    start = end + 1;
  }
  return fields;
}

bool is_date(std::string_view year, std::string_view month) {
  return year.size() == 4 && year.starts_with("20") && month.size() == 2;
}

// NAME[_LATE]_USERID_FILEID_ORIGINAL, or [LATE_]anon_ANONID_FILEID_ORIGINAL. What was typed into
// the page has "text.html" or "link.html" in place of the last two.
std::optional<LmsName> read_canvas(std::string_view name) {
  const auto fields = fields_of(name);
  const auto start_of = [&](std::size_t i) {
    return static_cast<std::size_t>(fields[i].data() - name.data());
  };
  for (std::size_t user = 1; user + 1 < fields.size(); ++user) {
    const bool anonymous =
        fields[user - 1] == "anon" && (user == 1 || (user == 2 && fields[0] == "LATE"));
    const std::string_view id = fields[user];
    const std::string_view next = fields[user + 1];
    const bool uploaded = user + 2 < fields.size() && is_number(next) && !is_date(id, next);
    const bool typed = next == "text.html" || next == "link.html";
    if (id.empty() || !(anonymous || is_number(id)) || !(uploaded || typed)) continue;

    const bool late = user > 1 && (anonymous || ascii_lower(fields[user - 1]) == "late");
    const std::size_t original = start_of(uploaded ? user + 2 : user + 1);
    const auto person = anonymous ? "" : name.substr(0, start_of(late ? user - 1 : user) - 1);
    return LmsName{.student = lms_student("canvas", id, person, name.substr(0, original - 1)),
                   .late = late,
                   .upload = parse_integer(next).value_or(0),
                   .original = std::string{name.substr(original)}};
  }
  return std::nullopt;
}

// NAME_PARTICIPANT_assignsubmission_PLUGIN[_[ORIGINAL]]
std::optional<LmsName> read_moodle(std::string_view name) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t at = name.find(marker);
  if (at == nowhere) return std::nullopt;
  const std::string_view head = name.substr(0, at);
  const std::size_t split = head.rfind('_');
  if (split == nowhere || !is_number(head.substr(split + 1))) return std::nullopt;
  const std::size_t plugin_end = name.find('_', at + marker.size());
  return LmsName{.student = lms_student("moodle", head.substr(split + 1), head.substr(0, split),
                                        std::string{head} + "_assignsubmission_file"),
                 .original = std::string{plugin_end == nowhere ? "" : name.substr(plugin_end + 1)}};
}

// TITLE_USERNAME_attempt_STAMP, then _ORIGINAL or the receipt's ".txt".
struct AttemptName {
  std::string_view head{};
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
  if (word == nowhere || !contains(name.substr(0, word), "_")) return std::nullopt;
  if (rest != ".txt" && !rest.starts_with('_')) return std::nullopt;
  return AttemptName{name.substr(0, word), name.substr(word + 1, at - word - 1),
                     name.substr(at + 1, shape.size() - 1), rest};
}

// The longest start, ending in "_", that two or more names share.
std::string shared_title(const std::set<std::string>& heads) {
  if (heads.size() < 2) return "";
  const std::string& first = *heads.begin();
  const std::string shared{first.begin(), std::ranges::mismatch(first, *heads.rbegin()).in1};
  return shared.substr(0, shared.rfind('_') + 1);
}

}  // namespace

LmsNames::LmsNames(const std::vector<FoundFile>& files) {
  std::set<std::string> heads;
  for (const FoundFile& file : files) {
    for (const std::string& part : file.parts) {
      if (part == "__MACOSX" || part.starts_with("._")) break;
      const auto attempt = split_attempt(part);
      if (!attempt) continue;
      const std::string head{attempt->head};
      heads.insert(head);
      if (attempt->rest == ".txt") {
        Receipt receipt = read_receipt(file.content);
        if (head.ends_with('_' + receipt.username) && !receipt.username.empty()) {
          receipt.originals.merge(receipts_[head].originals);
          receipts_[head] = receipt;
        }
      }
      break;
    }
  }
  title_ = shared_title(heads);
  lms_ = commonest_lms(files);
}

// Its labels are in the site's language, so only its shape is relied on.
LmsNames::Receipt LmsNames::read_receipt(const Blob& content) {
  const std::string text = compose(to_lf(to_utf8(content.text())));
  Receipt receipt;
  std::string previous;
  bool first = true;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t colon = line.find(':');
    if (colon == nowhere) continue;
    const std::string value{trim(line.substr(colon + 1))};
    const std::size_t bracket = value.rfind('(');
    if (first && bracket != nowhere && value.ends_with(')')) {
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

std::optional<LmsName> LmsNames::read_blackboard(std::string_view name) const {
  const auto attempt = split_attempt(name);
  if (!attempt) return std::nullopt;
  const std::string head{attempt->head};
  const auto found = receipts_.find(head);
  if (found == receipts_.end() && attempt->word != "attempt") return std::nullopt;

  Receipt receipt = found != receipts_.end() ? found->second : Receipt{};
  if (receipt.username.empty()) {
    const bool titled = !title_.empty() && head.starts_with(title_);
    receipt.username = head.substr(titled ? title_.size() : head.rfind('_') + 1);
  }
  if (receipt.username.empty()) return std::nullopt;
  LmsName result{.student = lms_student("blackboard", receipt.username, receipt.name,
                                        name.substr(0, name.size() - attempt->rest.size())),
                 .attempt = std::string{attempt->stamp},
                 .title = head.substr(0, head.size() - receipt.username.size() - 1)};
  if (attempt->rest != ".txt") {
    const auto original = receipt.originals.find(std::string{name});
    result.original =
        original != receipt.originals.end() ? original->second : attempt->rest.substr(1);
  }
  return result;
}

std::optional<LmsName> LmsNames::read(std::string_view name) const {
  for (const auto& reading : {read_moodle(name), read_blackboard(name), read_canvas(name)}) {
    if (reading && (lms_.empty() || reading->student.lms == lms_)) return reading;
  }
  return std::nullopt;
}

// The end of a name is the student's to choose, and may imitate another LMS's prefix with a
// classmate's id in it. So the whole download is read in the way that fits most of it.
std::string LmsNames::commonest_lms(const std::vector<FoundFile>& files) const {
  std::array<std::set<std::string>, 3> students;
  for (const FoundFile& file : files) {
    for (const std::string& part : file.parts) {
      const std::array readings{read_moodle(part), read_blackboard(part), read_canvas(part)};
      for (std::size_t i = 0; i < readings.size(); ++i) {
        if (const auto& reading = readings[i]) students[i].insert(reading->student.id);
      }
      if (readings[0] || readings[1] || readings[2]) break;
    }
  }
  const auto most = std::ranges::max_element(students, {}, &std::set<std::string>::size);
  constexpr std::array names{"moodle", "blackboard", "canvas"};
  return most->empty() ? "" : names[static_cast<std::size_t>(most - students.begin())];
}

}  // namespace judge::intake
