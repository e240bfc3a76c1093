#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/yaml.hpp"
#include "model/limits.hpp"

namespace judge::course {

// Gathers mistakes, so that one run reports them all.
class Mistakes {
 public:
  void add(Diagnostic mistake);
  void add_all(const UserError& error);
  [[nodiscard]] std::size_t count() const { return count_; }
  void throw_if_any() const;

 private:
  std::vector<Diagnostic> kept_;
  std::size_t count_ = 0;
};

// A key with its value. An item of a list stands under the list's key.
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

// Turns the nodes of one document into values. Each function takes a field that may be null, and
// gives nothing for one that is absent or wrong; what is wrong goes to the mistakes.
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
  // `noun "text"`, or in a secret file just the noun.
  [[nodiscard]] std::string naming(std::string_view noun, std::string_view text) const;

  // A map with any keys, and one with known keys. Both follow `<<` and refuse duplicates.
  Fields entries(const Field* field, std::string_view example);
  Fields fields(const Field* field, const Names& known);
  // The items of a list; anything else counts as a list of one.
  std::vector<Field> items(const Field* field);

  std::optional<std::string> text(const Field* field);
  std::optional<std::string> one_of(const Field* field, const Names& choices);
  std::optional<Names> texts(const Field* field);
  // A list of words, or one text that is split as a shell would.
  std::optional<Names> words(const Field* field);
  std::optional<bool> flag(const Field* field);
  std::optional<double> number(const Field* field, double least, double most);
  std::optional<Duration> duration(const Field* field, Duration least);
  std::optional<Bytes> size(const Field* field, Bytes least);
  // An existing file, named relative to the document.
  std::optional<std::filesystem::path> file(const Field* field);

 private:
  void merge(const Field& merged, std::vector<Field>& into);
  void report_unknown(const Field& field, const Names& known);
  void report_wrong(const Field& field, std::string_view expected, std::string fix);

  const yaml::Document& document_;
  Mistakes& mistakes_;
  bool secret_ = false;
};

// The field that stands for a whole document.
Field root_field(const yaml::Document& document);

// `did you mean "x"?` if a choice is close, else a list of them.
std::string suggest(std::string_view word, const Names& choices);

}  // namespace judge::course
