find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

add_executable(hangtime_tests
  unit/app_test.cpp unit/collision_test.cpp unit/course_test.cpp unit/devices_test.cpp
  unit/document_test.cpp unit/frame_clock_test.cpp unit/juice_test.cpp unit/levels_test.cpp
  unit/measure_test.cpp unit/moves_test.cpp unit/platforms_test.cpp unit/presentation_test.cpp
  unit/properties_test.cpp unit/step_rules_test.cpp unit/terrain_test.cpp unit/text_formats_test.cpp
  unit/tuning_file_test.cpp unit/world_test.cpp unit/previews_test.cpp unit/reach_test.cpp
  unit/replay_test.cpp unit/session_test.cpp unit/solve_test.cpp unit/units_test.cpp
  unit/workbench_test.cpp unit/ldtk_test.cpp unit/map_play_test.cpp unit/map_rules_test.cpp
  unit/map_shapes_test.cpp unit/public_levels_test.cpp unit/tiled_test.cpp
  unit/engine_page_test.cpp unit/route_answers_test.cpp unit/route_rooms_test.cpp
  unit/route_check_test.cpp unit/typing_test.cpp unit/clipped_copy_test.cpp
  unit/two_copies_test.cpp unit/desktop_test.cpp
  monkey/monkey.cpp monkey/monkey_test.cpp monkey/sample_files.cpp)
target_link_libraries(hangtime_tests PRIVATE
  hangtime_app hangtime_test_support GTest::gmock GTest::gtest_main rapidcheck)
# The code under test is optimised. Optimising the tests too would only slow the build.
target_compile_options(hangtime_tests PRIVATE -O0)
set_target_properties(hangtime_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
gtest_discover_tests(hangtime_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_executable(hangtime_allocation_test unit/allocation_test.cpp support/allocations.cpp)
target_link_libraries(hangtime_allocation_test PRIVATE hangtime_io hangtime_test_support)
add_test(NAME Step.AllocatesNothing COMMAND hangtime_allocation_test)

foreach(suite check commands install levels output scripts window)
  add_test(NAME Program.${suite} COMMAND Python3::Interpreter -B -m unittest -v test_${suite}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/program")
  set_tests_properties(Program.${suite} PROPERTIES ENVIRONMENT
    "HANGTIME=$<TARGET_FILE:hangtime>;CMAKE=${CMAKE_COMMAND};CPACK=${CMAKE_CPACK_COMMAND}")
endforeach()
# It plays in real time, so it gets the machine to itself.
set_tests_properties(Program.window PROPERTIES RUN_SERIAL ON)

add_subdirectory(export)
