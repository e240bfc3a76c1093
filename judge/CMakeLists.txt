set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A module includes only modules above it in this list; scripts/check-includes reads the order here.
judge_module(support fmt::fmt Threads::Threads PkgConfig::libsodium PkgConfig::libxxhash
             PkgConfig::libutf8proc PkgConfig::uchardet)
judge_module(model judge_support)
judge_module(sandbox judge_model boost_process_v2 PkgConfig::libseccomp)
judge_module(toolchain judge_sandbox nlohmann_json::nlohmann_json)
judge_module(compare judge_model)
judge_module(course judge_model yaml-cpp::yaml-cpp)
judge_module(intake judge_model PkgConfig::libarchive)
judge_module(grade judge_toolchain judge_compare judge_course)
judge_module(explain judge_grade)
judge_module(author judge_explain judge_intake)
judge_module(report judge_model nlohmann_json::nlohmann_json PkgConfig::pugixml)
judge_module(cli judge_author judge_report CLI11::CLI11)

target_compile_definitions(judge_support PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_cli)

# The bundled course lies at ../share/judge/course from the binary, here as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge/course)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/problems ${PROJECT_BINARY_DIR}/share/judge/course/problems
     SYMBOLIC)

include(sandbox/runner.cmake OPTIONAL)
