#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "report/common/pane.hpp"
#include "report/json/values.hpp"

// The small parts that both HTML pages are made of: badges, panes and inputs to download.
namespace judge::report {

enum class Reader { teacher, student };

inline constexpr PaneSize html_pane_size{.lines = 40, .columns = 200};

Json badge_values(Verdict verdict);
Json quiet_badge(std::string_view label);
Json pane_values(const Pane& pane);
Json panes_values(const std::vector<Pane>& panes);

std::string to_base64(std::string_view bytes);

// Puts whole inputs into one page, for as long as it has room. Each offer returns the values for
// assets/whole_input.mustache, which has a link or says how else to get the input.
class Downloads {
 public:
  Downloads(const Report& report, Reader reader)
      : report_{report}, reader_{reader}, room_{reader == Reader::teacher ? 16U << 20 : 2U << 20} {}

  // `result` must have evidence.
  Json offer(const std::string& problem, const CaseResult& result);
  Json offer(const std::string& problem, const Counterexample& example);

 private:
  // Returns null if there is no room.
  Json link_to(const std::string& file_name, const std::string& input);

  const Report& report_;
  Reader reader_;
  std::size_t room_;  // In bytes. It is less for a student, since a class has many such pages.
};

}  // namespace judge::report
