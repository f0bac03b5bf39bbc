find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

add_executable(hangtime_tests
  analysis/proof/extremes_test.cpp
  sim/buttons_test.cpp sim/collision_test.cpp sim/motor_state_test.cpp sim/moves_test.cpp
  sim/platforms_test.cpp sim/properties_test.cpp sim/step_rules_test.cpp sim/terrain_test.cpp
  sim/climbing_test.cpp sim/fair_edges_test.cpp sim/momentum_test.cpp sim/world_test.cpp
  analysis/measure_test.cpp analysis/move_figures_test.cpp analysis/reach_test.cpp
  analysis/route/answers_test.cpp analysis/route/easiest_test.cpp analysis/route/moves_test.cpp
  analysis/route/remedies_test.cpp analysis/route/rooms_test.cpp analysis/solve_test.cpp
  analysis/proof/proof_test.cpp base/files_test.cpp levels/built_in_test.cpp
  levels/creatures_test.cpp levels/import/editor_cases_test.cpp levels/import/map_actors_test.cpp
  levels/import/godot_engine_test.cpp levels/import/godot_test.cpp levels/import/gamemaker_test.cpp
  levels/import/ldtk_test.cpp levels/import/map_rules_test.cpp levels/import/map_guesses_test.cpp
  levels/import/map_shapes_test.cpp levels/import/public_levels_test.cpp
  levels/import/tiled_test.cpp levels/text_room_test.cpp formats/input_script_test.cpp
  formats/link_test.cpp formats/preferences_test.cpp formats/replay_test.cpp
  formats/tuning_file_test.cpp formats/two_copies_test.cpp formats/units_test.cpp
  export/template_text_test.cpp export/tiled_map_test.cpp levels/sketch_test.cpp
  workbench/sketch_pad_test.cpp workbench/browser_test.cpp workbench/links_test.cpp
  workbench/resuming_test.cpp workbench/tour_test.cpp workbench/units_test.cpp
  workbench/commands_test.cpp workbench/course_test.cpp workbench/document_test.cpp
  workbench/character_test.cpp workbench/own_character_test.cpp workbench/juice_test.cpp
  workbench/move_looks_test.cpp workbench/engine_projects_test.cpp workbench/maps_test.cpp
  workbench/opening_test.cpp workbench/presentation_test.cpp workbench/previews_test.cpp
  workbench/route_check_test.cpp workbench/saving_test.cpp workbench/session_test.cpp
  platform/desktop_test.cpp platform/devices_test.cpp platform/frame_clock_test.cpp
  platform/slice_runner_test.cpp platform/speaker_test.cpp platform/thread_runner_test.cpp
  render/map_drawing_test.cpp render/player_drawing_test.cpp render/art_test.cpp
  render/clipped_copy_test.cpp render/shape_drawing_test.cpp ui/engine_page_test.cpp
  ui/map_page_test.cpp ui/panel_test.cpp ui/route_strip_test.cpp ui/character_page_test.cpp
  analysis/jump_reach_test.cpp ui/sketch_screen_test.cpp ui/remedy_card_test.cpp
  ui/adopt_page_test.cpp ui/touch_test.cpp ui/typing_test.cpp app/app_test.cpp
  app/monkey/monkey.cpp app/monkey/monkey_test.cpp app/monkey/sample_files.cpp)
target_link_libraries(hangtime_tests PRIVATE
  hangtime_app hangtime_test_support GTest::gmock GTest::gtest_main rapidcheck lib::png lib::zlib)
# The code under test is optimised. Optimising the tests too would only slow the build.
target_compile_options(hangtime_tests PRIVATE $<${gcc_like}:-O0>)
set_target_properties(hangtime_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 18)
gtest_discover_tests(hangtime_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

add_executable(hangtime_allocation_test sim/allocation_test.cpp support/allocations.cpp)
target_link_libraries(hangtime_allocation_test PRIVATE hangtime_workbench hangtime_test_support)
add_test(NAME Step.AllocatesNothing COMMAND hangtime_allocation_test)

# These run the built program, as a user's script would.
foreach(suite cli/check cli/choices cli/commands cli/levels cli/output cli/suggest app/install app/scripts app/window)
  cmake_path(GET suite PARENT_PATH folder)
  cmake_path(GET suite FILENAME name)
  add_test(NAME Program.${name} COMMAND Python3::Interpreter -B -m unittest -v test_${name}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
  set(environment
    "HANGTIME=$<TARGET_FILE:hangtime>" "CMAKE=${CMAKE_COMMAND}" "CPACK=${CMAKE_CPACK_COMMAND}"
    "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
  set_tests_properties(Program.${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
# It plays in real time, so it gets the machine to itself.
set_tests_properties(Program.window PROPERTIES RUN_SERIAL ON)

add_subdirectory(export)
