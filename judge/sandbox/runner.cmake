# judge-runner starts the programs. A program's peak memory starts from the size of the process
# that starts it, so the runner links none of the judge's libraries, and is static where it can be.
file(GLOB runner_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/runner/*.cpp)
add_executable(judge-runner ${runner_sources})
target_include_directories(judge-runner PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(judge-runner PRIVATE -fno-sanitize=all)
target_link_options(judge-runner PRIVATE -fno-sanitize=all)

include(CheckLinkerFlag)
check_linker_flag(CXX "-static;-fno-sanitize=all" JUDGE_HAS_STATIC_LIBC)
if(JUDGE_HAS_STATIC_LIBC)
  target_link_options(judge-runner PRIVATE -static -Wl,--gc-sections)
endif()

add_dependencies(judge_sandbox judge-runner)
add_dependencies(judge judge-runner)

# Boost takes longer to compile than the rest of the module, and its macros should stay in one file.
# That file runs once a worker, so it is not worth optimising, and GCC 12's optimiser misreads it.
set_source_files_properties(sandbox/launcher.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                            COMPILE_OPTIONS -O0)
