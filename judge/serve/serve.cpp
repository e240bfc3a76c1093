#include "serve/serve.hpp"

#include "serve/http/server.hpp"
#include "serve/http/site.hpp"
#include "serve/routes/router.hpp"

namespace judge::serve {

void serve(const Settings& settings, const std::function<void(const Started&)>& on_start) {
  Address address = parse_address(settings.listen);
  HttpServer server{address.host, address.port};
  address.port = server.port();
  if (!settings.roster && (!server.is_on_loopback() || settings.url)) {
    throw UserError{"without a roster, the server is only for this machine",
                    "give --roster FILE for a class, or listen on 127.0.0.1 and leave out --url"};
  }
  const Site site{address, server.is_on_every_address(), settings.url};
  const DataFolder folder{settings.data};
  Services services{settings, folder, site.url()};
  on_start(
      {url_of(address), settings.roster ? "" : services.links.link_of(local_id), folder.path()});
  server.run([&](const Request& head) {
    site.check(head);
    return route(services, head);
  });
}

}  // namespace judge::serve
