#include "cli/case_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "course/case_data.hpp"
#include "course/command_line.hpp"
#include "report/terminal/paint.hpp"
#include "report/terminal/panes.hpp"
#include "support/text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t most_bytes_shown = 1 << 20;

std::string shown_text(const Blob& data) { return data.slice(0, most_bytes_shown); }

// A file that is not text has its size and no `text`.
Json files_as_json(const FileSet& files) {
  auto list = Json::array();
  for (const auto& [name, content] : files) {
    list.push_back({{"name", name}, {"bytes", content.size()}});
    if (course::is_text(content)) list.back()["text"] = shown_text(content);
  }
  return list;
}

}  // namespace

DrawnCase draw_case(const report::Style& style, const Case& written, const CaseContent& content,
                    std::size_t most_lines) {
  DrawnCase drawn;
  const auto line = [&](std::string_view label, const std::string& value) {
    if (!value.empty()) drawn.text += report::paragraph(style, fmt::format("  {}: ", label), value);
  };
  const auto block = [&](const std::string& title, const std::string& text) {
    drawn.text += report::text_block(style, title, text, most_lines);
  };
  const auto stream = [&](const char* title, const std::string& file, const Blob& data) {
    const std::string text = shown_text(data);
    block(file.empty() ? title : fmt::format("{}, in {}", title, file), text);
    drawn.cut = drawn.cut || report::make_pane("", report::whole_excerpt(text),
                                               report::pane_size_for(style, most_lines))
                                 .cut;
  };
  const auto files = [&](std::string_view title, const FileSet& all) {
    for (const auto& [name, data] : all) {
      if (course::is_text(data)) {
        block(fmt::format("{} {}", title, name), shown_text(data));
      } else {
        line(fmt::format("{} {}", title, printable(name)),
             to_string(Bytes{data.size()}) + ", not text");
      }
    }
  };

  if (written.weight != 1) line("Weight", fmt::format("{}", written.weight));
  line("Must not use", join(written.source_rule.forbid, ", "));
  line("Must use", join(written.source_rule.require, ", "));
  if (written.unit)
    line("Unit test", written.unit->name + " in " + written.unit->file.filename().string());
  for (const auto& [language, code] : written.code.values) {
    block(language.empty() ? "Code" : "Code for " + language, code + "\n");
  }
  line("Arguments", course::join_words(written.args));
  files("File", written.files);
  if (written.is_plain() || content.input.size() > 0)
    stream("Input", content.io.input, content.input);
  if (content.answer && written.compares_output())
    stream("Answer", content.io.output, *content.answer);
  if (written.matches)
    line("Output must match", written.matches->empty() ? "anything" : *written.matches);
  files("Writes", content.written);
  if (written.exit_code) line("Exit code", std::to_string(*written.exit_code));
  return drawn;
}

Json case_as_json(const Case& written, const CaseContent& content) {
  const Blob answer = content.answer.value_or(Blob{});
  Json item{{"input", shown_text(content.input)},
            {"expected", shown_text(answer)},
            {"truncated", std::max(content.input.size(), answer.size()) > most_bytes_shown}};
  if (written.weight != 1) item["weight"] = written.weight;
  if (!written.args.empty()) item["args"] = written.args;
  if (!written.files.empty()) item["files"] = files_as_json(written.files);
  if (!content.written.empty()) item["writes"] = files_as_json(content.written);
  if (written.exit_code) item["exit_code"] = *written.exit_code;
  if (written.matches) item["matches"] = *written.matches;
  for (const auto& [language, code] : written.code.values) {
    (language.empty() ? item["code"] : item["code"][language]) = code;
  }
  if (const auto& unit = written.unit)
    item["unit"] = {{"file", unit->file.filename()}, {"test", unit->name}};
  if (!written.source_rule.forbid.empty()) item["forbid"] = written.source_rule.forbid;
  if (!written.source_rule.require.empty()) item["require"] = written.source_rule.require;
  return item;
}

}  // namespace judge::cli
