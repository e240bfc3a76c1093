find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
foreach(library libarchive libcmark-gfm libseccomp libsodium libutf8proc libxxhash pugixml sqlite3
                uchardet)
  pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
endforeach()

# Abseil's time zones come as a dozen libraries. Loading them would slow every start of the judge,
# so they are built in.
pkg_check_modules(absl_time REQUIRED absl_time)
set(JUDGE_ABSEIL ${absl_time_STATIC_LIBRARIES})
list(FILTER JUDGE_ABSEIL INCLUDE REGEX ^absl_)
list(TRANSFORM JUDGE_ABSEIL REPLACE .+ -l:lib\\0.a)

# RE2 is built in for the same reason, with the parts of Abseil that its later versions use.
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
find_library(JUDGE_STATIC_RE2 libre2.a HINTS ${re2_LIBRARY_DIRS})
set(JUDGE_RE2 PkgConfig::re2)
if(JUDGE_STATIC_RE2)
  set(JUDGE_RE2 ${re2_STATIC_LIBRARIES})
  list(TRANSFORM JUDGE_RE2 REPLACE "^(re2|absl_.+)$" -l:lib\\0.a)
endif()

find_path(JUDGE_MUSTACHE_FOLDER kainjow/mustache.hpp REQUIRED)

# The shared libarchive loads libxml2 and 30 MB of ICU for a format that the judge never reads,
# which no bundle of `judge pack` has room for. The static one brings only the formats in use.
find_library(JUDGE_STATIC_LIBARCHIVE libarchive.a HINTS ${libarchive_LIBRARY_DIRS})
if(JUDGE_STATIC_LIBARCHIVE)
  # Its codecs are linked by soname, since their development packages need not be installed.
  cmake_path(REPLACE_EXTENSION JUDGE_STATIC_LIBARCHIVE .so OUTPUT_VARIABLE shared_libarchive)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${shared_libarchive} OUTPUT_VARIABLE headers)
  string(REGEX MATCHALL "NEEDED +[^\n]+" codecs "${headers}")
  list(TRANSFORM codecs REPLACE "NEEDED +" "-l:")
  list(FILTER codecs EXCLUDE REGEX "libxml2|libc\\.so|ld-linux")
  set(static_libarchive ${JUDGE_STATIC_LIBARCHIVE} -Wl,--gc-sections ${codecs})
  include(CheckSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES ${static_libarchive})
  check_source_compiles(CXX "#include <archive.h>
    int main() { return archive_write_set_format_zip(archive_write_new()); }" JUDGE_CAN_DROP_XML)
  unset(CMAKE_REQUIRED_LIBRARIES)
  if(JUDGE_CAN_DROP_XML)
    set_property(TARGET PkgConfig::libarchive PROPERTY INTERFACE_LINK_LIBRARIES ${static_libarchive})
  endif()
endif()

# yaml-cpp's target got its namespace in 0.8.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# Process v2 is source to include before Boost 1.86, and a library from then on.
find_package(Boost 1.80 CONFIG REQUIRED COMPONENTS filesystem)
add_library(boost_process_v2 INTERFACE)
target_link_libraries(boost_process_v2 INTERFACE Boost::filesystem)
if(Boost_VERSION VERSION_LESS 1.86)
  target_compile_definitions(boost_process_v2 INTERFACE BOOST_PROCESS_V2_SEPARATE_COMPILATION)
else()
  find_package(Boost CONFIG REQUIRED COMPONENTS process)
  target_link_libraries(boost_process_v2 INTERFACE Boost::process)
endif()
