#pragma once

#include "serve/http/message.hpp"

namespace judge::serve {

// The files that are the same for everybody and every course, and so need no token.
Response get_page(const Request& request);

}  // namespace judge::serve
