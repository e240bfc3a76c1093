set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# scripts/check-includes reads the order here. A module includes only the modules above it. Within
# a module, a folder includes only the FOLDERS before it, where "." is the module's own folder.
judge_module(support fmt::fmt Threads::Threads PkgConfig::libsodium PkgConfig::libxxhash
             PkgConfig::libutf8proc PkgConfig::uchardet)
judge_module(model judge_support ${JUDGE_ABSEIL})
judge_module(archive judge_model PkgConfig::libarchive)
judge_module(syntax judge_model)
judge_module(sandbox judge_model boost_process_v2 PkgConfig::libseccomp
             FOLDERS . runner)
judge_module(toolchain judge_sandbox judge_syntax nlohmann_json::nlohmann_json
             FOLDERS drivers .)
judge_module(compare judge_model ${JUDGE_RE2})
judge_module(course judge_compare yaml-cpp::yaml-cpp
             FOLDERS yaml . load write)
judge_module(lms judge_archive PkgConfig::pugixml yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json)
judge_module(intake judge_archive judge_syntax judge_lms)
judge_module(grade judge_intake judge_toolchain judge_compare judge_course
             nlohmann_json::nlohmann_json FOLDERS sanitizers .)
judge_module(gradebook judge_intake judge_course)
judge_module(explain judge_grade
             FOLDERS hints shrink stress mutation audit repair/edits repair .)
judge_module(similarity judge_gradebook judge_toolchain Boost::headers)
judge_module(author judge_explain judge_intake PkgConfig::pugixml
             FOLDERS . import/common import/kattis import/polygon import pack)
judge_module(report judge_gradebook nlohmann_json::nlohmann_json PkgConfig::pugixml
             PkgConfig::libcmark-gfm ${JUDGE_RE2}
             FOLDERS common terminal json html platforms .)
judge_module(serve judge_author judge_similarity judge_report Boost::headers PkgConfig::sqlite3
             FOLDERS http store classroom grading routes .)
judge_module(cli judge_serve CLI11::CLI11)

include(serve/static_files.cmake)

target_compile_definitions(judge_support PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_cli)

# The bundled course lies at ../share/judge/course from the binary, here as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge/course)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/problems ${PROJECT_BINARY_DIR}/share/judge/course/problems
     SYMBOLIC)

include(sandbox/runner.cmake OPTIONAL)
