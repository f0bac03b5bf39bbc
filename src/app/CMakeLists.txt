hangtime_layer(app
  app.cpp control_map_file.cpp program.cpp tick_file.cpp)
target_link_libraries(hangtime_app PUBLIC hangtime_cli hangtime_render hangtime_ui)

add_executable(hangtime main.cpp)
target_link_libraries(hangtime PRIVATE hangtime_app)
set_target_properties(hangtime PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  INSTALL_RPATH_USE_LINK_PATH ON)

if(EMSCRIPTEN)
  include(../platform/web/package.cmake)
elseif(WIN32)
  include(../platform/windows/package.cmake)
endif()
