#pragma once

#include <map>
#include <string>
#include <vector>

#include "explain/repair/edits/source_model.hpp"

namespace judge::explain {

using NewTypes = std::map<const syntax::Variable*, std::string>;

// What must change in the formats of scanf and printf if variables of C or C++ get other types.
std::vector<Mutation> formats_for(const SourceModel& source, const NewTypes& types);

}  // namespace judge::explain
