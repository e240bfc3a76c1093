// Each piece becomes a static method of the class whose methods it calls, so that it can use that
// class's private members and needs no name for it.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>

#include "support/text.hpp"
#include "syntax/name_uses.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/drivers/code_driver.hpp"
#include "toolchain/drivers/javac_messages.hpp"

namespace judge::toolchain {
namespace {

// These are written out in full in a piece. An import would change the submission's own meaning.
constexpr std::pair<std::string_view, std::string_view> usual_java_classes[] = {
    {"java.util",
     "ArrayDeque ArrayList Arrays BitSet Collection Collections Comparator "
     "ConcurrentModificationException Deque EmptyStackException HashMap HashSet Iterator "
     "LinkedHashMap LinkedHashSet LinkedList List ListIterator Locale Map NavigableMap "
     "NavigableSet NoSuchElementException Objects Optional OptionalDouble OptionalInt "
     "PriorityQueue Queue Random Scanner Set SortedMap SortedSet Stack StringJoiner "
     "StringTokenizer TreeMap TreeSet Vector"},
    {"java.util.function",
     "BiConsumer BiFunction BiPredicate BinaryOperator Consumer Function IntBinaryOperator "
     "IntPredicate IntUnaryOperator Predicate Supplier UnaryOperator"},
    {"java.util.stream", "Collectors DoubleStream IntStream LongStream Stream"},
    {"java.io",
     "BufferedReader BufferedWriter ByteArrayInputStream ByteArrayOutputStream File "
     "FileNotFoundException FileReader FileWriter IOException InputStream InputStreamReader "
     "OutputStream PrintStream PrintWriter StringReader StringWriter"},
    {"java.math", "BigDecimal BigInteger RoundingMode"},
    {"java.nio.file", "Files Path Paths"},
};

std::size_t line_ends_in(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

std::string java_string(std::string_view text) {
  const std::string escaped = replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
  return '"' + replace_all(replace_all(escaped, "\n", "\\n"), "\r", "\\r") + '"';
}

class JavaCodeDriver final : public CodeDriver {
 public:
  explicit JavaCodeDriver(CodeInput input) : input_{std::move(input)} {
    for (const auto& name : input_.sources) {
      files_.push_back({name, syntax::java_declarations(input_.files.at(name).memory())});
    }
    for (const auto& piece : input_.pieces) hosts_.push_back(host_for(piece));
  }

  [[nodiscard]] PieceMessages refusals() const override {
    PieceMessages refused;
    for (std::size_t piece = 0; piece < hosts_.size(); ++piece) {
      const std::string reason = hosts_[piece].type == nullptr
                                     ? "<code>: error: the submission declares no class\n"
                                     : reason_to_refuse(input_.pieces[piece], input_.family);
      if (!reason.empty()) refused[piece] = reason;
    }
    return refused;
  }

  [[nodiscard]] CodeAdditions additions(const PieceSet& pieces) const override {
    Layout layout = layout_of(pieces);
    std::vector<std::string> rows;
    for (const Place& place : layout.places) {
      const Host& host = hosts_[place.piece];
      rows.push_back(java_string(fmt::format(
          "{}/{}/{}/{}/{}", place.piece, host.file->full_name(host.type->name),
          std::filesystem::path{host.file->name}.filename().string(), place.first, place.added)));
    }
    const std::string starter = "JudgeCode.java";
    layout.files.emplace(starter, Blob::from_text(replace_all(asset("code/" + starter), "/*cases*/",
                                                              join(rows, ","))));
    CodeAdditions added{
        .files = FileSet{std::move(layout.files)}, .sources = {starter}, .main_class = "JudgeCode"};
    if (!pieces.empty()) added.flags = {"-Xmaxerrs", "10000"};
    return added;
  }

  [[nodiscard]] CodeErrors errors_in(std::string_view log, const PieceSet& pieces,
                                     const TryCompiling& /*compile*/) const override {
    const Layout layout = layout_of(pieces);
    CodeErrors errors;
    for (JavacMessage message : javac_messages(log)) {
      if (!message.is_error()) continue;
      if (const auto piece = locate(message, layout)) {
        errors.by_piece[*piece] += about_piece(message, *piece);
      } else {
        errors.elsewhere = true;
      }
    }
    return errors;
  }

  [[nodiscard]] std::string warnings_in(std::string_view log,
                                        const PieceSet& pieces) const override {
    const Layout layout = layout_of(pieces);
    std::string warnings;
    for (JavacMessage message : javac_messages(log)) {
      if (locate(message, layout) || input_.files.find(std::string{message.file}) == nullptr)
        continue;
      warnings += fmt::format("{}:{}{}\n", message.file, message.line, message.text);
      for (const auto line : message.further_lines) warnings.append(line).push_back('\n');
    }
    return warnings;
  }

 private:
  struct File {
    std::string name;
    syntax::JavaDeclarations declared;

    [[nodiscard]] std::string full_name(const std::string& type) const {
      return declared.package.empty() ? type : declared.package + "." + type;
    }
  };
  struct Host {
    const File* file = nullptr;
    const syntax::JavaClass* type = nullptr;
  };
  // Where a piece is in its file.
  struct Place {
    std::size_t piece = 0;
    std::size_t first = 0;  // The line on which its text starts.
    std::size_t added = 0;  // How far it moves the lines after it.
  };
  struct Layout {
    FileSet::Files files{};
    std::vector<Place> places{};
  };

  // The class that has most of the methods that the piece calls, or else the first that it names.
  [[nodiscard]] Host host_for(std::string_view piece) const {
    const syntax::NameUses uses = syntax::name_uses(piece, input_.family);
    Host best;
    std::pair<std::ptrdiff_t, std::ptrdiff_t> best_claim{-1, 0};
    for (const File& file : files_) {
      for (const auto& type : file.declared.classes) {
        const auto is_method = [&](const auto& call) { return type.methods.contains(call.text); };
        const auto is_name = [&](const auto& word) {
          return word.text == type.name || type.inner_types.contains(word.text);
        };
        const std::pair claim{std::ranges::count_if(uses.calls, is_method),
                              uses.plain.end() - std::ranges::find_if(uses.plain, is_name)};
        if (claim <= best_claim) continue;
        best = {&file, &type};
        best_claim = claim;
      }
    }
    return best;
  }

  // What has to stand before `name` in `host`, for it to mean the submission's class or a usual
  // one.
  [[nodiscard]] std::string prefix_for(std::string_view name, const Host& host) const {
    const syntax::JavaDeclarations& declared = host.file->declared;
    if (host.type->inner_types.contains(name) || declared.imported.contains(name)) return "";
    const File* owner = nullptr;
    for (const File& file : files_) {
      if (std::ranges::count(file.declared.classes, name, &syntax::JavaClass::name) == 0) continue;
      if (file.declared.package == declared.package) return "";
      if (owner == nullptr) owner = &file;
    }
    if (owner != nullptr) return owner->full_name("");
    for (const auto& [package, names] : usual_java_classes) {
      if (std::ranges::count(split_tokens(names), name) > 0) return std::string{package} + ".";
    }
    return "";
  }

  [[nodiscard]] std::string with_full_names(std::size_t piece) const {
    const std::string_view text = input_.pieces[piece];
    std::string result;
    std::size_t copied = 0;
    for (const auto& word : syntax::name_uses(text, input_.family).plain) {
      result.append(text.substr(copied, word.offset - copied));
      result += prefix_for(word.text, hosts_[piece]);
      copied = word.offset;
    }
    return result.append(text.substr(copied));
  }

  [[nodiscard]] Layout layout_of(const PieceSet& pieces) const {
    Layout layout;
    for (const File& file : files_) {
      const std::string_view source = input_.files.at(file.name).memory();
      std::string text;
      std::size_t copied = 0;
      for (const auto& type : file.declared.classes) {
        for (const auto piece : pieces) {
          if (hosts_[piece].type != &type) continue;
          text.append(source.substr(copied, type.end - copied));
          copied = type.end;
          const std::string statements = with_full_names(piece);
          layout.places.push_back({piece, line_ends_in(text) + 2, line_ends_in(statements) + 2});
          // The semicolon ends the constants of an enum.
          text += fmt::format(
              ";@java.lang.SuppressWarnings({{\"unchecked\", \"rawtypes\", \"static\"}}) "
              "static void {}() throws java.lang.Throwable {{\n{}\n}}",
              piece_name(piece), statements);
        }
      }
      if (!text.empty())
        layout.files.emplace(file.name, Blob::from_text(text.append(source.substr(copied))));
    }
    return layout;
  }

  // Changes the message's line to that in its piece, which is returned, or to that in the file as
  // it was written.
  [[nodiscard]] std::optional<std::size_t> locate(JavacMessage& message,
                                                  const Layout& layout) const {
    std::size_t added = 0;
    for (const Place& place : layout.places) {
      if (hosts_[place.piece].file->name != message.file || message.line < place.first) continue;
      if (message.line < place.first + place.added - 1) {
        message.line -= place.first - 1;
        return place.piece;
      }
      added += place.added;
    }
    message.line -= added;
    return std::nullopt;
  }

  // javac says "cannot find symbol", and only a later line says which. A case shows the first line.
  [[nodiscard]] static std::string about_piece(const JavacMessage& message, std::size_t piece) {
    std::string first = fmt::format("{}:{}{}", piece_name(piece), message.line, message.text);
    std::string rest;
    for (const auto line : message.further_lines) {
      if (line.starts_with("  symbol: ")) {
        first += fmt::format(": {}", trim(line.substr(line.find(':') + 1)));
      } else {
        rest.append(line).push_back('\n');
      }
    }
    return first + "\n" + rest;
  }

  CodeInput input_;
  std::vector<File> files_;
  std::vector<Host> hosts_;  // By piece.
};

}  // namespace

std::unique_ptr<CodeDriver> java_code_driver(CodeInput input) {
  return std::make_unique<JavaCodeDriver>(std::move(input));
}

}  // namespace judge::toolchain
