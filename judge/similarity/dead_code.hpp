#pragma once

#include <vector>

#include "similarity/normal_form.hpp"

// Finds the code that was added to no purpose. It goes by names and knows no scopes, which is
// enough here: a mistake only moves a score, and it is made alike in a program and in its copy.
namespace judge::similarity {

// For each statement, whether it does more than set variables that nothing reads. If none
// does, the variables are the program's result, and all count.
std::vector<bool> live_statements(const NormalForm& form);

// For each function, whether main can lead to it.
std::vector<bool> called_functions(const NormalForm& form);

}  // namespace judge::similarity
