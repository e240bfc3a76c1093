#pragma once

#include <string>
#include <string_view>

namespace judge::toolchain {

struct JavaNames {
  std::string file_stem{};   // javac insists that it is the public class's name.
  std::string main_class{};  // As `java` wants it: "week2.Outer$Inner".
};

// Gives "Main" for whatever the text leaves open; javac then says what is wrong with it.
JavaNames java_names(std::string_view text);

}  // namespace judge::toolchain
