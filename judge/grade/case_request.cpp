#include "grade/case_request.hpp"

namespace judge::grade {

CaseRequest::CaseRequest(const toolchain::Program& program, sandbox::Role role,
                         const Limits& limits, const CaseData& data)
    : request_{program.request(role, limits, data.args)} {
  request_.input = data.input;
  if (data.files.empty()) return;
  request_.working_folder = folder_.emplace().path();
  request_.readable.push_back(request_.working_folder);
  data.files.write_to(request_.working_folder);
}

}  // namespace judge::grade
