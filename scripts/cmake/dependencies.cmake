# Every library comes from a package, and is known to the build as lib::NAME. docs/building.md lists
# them.
if(HANGTIME_LIBRARIES)  # the folder that scripts/cross.sh built them into
  include("${HANGTIME_LIBRARIES}/cmake/libraries.cmake")
  return()
endif()

function(name_library name)
  add_library(lib::${name} INTERFACE IMPORTED)
  target_link_libraries(lib::${name} INTERFACE ${ARGN})
endfunction()

function(find_with_pkg_config name)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${ARGN})
  name_library(${name} PkgConfig::${name})
endfunction()

find_package(PkgConfig REQUIRED)
find_with_pkg_config(sdl sdl2>=2.0.20 SDL2_image SDL2_mixer)
find_with_pkg_config(pugixml pugixml)
find_with_pkg_config(png libpng)
find_with_pkg_config(zlib zlib)
find_with_pkg_config(zstd libzstd)

find_package(fmt 8.1 CONFIG REQUIRED)
name_library(fmt fmt::fmt)
find_package(nlohmann_json 3.10 CONFIG REQUIRED)
name_library(json nlohmann_json::nlohmann_json)
find_package(CLI11 CONFIG REQUIRED)
name_library(cli11 CLI11::CLI11)
find_package(FastFloat CONFIG REQUIRED)
name_library(fast_float FastFloat::fast_float)

# conda-forge describes Dear ImGui to CMake, Debian to pkg-config.
find_package(imgui CONFIG QUIET)
if(imgui_FOUND)
  name_library(imgui imgui::imgui)
else()
  find_with_pkg_config(imgui imgui)
endif()
