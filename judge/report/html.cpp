#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>
#include <array>

#include "report/assets.hpp"
#include "report/escape.hpp"
#include "report/html_parts.hpp"
#include "report/paint.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"
#include "report/writers.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// The page may run its own script and no other, and fetch nothing, whatever a student wrote.
std::string content_policy(std::string_view script) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(script.data()),
                     script.size());
  std::array<char, 2 * crypto_hash_sha256_BYTES> text{};
  sodium_bin2base64(text.data(), text.size(), hash.data(), hash.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  return fmt::format(
      "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{}'",
      text.data());
}

std::string html_header(const Report& report, const std::string& title,
                        const std::vector<std::string>& facts) {
  auto html = fmt::format(R"(<header><h1>{}</h1><p class="meta">{}</p>)", escape_html(title),
                          escape_html(dotted({}, facts)));
  for (const auto& caution : cautions_of(report)) {
    html += R"(<p class="note">)" + escape_html(caution) + "</p>";
  }
  return html + "</header>\n";
}

std::string html_page(const std::string& title, std::string_view kind, const std::string& html,
                      std::string_view script) {
  return defuse(
      fmt::format("<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<link rel=\"icon\" href=\"data:,\"><title>{}</title>\n<style>\n{}</style>\n"
                  "<body class=\"{}\">\n{}{}</body></html>\n",
                  content_policy(script), escape_html(title), asset("page.css"), kind, html,
                  script.empty() ? "" : fmt::format("<script>{}</script>\n", script)),
      Syntax::markup);
}

std::string html_submissions(const Report& report) {
  std::string html;
  for (const auto& submission : report.submissions) html += html_submission(report, submission);
  return html;
}

std::string personal_page(const Report& report) {
  const auto& first = report.submissions.front();
  const auto title =
      "Results for " + (first.student.id.empty() ? first.file_name : label_of(first.student));
  Total total;
  for (const auto* one : counted_submissions(report)) total.add(one->score, one->max_score);
  const auto header = html_header(
      report, title,
      {format_score(total.score, total.max_score) + " points", "judge " + report.judge_version});
  return html_page(
      title, "personal",
      "<main>" + header + html_submissions(report) + html_skipped(report.skipped) + "</main>\n",
      "");
}

std::string class_page(const Report& report) {
  constexpr std::size_t most_titles = 3;
  std::vector<std::string> titles;
  for (const auto& [problem, points] : graded_problems(report)) {
    titles.push_back(title_of(report, problem));
  }
  const auto title = titles.empty() || titles.size() > most_titles
                         ? "Results on " + plural(titles.size(), "problem")
                         : dotted({}, titles);
  const auto main = html_header(report, title, {report.course, "judge " + report.judge_version}) +
                    html_overview(report) + html_heat_map(report) + html_same_outputs(report) +
                    html_skipped(report.skipped);
  // "#close" names nothing, so following it shuts the drawer without scrolling.
  return html_page(
      title, "class",
      "<main>" + main +
          R"(</main><a id="shade" href="#close" tabindex="-1" aria-hidden="true"></a>)"
          R"(<aside id="drawer"><nav><button id="previous" hidden>← Previous</button>)"
          R"(<button id="next" hidden>Next →</button><a href="#close">Close ✕</a></nav>)" +
          html_submissions(report) + "</aside>\n",
      asset("page.js"));
}

}  // namespace

std::string write_html(const Report& report) {
  const auto& all = report.submissions;
  const auto own = [&](const SubmissionResult& one) {
    return !one.student.id.empty() && one.student.id == all.front().student.id;
  };
  const bool personal = all.size() == 1 || (!all.empty() && std::ranges::all_of(all, own));
  return personal ? personal_page(report) : class_page(report);
}

}  // namespace judge::report
