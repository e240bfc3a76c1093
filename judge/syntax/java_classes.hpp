#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::syntax {

struct JavaNames {
  std::string file_stem{};   // The name of the public class, which javac requires of the file.
  std::string main_class{};  // The class to start, such as "week2.Outer$Inner".
  // Whether that class may rely on a main that is not public, is not static or has no parameter.
  bool has_new_main = false;
  bool has_public_class = false;
  std::string package{};  // With a final dot, or empty.
};

// A name that the source does not decide is "Main". If that is wrong, javac reports why.
JavaNames java_names(std::string_view text);

// The classes that a source declares outside methods, such as "week2.Outer$Inner".
std::vector<std::string> declared_classes(std::string_view text);

}  // namespace judge::syntax
