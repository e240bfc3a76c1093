// The routes that hand in, list and show submissions, and that run a program on an own input.
#include <algorithm>
#include <utility>

#include "serve/routes/call.hpp"
#include "serve/routes/shown_result.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

constexpr std::size_t submissions_in_a_list = 100;

bool may_see(const Call& call, const Attempt& attempt) {
  return call.classroom->serves(attempt) && call.classroom->shows(call.person, attempt.problem) &&
         (call.person.is_staff || attempt.student == call.person.student.id);
}

Attempt named_attempt(const Call& call) {
  const auto attempt = call.services.store.attempt(parse_integer(call.id).value_or(0));
  if (attempt && may_see(call, *attempt)) return *attempt;
  throw HttpError{404, "you have no such submission", "choose one from your list of submissions"};
}

// Null until it is done. An attempt with a JE may have an outcome and yet be pending again.
const Outcome* final_outcome(const Call& call, const Attempt& attempt,
                             const std::optional<Pending>& pending) {
  return pending ? nullptr : call.classroom->outcome_of(attempt);
}

Json attempt_as_json(const Call& call, const Attempt& attempt,
                     const std::optional<Pending>& pending) {
  const Classroom& classroom = *call.classroom;
  const Outcome* outcome = final_outcome(call, attempt, pending);
  return {{"id", attempt.id},
          {"status", outcome                          ? "done"
                     : pending && pending->is_running ? "running"
                                                      : "queued"},
          {"student", attempt.student},
          {"name", classroom.people.at(attempt.student).student.name},
          {"problem", attempt.problem},
          {"title", classroom.problems.at(attempt.problem).summary.title},
          {"handed_in", to_iso(classroom.time_at(attempt.handed_in))},
          {"file_name", outcome ? Json(outcome->file_name) : Json{}},
          {"verdict", outcome ? Json(code_of(outcome->verdict)) : Json{}},
          {"score", outcome ? report::json_number(outcome->score) : Json{}},
          {"max_score", outcome ? report::json_number(outcome->max_score) : Json{}}};
}

Json progress_as_json(const Call& call, const Attempt& attempt, const Pending& pending) {
  Json progress{{"total", 0}, {"done", 0}, {"cases", Json::array()}};
  if (level_for(call) == Show::verdict) return progress;
  progress["total"] =
      std::ranges::count_if(call.classroom->problems.at(attempt.problem).prepared().cases(),
                            [](const grade::PreparedCase& item) { return !is_secret(*item.set); });
  progress["done"] = pending.cases.size();
  for (const CaseResult& one : pending.cases) {
    progress["cases"].push_back(
        {{"set", one.set}, {"number", one.number}, {"verdict", code_of(one.verdict)}});
  }
  return progress;
}

const ServedProblem& problem_in(const Call& call, const Json& body) {
  const std::string id = text_member(body, "problem");
  if (!id.empty()) return call.problem(id);
  throw HttpError{400, "the request names no problem", R"(give its id as "problem")"};
}

}  // namespace

Response post_submission(const Call& call) {
  const Json body = parse_body(call.request.body);
  const ServedProblem& served = problem_in(call, body);
  const FileSet files = read_files(body.value("files", Json{}));
  Attempt attempt{.student = call.person.student.id,
                  .problem = served.problem().id,
                  .handed_in = call.request.arrived};
  try {
    // Files that hold no one program are refused now, when that costs no attempt.
    attempt.entry_file = program_in(files, *call.classroom, served.problem()).file_name;
  } catch (const JudgeError& error) {
    throw StorageError{error.what()};
  }
  const long long id = call.services.grader.submit(std::move(attempt), files);
  return json_response({{"id", id}}, 202);
}

Response get_submissions(const Call& call) {
  const auto attempts = call.services.store.attempts(
      {call.person.is_staff ? call.query("student") : call.person.student.id,
       call.query("problem")});
  const auto before = parse_integer(call.query("before"));
  Json list = Json::array();
  bool more = false;
  for (auto attempt = attempts.rbegin(); attempt != attempts.rend() && !more; ++attempt) {
    if (!may_see(call, *attempt) || (before && attempt->id >= *before)) continue;
    more = list.size() == submissions_in_a_list;
    if (!more)
      list.push_back(attempt_as_json(call, *attempt, call.services.grader.pending(attempt->id)));
  }
  return json_response({{"submissions", std::move(list)}, {"more", more}});
}

Response get_submission(const Call& call) {
  Grader& grader = call.services.grader;
  // In this order, an attempt that is no longer pending has its outcome in the store.
  const auto pending = grader.pending(parse_integer(call.id).value_or(0));
  const Attempt attempt = named_attempt(call);
  const Outcome* outcome = final_outcome(call, attempt, pending);
  const bool is_running = pending && pending->is_running;
  Json object = attempt_as_json(call, attempt, pending);
  object["ahead"] = pending && !is_running ? Json(pending->ahead) : Json{};
  object["progress"] = is_running ? progress_as_json(call, attempt, *pending) : Json{};
  // Only what somebody looks at is explained, so a regrade does not repeat a term's searches.
  object["explaining"] =
      outcome != nullptr && level_for(call) == Show::explain && grader.explain(attempt, *outcome);
  object["result"] = nullptr;
  if (outcome == nullptr) return json_response(object);
  const ShownResult shown{call, attempt};
  object["result"] = shown.json();
  if (!call.query("html").empty()) object["html"] = shown.html();
  return json_response(object);
}

Response get_files(const Call& call) {
  return json_response(
      {{"files", files_as_json(call.services.store.files(named_attempt(call).id))}});
}

Response post_run(const Call& call) {
  const Json body = parse_body(call.request.body);
  call.services.runs.start(call.classroom, problem_in(call, body), call.person.student.id, body);
  return json_response(Json::object(), 202);
}

Response get_run(const Call& call) {
  const Json run = call.services.runs.last(call.person.student.id);
  if (!run.is_null()) return json_response(run);
  throw HttpError{404, "you have no run, or the server has restarted since",
                  "run your program again"};
}

}  // namespace judge::serve
