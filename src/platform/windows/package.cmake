# hangtime.exe's resources, hangtime.com, and what goes in the zip. src/app includes this.
set(icon "${CMAKE_CURRENT_BINARY_DIR}/hangtime.ico")
set(picture "${PROJECT_SOURCE_DIR}/assets/sprites/icon.png")
add_custom_command(OUTPUT "${icon}" DEPENDS "${picture}"
  COMMAND icotool --create --output "${icon}" "${picture}" VERBATIM)
configure_file("${CMAKE_CURRENT_LIST_DIR}/hangtime.rc.in" hangtime.rc @ONLY)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/hangtime.rc" PROPERTIES
  OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_LIST_DIR}/hangtime.manifest")
target_sources(hangtime PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/hangtime.rc")
set_target_properties(hangtime PROPERTIES WIN32_EXECUTABLE ON)

# utf8_paths.cpp explains this. The name is that of std::codecvt<wchar_t, char>::do_in.
set(path_decoder _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
add_library(hangtime_utf8_paths OBJECT "${CMAKE_CURRENT_LIST_DIR}/utf8_paths.cpp")
target_compile_definitions(hangtime_utf8_paths PRIVATE "PATH_DECODER=\"${path_decoder}\"")
target_link_libraries(hangtime PRIVATE hangtime_utf8_paths)
target_link_options(hangtime PRIVATE "LINKER:--wrap=${path_decoder}")

add_executable(hangtime_launcher "${CMAKE_CURRENT_LIST_DIR}/launcher.cpp")
set_target_properties(hangtime_launcher PROPERTIES OUTPUT_NAME hangtime SUFFIX .com)
foreach(program hangtime hangtime_launcher)
  target_link_options(${program} PRIVATE -static -s LINKER:--gc-sections)
endforeach()

install(TARGETS hangtime hangtime_launcher DESTINATION .)
install(FILES "${CMAKE_CURRENT_LIST_DIR}/README.txt" DESTINATION .)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION .)
