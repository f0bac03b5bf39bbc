hangtime_layer(base
  base64.cpp file_lock.cpp file_watch.cpp files.cpp json.cpp named_files.cpp os.cpp preferences.cpp
  shipped_files.cpp text.cpp write_guard.cpp)
target_link_libraries(hangtime_base PUBLIC lib::fmt lib::json PRIVATE lib::fast_float)
# windows.h defines macros such as "near", which must not reach the other files.
set_source_files_properties(os.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(RELATIVE_PATH data_from_program
  "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/hangtime")
target_compile_definitions(hangtime_base PRIVATE
  HANGTIME_DATA_FROM_PROGRAM="${data_from_program}")
