find_package(GTest REQUIRED)
include(GoogleTest)

add_library(harness STATIC harness/harness.cpp)
target_include_directories(harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(harness PUBLIC judge_support GTest::gmock GTest::gtest_main)
target_compile_definitions(harness PRIVATE JUDGE_REPOSITORY="${PROJECT_SOURCE_DIR}"
                                           JUDGE_BUILD="${PROJECT_BINARY_DIR}")

if(JUDGE_PRECOMPILE)
  judge_precompiled_header(test_headers HEADERS <gmock/gmock.h> LIBRARIES harness)
  target_compile_options(test_headers PRIVATE -O0)
endif()

# judge_suite(<name> <library>...): the program <name>_tests, from the folder of that name.
function(judge_suite name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE harness ${ARGN})
  # Only the judge's own files are worth the time of being compiled one by one.
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON)
  # Optimising the tests themselves costs more time than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  judge_use_precompiled_header(${name}_tests test_headers)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
endfunction()

foreach(module support model archive syntax sandbox toolchain compare course lms intake grade
               gradebook explain similarity author report serve)
  judge_suite(${module} judge_${module} nlohmann_json::nlohmann_json)
endforeach()

# These run the binary itself.
foreach(name cli problems release)
  judge_suite(${name} nlohmann_json::nlohmann_json yaml-cpp::yaml-cpp)
  if(TARGET ${name}_tests)
    add_dependencies(${name}_tests judge)
  endif()
endforeach()

# python_suite(<suite> <folder> <Name>...): the test <suite>.<Name>, from <folder>/<name>_test.py.
# They are in Python for its HTTP and SQLite, and to share the benchmark's random programs.
function(python_suite suite folder)
  set(environment JUDGE=$<TARGET_FILE:judge> JUDGE_CACHE_DIR=${PROJECT_BINARY_DIR}/test-cache
                  PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/serve:${PROJECT_SOURCE_DIR}/bench)
  foreach(name ${ARGN})
    string(TOLOWER ${name} file)
    add_test(NAME ${suite}.${name} COMMAND python3 -B -m unittest ${file}_test
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${suite}.${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
  endforeach()
endfunction()

python_suite(Serve serve Access Requests Term Queue)
python_suite(Similar similarity Disguises Command)
python_suite(Repair repair Command)
python_suite(RepairToolchains repair Edits)

# Every build declares the fuzz targets, so that clang-tidy sees them. Only Clang can link them.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
foreach(source ${fuzzers})
  get_filename_component(fuzzer ${source} NAME_WE)
  string(REPLACE _fuzzer "" name ${fuzzer})
  if(JUDGE_SANITIZE)
    add_executable(${fuzzer} ${source})
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
    file(MAKE_DIRECTORY ${corpus})
    add_test(NAME Fuzz.${name}
             COMMAND ${fuzzer} -seed=1 -runs=3000 -max_total_time=5 -max_len=2000 ${corpus}
                     ${CMAKE_CURRENT_SOURCE_DIR}/fuzz/seeds/${name})
  else()
    add_library(${fuzzer} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  target_link_libraries(${fuzzer} PRIVATE judge_serve)
endforeach()
