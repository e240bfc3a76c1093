#include <filesystem>

#include "toolchain/assets.hpp"
#include "toolchain/drivers/code_driver.hpp"

namespace judge::toolchain {
namespace {

// Nothing is compiled with the pieces, so a mistake in one shows when it runs.
class PythonCodeDriver final : public CodeDriver {
 public:
  explicit PythonCodeDriver(CodeInput input) : input_{std::move(input)} {}

  [[nodiscard]] CodeAdditions additions(const PieceSet& pieces) const override {
    const std::string script = "judge_driver.py";
    const std::string module = std::filesystem::path{input_.entry_name}.stem();
    std::string names = input_.sources.front() + '\0' + module;
    for (const std::string& name : input_.provided) names += '\0' + name;
    FileSet::Files files{{script, Blob::from_text(std::string{asset("code/" + script)})},
                         {"judge_entry", Blob::from_text(names)}};
    for (const auto piece : pieces) {
      files.emplace(piece_name(piece), Blob::from_text(input_.pieces[piece]));
    }
    return {.files = FileSet{std::move(files)}, .script = script};
  }

  [[nodiscard]] CodeErrors errors_in(std::string_view /*log*/, const PieceSet& /*pieces*/,
                                     const TryCompiling& /*compile*/) const override {
    return {.elsewhere = true};
  }

  [[nodiscard]] std::string warnings_in(std::string_view log,
                                        const PieceSet& /*pieces*/) const override {
    return std::string{log};
  }

 private:
  CodeInput input_;
};

}  // namespace

std::unique_ptr<CodeDriver> python_code_driver(CodeInput input) {
  return std::make_unique<PythonCodeDriver>(std::move(input));
}

}  // namespace judge::toolchain
