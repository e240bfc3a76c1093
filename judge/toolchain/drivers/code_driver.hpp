#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/file_set.hpp"
#include "syntax/family.hpp"

// A driver makes one program of a submission and the statements of many `code` cases. The
// statements of one case are a piece. A run finds the index of its piece in JUDGE_CODE.
namespace judge::toolchain {

// The submission as the compiler gets it, with the provided files.
struct CodeInput {
  syntax::Family family = syntax::Family::other;
  FileSet files{};                     // Without the data files.
  std::vector<std::string> sources{};  // Those on the compiler's command line, the entry first.
  std::string entry_name{};            // What its author called the entry file.
  std::vector<std::string> pieces{};
  std::vector<std::string> provided{};  // The course's own files at the top of the folder.
};

// What a driver changes in a build.
struct CodeAdditions {
  FileSet files{};  // They replace files of the same name.
  std::vector<std::string> sources{};
  std::vector<std::string> flags{};
  std::string main_class{};  // For Java.
  std::string script{};      // For Python: the file to run in place of the entry file.
};

using PieceSet = std::set<std::size_t>;
using PieceMessages = std::map<std::size_t, std::string>;

struct CodeErrors {
  PieceMessages by_piece{};
  bool elsewhere = false;    // There are errors that belong to no piece.
  bool from_linker = false;  // The pieces compiled, so no other way of compiling them will help.
};

// A compilation that a driver asks for, to learn something.
struct CodeTrial {
  bool succeeded = false;
  std::string log{};
  std::string program{};  // The bytes of the compiler's output.
};
using TryCompiling = std::function<CodeTrial(const CodeAdditions&)>;

class CodeDriver {
 public:
  virtual ~CodeDriver() = default;

  // With no pieces, the submission's files stay as they are.
  [[nodiscard]] virtual CodeAdditions additions(const PieceSet& pieces) const = 0;
  // Reads the log of a compilation of `pieces` that failed.
  [[nodiscard]] virtual CodeErrors errors_in(std::string_view log, const PieceSet& pieces,
                                             const TryCompiling& compile) const = 0;
  // The part of a log that is about the submission, from a compilation of `pieces` that worked.
  [[nodiscard]] virtual std::string warnings_in(std::string_view log,
                                                const PieceSet& pieces) const = 0;

  // The pieces that are wrong whatever the compiler says.
  [[nodiscard]] virtual PieceMessages refusals() const { return {}; }
  // For a submission that compiles by itself: changes the driver's own text where that does not
  // compile with it. Says whether anything changed.
  virtual bool adapt(const PieceSet& /*pieces*/, const TryCompiling& /*compile*/) { return false; }
  // Moves on to another way of compiling a piece that failed, if there is one.
  virtual bool try_another_way(std::size_t /*piece*/) { return false; }
};

std::unique_ptr<CodeDriver> c_code_driver(CodeInput input);  // For C and C++.
std::unique_ptr<CodeDriver> java_code_driver(CodeInput input);
std::unique_ptr<CodeDriver> python_code_driver(CodeInput input);

// With its index, this names a piece's function, and a file that holds its text.
inline constexpr std::string_view piece_prefix = "judge_code_";
std::string piece_name(std::size_t piece);
// Puts "<code>" in place of each such name in a compiler's or a program's messages, and leaves
// the driver's frame out of a sanitizer's stack.
std::string without_piece_names(std::string_view messages);

// Why a piece of C, C++ or Java cannot share a file with others. Empty if it can.
std::string reason_to_refuse(std::string_view piece, syntax::Family family);

}  // namespace judge::toolchain
