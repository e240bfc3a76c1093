#pragma once

#include "model/result.hpp"
#include "report/json/fields.hpp"

// Writes and reads the parts of a report that say whose each file is, when it was due and what the
// teacher decided. Reading throws BadReport.
namespace judge::report {

void put_student(Json& object, const Student& student);
Student read_student(const Fields& fields);

void put_hand_in(Json& object, const HandIn& hand_in);
HandIn read_hand_in(const Fields& fields);

void put_role(Json& object, const SubmissionResult& result);
void read_role(const Fields& fields, SubmissionResult& result);

Json json_of(const SkippedFile& file);
SkippedFile read_skipped_file(const Fields& fields);

// The time zone and the assignments.
void put_deadlines(Json& object, const Report& report);
void read_deadlines(const Fields& fields, Report& report);

Json json_of(const Adjustment& entry);
Adjustment read_adjustment(const Fields& fields);

}  // namespace judge::report
