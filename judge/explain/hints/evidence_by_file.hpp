#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Says which of a student's files a compiler or a runtime is talking about.
namespace judge::explain {

// The log with only the errors of the wanted files, and those of the linker.
std::string log_about(std::string_view log, const std::function<bool(std::string_view)>& is_wanted);

// The index of the file that has the innermost call of a traceback, or 0 if none is named.
std::size_t file_that_failed(std::string_view errors, const std::vector<std::string_view>& names);

}  // namespace judge::explain
