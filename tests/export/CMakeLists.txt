add_executable(hangtime_record_runs record_runs.cpp)
target_link_libraries(hangtime_record_runs PRIVATE hangtime_workbench hangtime_test_support)

set(environment
  "HANGTIME=$<TARGET_FILE:hangtime>" "RECORD_RUNS=$<TARGET_FILE:hangtime_record_runs>"
  "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
foreach(suite adopt bodies files godot3 godot4_body godot4_courses motors stand_ins)
  add_test(NAME Export.${suite} COMMAND Python3::Interpreter -B -m unittest -v test_${suite}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(Export.${suite} PROPERTIES LABELS export ENVIRONMENT "${environment}")
endforeach()
set_tests_properties(Export.godot4_body Export.godot4_courses PROPERTIES
  SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
