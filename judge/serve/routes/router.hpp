#pragma once

#include "serve/http/server.hpp"
#include "serve/routes/call.hpp"

namespace judge::serve {

// Finds a request's route, and checks that its sender may use it. Throws HttpError if not.
Admission route(Services& services, const Request& head);

}  // namespace judge::serve
