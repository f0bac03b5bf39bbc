hangtime_layer(base
  file_lock.cpp file_watch.cpp files.cpp json.cpp named_files.cpp preferences.cpp shipped_files.cpp
  text.cpp write_guard.cpp)
target_link_libraries(hangtime_base PUBLIC fmt::fmt nlohmann_json::nlohmann_json)

file(RELATIVE_PATH data_from_program
  "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/hangtime")
target_compile_definitions(hangtime_base PRIVATE
  HANGTIME_DATA_FROM_PROGRAM="${data_from_program}")
