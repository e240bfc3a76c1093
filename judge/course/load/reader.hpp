#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/mistakes.hpp"
#include "course/yaml/document.hpp"
#include "model/limits.hpp"
#include "model/timestamp.hpp"

namespace judge::course {

// A key with its value. An item of a list has the list's key.
struct Field {
  std::string_view key{};
  const yaml::Element* value = nullptr;
  int line = 0;
};

class Fields {
 public:
  explicit Fields(std::vector<Field> fields = {}) : fields_{std::move(fields)} {}
  [[nodiscard]] const Field* operator[](std::string_view key) const;  // Null if absent.
  [[nodiscard]] auto begin() const { return fields_.begin(); }
  [[nodiscard]] auto end() const { return fields_.end(); }

 private:
  std::vector<Field> fields_;
};

using Names = std::vector<std::string>;

// Turns the nodes of one document into values. Each function takes a field that is null if the key
// is absent. It returns nothing for an absent or wrong value, and reports a wrong one as a mistake.
class Reader {
 public:
  Reader(const yaml::Document& document, Mistakes& mistakes)
      : document_{document}, mistakes_{mistakes} {}

  [[nodiscard]] const yaml::Document& document() const { return document_; }
  [[nodiscard]] std::size_t mistake_count() const { return mistakes_.count(); }
  [[nodiscard]] Location where(int line) const { return {document_.file(), line}; }
  void report(int line, std::string what, std::string fix);

  // From now on no message quotes the file.
  void keep_secret() { secret_ = true; }
  // Returns `noun "text"` for a message, or only the noun if the file is secret.
  [[nodiscard]] std::string mention(std::string_view noun, std::string_view text) const;

  // entries() reads a map with any keys, and fields() one with only the `known` keys. Both merge
  // `<<` and refuse duplicates.
  Fields entries(const Field* field, std::string_view example);
  Fields fields(const Field* field, const Names& known);
  // Returns the items of a list. Any other value counts as a list of one item.
  std::vector<Field> items(const Field* field);

  std::optional<std::string> text(const Field* field);
  // Reads a text and joins its lines with spaces.
  std::optional<std::string> one_line(const Field* field);
  std::optional<std::string> one_of(const Field* field, const Names& choices);
  std::optional<Names> texts(const Field* field);
  // Reads a list of words, or one text that is split as a shell would split it.
  std::optional<Names> words(const Field* field);
  std::optional<bool> flag(const Field* field);
  std::optional<double> number(const Field* field, double least, double most);
  std::optional<std::size_t> whole_number(const Field* field, std::size_t least, std::size_t most);
  std::optional<double> percentage(const Field* field);
  // Reads a date with a time of day. The result always has its offset.
  std::optional<Timestamp> time(const Field* field, const TimeZone& zone);
  std::optional<std::chrono::seconds> span(const Field* field);
  std::optional<Duration> duration(const Field* field, Duration least);
  std::optional<Bytes> size(const Field* field, Bytes least);
  // Reads the name of an existing file, relative to the document's folder.
  std::optional<std::filesystem::path> file(const Field* field) {
    return path(field, PathKind::file);
  }
  enum class PathKind { file, folder, file_or_folder };
  std::optional<std::filesystem::path> path(const Field* field, PathKind kind);

 private:
  void merge(const Field& merged, std::vector<Field>& into);
  bool report_if_cut_off(const Field& field);
  void report_unknown(const Field& field, const Names& known);
  void report_wrong(const Field& field, std::string_view expected, std::string fix);

  const yaml::Document& document_;
  Mistakes& mistakes_;
  bool secret_ = false;
};

// Returns a field with no key, whose value is the whole document.
Field root_field(const yaml::Document& document);

// Returns `did you mean "x"?` if a choice is close to the word, and otherwise lists the choices.
std::string suggest(std::string_view word, const Names& choices);

}  // namespace judge::course
