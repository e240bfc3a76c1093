#pragma once

#include "report/json/values.hpp"
#include "serve/classroom/classroom.hpp"

// The files that a person sends. In JSON each is its text, or {"base64": ...} for other bytes.
namespace judge::serve {

using report::Json;

// Throws HttpError unless the body is a JSON object.
Json parse_body(const std::string& body);
// Returns "" if the object has no such member, and throws HttpError if that is not text.
std::string text_member(const Json& object, const std::string& key);

// Throws HttpError for a file that cannot be taken.
FileSet read_files(const Json& files);
Json files_as_json(const FileSet& files);

// The one program in the files, as `judge grade` would find it. Throws HttpError if there is none,
// or if there are several. If a change to the problem has made that so, `known_entry` decides: it
// is the file that the program started in when it was handed in.
Submission program_in(const FileSet& files, const Classroom& classroom, const Problem& problem,
                      const std::string& known_entry = "");

}  // namespace judge::serve
