# Helpers of the benchmark, built only on request.
add_executable(bench_compare EXCLUDE_FROM_ALL compare.cpp)
target_link_libraries(bench_compare PRIVATE judge_compare)

add_executable(bench_spawn EXCLUDE_FROM_ALL spawn.cpp)
