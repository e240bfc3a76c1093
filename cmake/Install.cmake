include(GNUInstallDirs)

# The judge finds its runner and its course by these paths from its own, so they are not settings.
install(TARGETS judge DESTINATION bin)
install(TARGETS judge-runner DESTINATION libexec/judge)
install(DIRECTORY problems reference submissions DESTINATION share/judge/course)
install(FILES course.yaml DESTINATION share/judge/course OPTIONAL)

install(FILES packaging/completion.bash RENAME judge
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES packaging/completion.zsh RENAME _judge
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs/ TYPE DOC)

install(CODE "execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/packaging/man-page\" \"$<TARGET_FILE:judge>\"
                              OUTPUT_FILE \"${PROJECT_BINARY_DIR}/judge.1\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${PROJECT_BINARY_DIR}/judge.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# For scripts/package: the same objects linked once more, with all but glibc and libgcc built in.
add_executable(judge-portable EXCLUDE_FROM_ALL judge/main.cpp packaging/fmt.cpp packaging/glibc.cpp)
set_target_properties(judge-portable PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(judge-portable PRIVATE judge)
target_include_directories(judge-portable SYSTEM PRIVATE
                           $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(packaging/fmt.cpp PROPERTIES COMPILE_OPTIONS
                            "-fkeep-inline-functions;-fno-inline;-ffunction-sections")

get_directory_property(modules DIRECTORY judge BUILDSYSTEM_TARGETS)
list(FILTER modules INCLUDE REGEX ^judge_)
add_dependencies(judge-portable ${modules})
list(REVERSE modules)
list(TRANSFORM modules REPLACE .+ $<TARGET_FILE:\\0>)
set(built_in yaml-cpp pugixml cmark-gfm-extensions cmark-gfm uchardet utf8proc sodium xxhash seccomp
             sqlite3 archive nettle lzma zstd bz2 z)
if(Boost_VERSION VERSION_GREATER_EQUAL 1.86)
  list(APPEND built_in boost_process)
endif()
list(APPEND built_in boost_filesystem)
list(TRANSFORM built_in REPLACE .+ -l:lib\\0.a)
target_link_libraries(judge-portable PRIVATE ${modules} ${built_in} ${JUDGE_RE2} ${JUDGE_ABSEIL})
target_link_options(judge-portable PRIVATE -static-libstdc++ -Wl,--gc-sections)
