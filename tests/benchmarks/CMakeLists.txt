add_executable(hangtime_portable portable.cpp)
target_link_libraries(hangtime_portable PRIVATE hangtime_workbench hangtime_test_support)
set_target_properties(hangtime_portable PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(EMSCRIPTEN)  # linked as the site's module is, but for Node, which gives it the real files
  target_link_options(hangtime_portable PRIVATE ${web_link_options} -sNODERAWFS)
  return()
endif()

find_package(benchmark CONFIG REQUIRED)
pkg_check_modules(box2d REQUIRED IMPORTED_TARGET box2d)

add_executable(hangtime_benchmarks
  benchmarks.cpp box2d_room.cpp loading.cpp proving.cpp
  searching.cpp workbench.cpp ../support/allocations.cpp)
# Joined to its callers, the replaced operator delete is inlined, and GCC takes it for a mismatch.
set_source_files_properties(../support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(hangtime_benchmarks PRIVATE
  hangtime_app hangtime_test_support benchmark::benchmark PkgConfig::box2d)
set_target_properties(hangtime_benchmarks PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
