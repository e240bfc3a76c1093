#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "serve/classroom/links.hpp"
#include "serve/grading/grader.hpp"
#include "serve/grading/own_runs.hpp"
#include "serve/http/message.hpp"

namespace judge::serve {

// The parts of a running server.
struct Services {
  // Reads the course, and queues what an earlier process left undone. Throws UserError.
  Services(const Settings& given, const DataFolder& folder, const std::string& site_url);

  // Reads the course's files again, and returns how many attempts are to be graded for it. If it
  // throws, the server goes on with what it had.
  std::size_t reload();

  const Settings& settings;
  Store store;
  Links links;
  Grader grader;
  OwnRuns runs;
  std::mutex reloading;
  Queue queue;  // Last, so that its jobs end before the rest is destroyed.
};

// One request of a person who is signed in.
struct Call {
  Services& services;
  std::shared_ptr<const Classroom> classroom;
  const Person& person;
  const Request& request;
  std::string id;  // The part of the path that the route leaves open.

  // Throws HttpError unless the person may see the problem.
  [[nodiscard]] const ServedProblem& problem(const std::string& problem_id) const;
  [[nodiscard]] std::string query(const std::string& name) const {
    return field(request.query, name);
  }
};

Response json_response(const Json& value, int status = 200);
// These give null for nothing, and for an empty text.
Json time_or_null(const Classroom& classroom, const std::optional<Timestamp>& time);
Json text_or_null(const std::string& text);

// docs/serve-api.md describes the routes.
Response get_me(const Call& call);
Response get_problems(const Call& call);
Response get_problem(const Call& call);
Response post_submission(const Call& call);
Response get_submissions(const Call& call);
Response get_submission(const Call& call);
Response get_files(const Call& call);
Response post_run(const Call& call);
Response get_run(const Call& call);
Response get_class(const Call& call);
Response get_report(const Call& call);
Response get_similar(const Call& call);
Response get_archive(const Call& call);
Response get_links(const Call& call);
Response post_link(const Call& call);
Response post_regrade(const Call& call);

}  // namespace judge::serve
