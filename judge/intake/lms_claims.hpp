#pragma once

#include <string>
#include <vector>

#include "intake/claim.hpp"
#include "intake/lms.hpp"

namespace judge::intake {

// `parts[at]` is the name that the LMS wrote.
void adopt_lms_name(Claim& claim, const LmsName& name, std::vector<std::string> parts,
                    std::size_t at);

// Whether the files are an LMS's download; if so, fills in their claims, which match one for one.
bool claim_by_lms(std::vector<Claim>& claims, const std::vector<FoundFile>& files);

}  // namespace judge::intake
