#include "serve/routes/router.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "serve/routes/pages.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

enum class Access { anybody, staff };

struct Route {
  std::string_view method;
  std::string_view path;  // A * stands for one part.
  Response (*answer)(const Call&);
  Access access = Access::anybody;
  bool is_slow = false;
};

constexpr std::array routes{
    Route{"GET", "/api/me", get_me},
    Route{"GET", "/api/problems", get_problems},
    Route{"GET", "/api/problems/*", get_problem},
    Route{"POST", "/api/submissions", post_submission},
    Route{"GET", "/api/submissions", get_submissions},
    Route{"GET", "/api/submissions/*", get_submission},
    Route{"GET", "/api/submissions/*/files", get_files},
    Route{"POST", "/api/run", post_run},
    Route{"GET", "/api/run", get_run},
    Route{"GET", "/api/class", get_class, Access::staff},
    Route{"GET", "/api/report", get_report, Access::staff, true},
    Route{"GET", "/api/similar", get_similar, Access::staff, true},
    Route{"GET", "/api/archive", get_archive, Access::staff, true},
    Route{"GET", "/api/links", get_links, Access::staff},
    Route{"POST", "/api/links", post_link, Access::staff},
    Route{"POST", "/api/regrade", post_regrade, Access::staff, true},
};

// Returns the part of the path that stands for the *, or "" if the route has none.
std::optional<std::string> match_path(const Route& route, std::string_view path) {
  std::string id;
  const auto fits = [&](std::string_view wanted, std::string_view part) {
    if (wanted == "*") id = part;
    return wanted == "*" || wanted == part;
  };
  if (!std::ranges::equal(split_at(route.path, '/'), split_at(path, '/'), fits))
    return std::nullopt;
  return id;
}

const Person& sender_of(const Request& head, const Links& links, const Classroom& classroom) {
  const std::string header = field(head.headers, "authorization");
  const auto words = split_tokens(header);
  const bool is_bearer = words.size() == 2 && ascii_lower(words[0]) == "bearer";
  const auto id = is_bearer ? links.person_with(std::string{words[1]}) : std::nullopt;
  if (const Person* person = id ? classroom.person(*id) : nullptr) return *person;
  throw HttpError{401, "you are not signed in, or your link was replaced",
                  "open the link from your teacher; a script sends `Authorization: Bearer TOKEN`"};
}

// The cause of a failure may name the machine's files, so only the log and staff get it.
Response answer_call(const Route& route, const Call& call) {
  const auto failure = [&](int status, const std::string& what, const std::exception& error,
                           const std::string& fix) {
    const std::string whole = fmt::format("{}: {}", what, error.what());
    call.services.settings.warn({{.what = whole}});
    return HttpError{status, call.person.is_staff ? whole : what, fix};
  };
  try {
    return route.answer(call);
  } catch (const HttpError&) {
    throw;
  } catch (const StorageError& error) {
    throw failure(507, "the server could not use its disk, which may be full, so nothing was saved",
                  error, "keep your work, and try again once staff have made room on the disk");
  } catch (const std::exception& error) {
    throw failure(500, "the server failed", error, "keep your work, try again, and tell staff");
  }
}

}  // namespace

Admission route(Services& services, const Request& head) {
  const std::string method = head.method == "HEAD" ? "GET" : head.method;
  if (method == "GET" && !head.path.starts_with("/api/")) return {get_page};

  const auto classroom = services.grader.classroom();
  const Person& person = sender_of(head, services.links, *classroom);
  bool has_other_method = false;
  for (const Route& each : routes) {
    const auto id = match_path(each, head.path);
    if (!id) continue;
    if (each.access == Access::staff && !person.is_staff) {
      throw HttpError{403, "only staff may do this", "sign in with the staff's link"};
    }
    has_other_method = true;
    if (each.method != method) continue;
    return {[&services, &each, classroom, &person, part = *id](const Request& request) {
              return answer_call(each, {services, classroom, person, request, part});
            },
            each.is_slow};
  }
  throw HttpError{has_other_method ? 405 : 404, "the server has no such route",
                  "see the routes in the manual"};
}

}  // namespace judge::serve
