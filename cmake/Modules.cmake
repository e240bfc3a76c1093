# Gives a target the sanitizers that the build asks for. The runner never gets them: a program's
# peak memory starts from the size of the process that starts it.
function(judge_sanitize target)
  if(JUDGE_SANITIZE)
    set(flags -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${flags}
        -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/cmake/unsanitized.txt
        -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/cmake/uncovered.txt)
    target_link_options(${target} PUBLIC ${flags})
  elseif(JUDGE_SANITIZE_THREADS)
    # The tests get it too, since it would miss the locks of any code that lacks it.
    target_compile_options(${target} PUBLIC -fsanitize=thread)
    target_link_options(${target} PUBLIC -fsanitize=thread)
  endif()
endfunction()

# Makes the files in <module>/assets/ available as judge::<module>::asset("name").
function(judge_embed_assets module)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${module}/assets)
  file(GLOB_RECURSE names RELATIVE ${folder} CONFIGURE_DEPENDS ${folder}/*)
  if(NOT names)
    return()
  endif()
  set(entries "")
  foreach(name ${names})
    file(READ ${folder}/${name} content)
    string(APPEND entries "  if (name == \"${name}\") return R\"asset(${content})asset\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/assets.hpp.in
                 ${PROJECT_BINARY_DIR}/generated/${module}/assets.hpp @ONLY)
endfunction()

# judge_module(<name> <library>... [FOLDERS <folder>...]): the library judge_<name>, from the folder
# of that name and its subfolders.
function(judge_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" FOLDERS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  # Assets are text for the binary to hold, and the runner is a program of its own.
  list(FILTER sources EXCLUDE REGEX "/${name}/(assets|runner)/")
  add_library(judge_${name} STATIC ${sources})
  target_include_directories(judge_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(judge_${name} SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(judge_${name} PUBLIC ${module_UNPARSED_ARGUMENTS})
  judge_sanitize(judge_${name})
  if(name STREQUAL cli)
    judge_use_precompiled_header(judge_${name} cli_headers)
  else()
    judge_use_precompiled_header(judge_${name} module_headers)
  endif()
  judge_embed_assets(${name})
endfunction()
