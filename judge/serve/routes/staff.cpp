// The routes that are only for staff.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "report/formats.hpp"
#include "report/html/sections.hpp"
#include "report/json/similarity.hpp"
#include "serve/classroom/class_report.hpp"
#include "serve/grading/class_archive.hpp"
#include "serve/routes/call.hpp"
#include "similarity/similarity.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

// Each mistake has its own fix, so several are listed with theirs.
HttpError conflict_of(const UserError& error) {
  const auto& mistakes = error.diagnostics();
  if (mistakes.size() == 1) {
    return {409, to_string(Diagnostic{mistakes[0].where, mistakes[0].what}), mistakes[0].fix};
  }
  std::vector<std::string> lines;
  lines.reserve(mistakes.size());
  for (const Diagnostic& mistake : mistakes) lines.push_back(to_string(mistake));
  return {409, join(lines, "\n"), "correct these, and try again"};
}

Json warnings_as_json(const std::vector<Diagnostic>& warnings) {
  Json list = Json::array();
  for (const auto& [where, what, fix] : warnings) {
    list.push_back({{"what", to_string(Diagnostic{where, what})}, {"fix", fix}});
  }
  return list;
}

ClassReport chosen_report(const Call& call) {
  const std::string name = call.query("assignment");
  if (!name.empty() && !call.classroom->assignments.contains(name)) {
    throw HttpError{404, "no such assignment is served", "choose one that /api/class lists"};
  }
  try {
    return {*call.classroom, call.services.store,
            name.empty() ? std::nullopt : std::optional{name}};
  } catch (const UserError& error) {
    throw conflict_of(error);
  }
}

Response download(std::string type, const std::string& file_name, std::string content) {
  return {.type = std::move(type),
          .body = std::move(content),
          .headers = {{"Content-Disposition", "attachment; filename=" + file_name}}};
}

void require_roster(const Call& call) {
  if (call.classroom->has_roster) return;
  throw HttpError{404, "this server has no class, and so no links", "start it with --roster"};
}

Json link_as_json(const Call& call, const Person& person) {
  const Student& who = person.student;
  return {{"student", who.id}, {"name", who.name}, {"link", call.services.links.link_of(who.id)}};
}

}  // namespace

Response get_class(const Call& call) {
  const Classroom& classroom = *call.classroom;
  const Grader& grader = call.services.grader;
  Json assignments = Json::array();
  std::size_t opened = 0;
  for (const auto& [name, each] : classroom.assignments) {
    if (name.empty()) continue;
    opened += classroom.has_opened(each.opens) ? 1 : 0;
    assignments.push_back({{"name", name},
                           {"opens", time_or_null(classroom, each.opens)},
                           {"open", classroom.has_opened(each.opens)},
                           {"due", time_or_null(classroom, each.due)}});
  }
  const std::string revision = fmt::format("{}.{}", grader.revision(), opened);
  auto attempts = call.services.store.attempts();
  std::erase_if(attempts, [&](const Attempt& attempt) { return !classroom.serves(attempt); });
  const auto failed = std::ranges::count_if(attempts, [&](const Attempt& attempt) {
    const Outcome* outcome = classroom.outcome_of(attempt);
    return outcome != nullptr && outcome->verdict == Verdict::judge_error;
  });
  auto notices = classroom.warnings;
  if (failed > 0) {
    notices.push_back(
        {.what = "the judge failed on " + plural(static_cast<std::size_t>(failed), "submission"),
         .fix = "open one with the verdict JE to see why, remove the cause, and regrade"});
  }
  return json_response(
      {{"revision", revision},
       {"waiting", grader.count_pending(false)},
       {"running", grader.count_pending(true)},
       {"students", std::ranges::count_if(classroom.people,
                                          [](const auto& each) { return each.second.is_graded; })},
       {"submissions", attempts.size()},
       {"assignments", std::move(assignments)},
       {"notices", warnings_as_json(notices)}});
}

Response get_report(const Call& call) {
  const std::string format = call.query("format");
  if (!format.empty() && format != "json" && format != "csv" && format != "html") {
    throw HttpError{400, "there is no such format", "ask for json, csv or html"};
  }
  const ClassReport whole = chosen_report(call);
  const report::RenderInput input{whole.report(), whole.grades()};
  if (format == "csv") {
    return download("text/csv; charset=utf-8", "grades.csv", render(input, report::Format::csv));
  }
  if (format == "html") {
    return download("text/html; charset=utf-8", "class.html", report::class_page(input));
  }
  return {.body = render(input, report::Format::json)};
}

Response get_similar(const Call& call) {
  const std::string format = call.query("format");
  if (!format.empty() && format != "json" && format != "html") {
    throw HttpError{400, "there is no such format", "ask for json or html"};
  }
  similarity::Options options;
  for (const auto& [id, served] : call.classroom->problems) {
    options.add_provided_files(served.problem());
  }
  const grade::Workspace& workspace = *call.classroom->workspace;
  const Similarity found = similarity::compare_class(chosen_report(call).report(), workspace.course,
                                                     workspace.toolchain, options);
  if (format != "html") return {.body = report::similarity_as_json(found)};
  return download("text/html; charset=utf-8", "similar.html", report::similarity_page(found));
}

Response get_archive(const Call& call) {
  const ClassReport whole = chosen_report(call);
  if (!whole.ungraded().empty()) {
    throw HttpError{409,
                    "it is not known yet which attempts count, with " +
                        plural(whole.ungraded().size(), "submission") + " still to be graded",
                    "try again when the queue is empty"};
  }
  return download("application/zip", "submissions.zip",
                  class_archive(*call.classroom, call.services.store, whole.report()));
}

Response get_links(const Call& call) {
  require_roster(call);
  if (call.query("format") == "csv") {
    // Without the byte order mark, Excel reads the file in the machine's legacy code page.
    return download("text/csv; charset=utf-8", "links.csv",
                    "\xEF\xBB\xBF" + call.services.links.as_csv(*call.classroom));
  }
  Json links = Json::array();
  for (const auto& [id, person] : call.classroom->people)
    links.push_back(link_as_json(call, person));
  return json_response({{"links", std::move(links)}});
}

Response post_link(const Call& call) {
  require_roster(call);
  const Person* person =
      call.classroom->person(text_member(parse_body(call.request.body), "student"));
  if (person == nullptr) {
    throw HttpError{404, "nobody on the roster has that id", R"(give an id as "student")"};
  }
  call.services.links.replace(*call.classroom, person->student.id);
  return json_response(link_as_json(call, *person));
}

Response post_regrade(const Call& call) {
  try {
    const std::size_t queued = call.services.reload();
    return json_response(
        {{"regrading", queued},
         {"warnings", warnings_as_json(call.services.grader.classroom()->warnings)}});
  } catch (const UserError& error) {
    throw conflict_of(error);
  } catch (const StorageError&) {
    throw;
  } catch (const JudgeError& error) {
    throw HttpError{409, error.what(), "correct the course, and try again"};
  }
}

}  // namespace judge::serve
