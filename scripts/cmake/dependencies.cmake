# Every library comes from a package. docs/building.md lists them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.20 SDL2_image SDL2_mixer)
pkg_check_modules(map_readers REQUIRED IMPORTED_TARGET pugixml zlib libzstd)
find_package(Threads REQUIRED)
find_package(fmt 8.1 CONFIG REQUIRED)
find_package(nlohmann_json 3.10 CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)

# conda-forge describes Dear ImGui to CMake, Debian to pkg-config.
find_package(imgui CONFIG QUIET)
if(NOT imgui_FOUND)
  pkg_check_modules(imgui_package REQUIRED IMPORTED_TARGET imgui)
  add_library(imgui::imgui ALIAS PkgConfig::imgui_package)
endif()
