#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"
#include "report/paint.hpp"

// The tables and sentences of an overview, which the terminal and Markdown lay out differently.
namespace judge::report {

struct Grid {
  std::vector<Table::Column> columns{};
  std::vector<std::vector<Table::Cell>> rows{};
};

// A row a set. Empty if no case ran.
Grid set_grid(const Style& style, const SubmissionResult& submission);
// A row a student and a column a problem, if that fits; else a row a submission.
Grid class_grid(const Style& style, const Report& report);

// "WA Wrong answer", "10 / 100 points", "3 of 7 cases passed"
std::vector<std::string> outcome_of(const Style& style, const SubmissionResult& submission);
// "300 students", "600 submissions: 412 AC, 188 WA", "mean 71%"
std::vector<std::string> outcome_of(const Report& report);
// The worst of them: JE, else the first that is not AC.
Verdict overall_verdict(const Report& report);
// What a reader must know before trusting or passing on this report.
std::vector<std::string> cautions_of(const Report& report);

}  // namespace judge::report
