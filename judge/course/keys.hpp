#pragma once

#include <string>
#include <vector>

// The keys that each map of a course file may have. A test holds schemas/ to these.
namespace judge::course::keys {

using List = std::vector<std::string>;

inline const List course{"assignments", "secret", "languages"};
inline const List language{
    "flags",    "extra_flags", "name",        "extensions", "package",       "compile",     "run",
    "readable", "environment", "time_factor", "extra_time", "memory_factor", "extra_memory"};
inline const List problem{"title",     "aliases",   "points",      "limits",
                          "reference", "validator", "generator",   "stress",
                          "compare",   "languages", "submissions", "cases"};
inline const List limits{"time", "memory", "output"};
inline const List validator{"file", "args"};
inline const List compare{"mode",           "ignore_case", "float",      "absolute", "relative",
                          "exact_integers", "checker",     "interactor", "protocol", "args"};
inline const List set{"cases", "weight", "scoring", "hidden", "validator_args", "checker_args"};
inline const List test_case{"input",       "name",     "input_file", "output",
                            "output_file", "generate", "count"};

inline const List built_in_languages{"c", "cpp", "java", "python", "pypy", "rust"};

}  // namespace judge::course::keys
