hangtime_layer(app
  app.cpp check_command.cpp commands.cpp console.cpp controls.cpp export_command.cpp
  live_reload.cpp options.cpp output.cpp user_files.cpp)
target_link_libraries(hangtime_app PUBLIC hangtime_ui PRIVATE CLI11::CLI11)
set_source_files_properties(options.cpp PROPERTIES
  COMPILE_DEFINITIONS "HANGTIME_VERSION=\"${PROJECT_VERSION}\"")

add_executable(hangtime main.cpp)
target_link_libraries(hangtime PRIVATE hangtime_app)
set_target_properties(hangtime PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  INSTALL_RPATH_USE_LINK_PATH ON)
