find_package(GTest REQUIRED)
include(GoogleTest)

add_library(harness STATIC harness/harness.cpp)
target_include_directories(harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(harness PUBLIC judge_support GTest::gmock GTest::gtest_main)
target_compile_definitions(harness PRIVATE JUDGE_REPOSITORY="${PROJECT_SOURCE_DIR}"
                                           JUDGE_BUILD="${PROJECT_BINARY_DIR}")

# judge_suite(<name> <library>...): the program <name>_tests, from the folder of that name.
function(judge_suite name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE harness ${ARGN})
  # Optimising the tests themselves costs more time than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

foreach(module support model sandbox toolchain compare course intake grade explain author report)
  judge_suite(${module} judge_${module} nlohmann_json::nlohmann_json)
endforeach()

# These run the binary itself.
foreach(name cli problems)
  judge_suite(${name} nlohmann_json::nlohmann_json)
  if(TARGET ${name}_tests)
    add_dependencies(${name}_tests judge)
  endif()
endforeach()
