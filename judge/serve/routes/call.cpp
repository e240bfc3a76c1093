#include "serve/routes/call.hpp"

#include <utility>

namespace judge::serve {

Services::Services(const Settings& given, const DataFolder& folder, const std::string& site_url)
    : settings{given},
      store{folder.private_file("judge.sqlite")},
      links{store, folder, site_url},
      grader{given, store, queue},
      runs{queue},
      queue{given.jobs} {
  reload();
}

std::size_t Services::reload() {
  const std::lock_guard lock{reloading};
  auto classroom = std::make_shared<const Classroom>(settings, store);
  settings.warn(classroom->warnings);
  links.give_out(*classroom);
  return grader.set_classroom(std::move(classroom));
}

const ServedProblem& Call::problem(const std::string& problem_id) const {
  if (classroom->shows(person, problem_id)) return classroom->problems.at(problem_id);
  throw HttpError{404, "there is no such problem, or it has not opened yet",
                  "choose one from the list of problems"};
}

Response json_response(const Json& value, int status) {
  return {.status = status, .body = report::serialise(value)};
}

Json time_or_null(const Classroom& classroom, const std::optional<Timestamp>& time) {
  return time ? Json(to_iso(classroom.time_at(classroom.zone.instants(*time).latest))) : Json{};
}

Json text_or_null(const std::string& text) { return text.empty() ? Json{} : Json(text); }

}  // namespace judge::serve
