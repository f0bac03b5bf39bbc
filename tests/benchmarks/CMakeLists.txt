find_package(benchmark CONFIG REQUIRED)
pkg_check_modules(box2d REQUIRED IMPORTED_TARGET box2d)

add_executable(hangtime_benchmarks benchmarks.cpp box2d_room.cpp workbench.cpp ../support/allocations.cpp)
target_link_libraries(hangtime_benchmarks PRIVATE
  hangtime_app hangtime_test_support benchmark::benchmark PkgConfig::box2d)
set_target_properties(hangtime_benchmarks PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
