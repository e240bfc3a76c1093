#pragma once

#include <string>
#include <vector>

// The keys that each map of a course file may have. A test checks that schemas/ has the same.
namespace judge::course::keys {

using List = std::vector<std::string>;

inline const List course{"assignments", "secret", "encoding", "languages", "timezone"};
inline const List assignment{"problems", "due", "late", "opens", "attempts"};
inline const List late{"per_day", "once", "grace", "until"};
inline const List language{
    "flags",    "extra_flags", "name",        "extensions", "package",       "compile",     "run",
    "readable", "environment", "time_factor", "extra_time", "memory_factor", "extra_memory"};
inline const List problem{"title",       "aliases",   "points",          "limits",  "reference",
                          "validator",   "generator", "stress",          "compare", "languages",
                          "submissions", "cases",     "withheld_points", "files",   "provide",
                          "build",       "io"};
inline const List build{"command", "program"};
inline const List io{"input", "output"};
inline const List limits{"time", "memory", "output"};
inline const List after_timeouts{"count", "time"};
inline const List validator{"file", "args"};
inline const List compare{"mode",     "ignore_case",    "float",     "absolute",
                          "relative", "exact_integers", "checker",   "interactor",
                          "protocol", "args",           "full_score"};
inline const List set{"cases",          "weight",       "scoring",     "hidden",
                      "validator_args", "checker_args", "full_score",  "needs",
                      "compare",        "provide",      "memory_check"};
inline const List test_case{"input",    "name",  "input_file", "output",    "output_file",
                            "generate", "count", "void",       "verbatim",  "weight",
                            "args",     "files", "writes",     "exit_code", "matches",
                            "code",     "unit",  "tests",      "forbid",    "require"};
inline const List file_content{"file"};
inline const List adjustment{"student", "group", "assignment", "problem", "due",    "handed_in",
                             "add",     "score", "excused",    "file",    "ignore", "why"};

inline const List built_in_languages{"c", "cpp", "java", "python", "pypy", "rust"};

}  // namespace judge::course::keys
