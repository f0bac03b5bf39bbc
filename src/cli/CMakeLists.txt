hangtime_layer(cli
  adopt_command.cpp caveats.cpp check_command.cpp commands.cpp console.cpp export_command.cpp level_report.cpp
  measure_report.cpp options.cpp output.cpp remedy_report.cpp route_report.cpp suggesting.cpp)
target_link_libraries(hangtime_cli PUBLIC hangtime_platform PRIVATE lib::cli11)
# CLI11 runs once and is slow to optimise. The file is compiled by itself, as it has its own flags.
set_source_files_properties(options.cpp PROPERTIES
  COMPILE_DEFINITIONS "HANGTIME_VERSION=\"${PROJECT_VERSION}\""
  COMPILE_OPTIONS $<${gcc_like}:-O0>)
