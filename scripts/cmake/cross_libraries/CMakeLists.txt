# Builds Hangtime's libraries for the browser or for Windows, from the unpacked Debian source
# packages in SOURCES. scripts/cross.sh runs this once, into a cache folder.
#
# The libraries' own build scripts are not used. SDL's probes the compiler for minutes, though SDL
# comes with a finished configuration for both systems.
cmake_minimum_required(VERSION 3.22)
project(CrossLibraries LANGUAGES C CXX)

add_compile_options(-O2 -DNDEBUG -w -fno-strict-aliasing -ffunction-sections -fdata-sections)
set(CMAKE_CXX_STANDARD 20)

function(add_licence name file)
  install(FILES "${file}" DESTINATION licences RENAME "${name}")
endfunction()

# Compiles the files that match SOURCES, and installs those that match HEADERS in include/INTO. All
# patterns are relative to the folder of the source package PACKAGE.
function(add_packaged_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PACKAGE;TITLE;INTO" "SOURCES;HEADERS;INCLUDE")
  set(folder "${SOURCES}/${arg_PACKAGE}")
  foreach(list SOURCES HEADERS INCLUDE)
    list(TRANSFORM arg_${list} PREPEND "${folder}/")
  endforeach()
  file(GLOB sources ${arg_SOURCES})
  file(GLOB headers ${arg_HEADERS})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${folder};${arg_INCLUDE}>")
  install(TARGETS ${name} EXPORT libraries INCLUDES DESTINATION include)
  install(FILES ${headers} DESTINATION "include/${arg_INTO}")
  add_licence("${arg_TITLE}" "${folder}/debian/copyright")
endfunction()

# A library of headers alone is the same on every system, so the installed Debian package serves.
function(add_header_library name folder package)
  add_library(${name} INTERFACE)
  install(TARGETS ${name} EXPORT libraries INCLUDES DESTINATION include)
  install(DIRECTORY "/usr/include/${folder}" DESTINATION include)
  add_licence("${folder}" "/usr/share/doc/${package}/copyright")
endfunction()

set(sdl_folders . atomic audio cpuinfo dynapi events file haptic hidapi joystick libm locale misc
  power render render/* sensor stdlib thread timer video video/yuv2rgb */dummy audio/disk)
if(EMSCRIPTEN)
  list(APPEND sdl_folders */emscripten thread/generic timer/unix loadso/dlopen)
else()
  list(APPEND sdl_folders */windows audio/directsound audio/wasapi audio/winmm joystick/hidapi
    joystick/virtual)
endif()
list(TRANSFORM sdl_folders REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE sdl_sources)
if(WIN32)
  list(APPEND sdl_sources src/thread/generic/SDL_syscond.c)
  # The configuration expects two headers that Debian 12's MinGW lacks or has too old. Pads then go
  # through XInput, DirectInput and HID, and drawing through Direct3D 9 or 11.
  set(config "${SOURCES}/libsdl2/include/SDL_config_windows.h")
  file(READ "${config}" text)
  string(REGEX REPLACE "#define HAVE_(WINDOWS_GAMING_INPUT|D3D12)_H 1" "" text "${text}")
  file(WRITE "${config}" "${text}")
endif()
add_packaged_library(sdl_core PACKAGE libsdl2 TITLE SDL2 SOURCES ${sdl_sources}
  HEADERS include/*.h INCLUDE include src/video/khronos)
# Hangtime has its own main().
target_compile_definitions(sdl_core INTERFACE SDL_MAIN_HANDLED)
if(WIN32)
  target_link_libraries(sdl_core INTERFACE imm32 ole32 oleaut32 setupapi uuid version winmm)
endif()

# Only libwebp's decoder is linked in. Its folders hold the encoder's helpers too.
add_packaged_library(webp PACKAGE libwebp TITLE libwebp
  SOURCES src/dec/*.c src/dsp/*.c src/utils/*.c HEADERS src/webp/decode.h src/webp/types.h
  INCLUDE src INTO webp)

add_packaged_library(sdl_image PACKAGE libsdl2-image TITLE SDL2_image SOURCES IMG*.c
  HEADERS SDL_image.h)
target_compile_definitions(sdl_image PRIVATE USE_STBIMAGE LOAD_BMP LOAD_GIF LOAD_JPG LOAD_PNG
  LOAD_WEBP SDL_IMAGE_SAVE_JPG=0 SDL_IMAGE_SAVE_PNG=0)
target_link_libraries(sdl_image PUBLIC sdl_core webp)

add_packaged_library(sdl_mixer PACKAGE libsdl2-mixer TITLE SDL2_mixer
  SOURCES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_wav.c
  HEADERS include/*.h INCLUDE include src src/codecs)
target_compile_definitions(sdl_mixer PRIVATE MUSIC_WAV)
target_link_libraries(sdl_mixer PUBLIC sdl_core)

add_library(sdl INTERFACE)
target_link_libraries(sdl INTERFACE sdl_image sdl_mixer)
install(TARGETS sdl EXPORT libraries)

add_packaged_library(imgui PACKAGE imgui TITLE "Dear ImGui"
  SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_sdl.cpp
  HEADERS im*.h)
install(FILES "${SOURCES}/imgui/backends/imgui_impl_sdl.h" DESTINATION include/backends)
target_link_libraries(imgui PUBLIC sdl_core)

add_packaged_library(fmt PACKAGE fmtlib TITLE fmt SOURCES src/format.cc HEADERS include/fmt/*.h
  INCLUDE include INTO fmt)
add_packaged_library(pugixml PACKAGE pugixml TITLE pugixml SOURCES src/*.cpp HEADERS src/*.hpp)
add_packaged_library(zlib PACKAGE zlib TITLE zlib
  SOURCES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c
  HEADERS zconf.h zlib.h)
configure_file("${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt"
  "${SOURCES}/libpng1.6/pnglibconf.h" COPYONLY)
add_packaged_library(png PACKAGE libpng1.6 TITLE libpng
  SOURCES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c
  HEADERS png.h pngconf.h pnglibconf.h)
target_link_libraries(png PUBLIC zlib)
add_packaged_library(zstd PACKAGE libzstd TITLE zstd SOURCES lib/common/*.c lib/decompress/*.c
  HEADERS lib/zstd*.h)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)

add_header_library(cli11 CLI libcli11-dev)
add_header_library(fast_float fast_float libfast-float-dev)
add_header_library(json nlohmann nlohmann-json3-dev)

# The compiler's own runtime is linked in too.
if(EMSCRIPTEN)
  add_packaged_library(minizip PACKAGE zlib TITLE zlib
    SOURCES contrib/minizip/ioapi.c contrib/minizip/unzip.c contrib/minizip/zip.c
    HEADERS contrib/minizip/*.h INTO minizip)
  target_compile_definitions(minizip PRIVATE IOAPI_NO_64 NOCRYPT)
  target_link_libraries(minizip PUBLIC zlib)
  add_licence(Emscripten "${EMSCRIPTEN_ROOT_PATH}/LICENSE")
  add_licence(musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT")
  add_licence(libc++ "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT")
else()
  add_licence(MinGW-w64 /usr/share/doc/mingw-w64-common/copyright)
  add_licence("GCC runtime" /usr/share/doc/gcc-mingw-w64-base/copyright)
endif()

install(EXPORT libraries NAMESPACE lib:: DESTINATION cmake FILE libraries.cmake)
