hangtime_layer(platform
  bindings.cpp bindings_store.cpp devices.cpp frame_clock.cpp pad_mappings.cpp sdl_host.cpp
  slice_runner.cpp speaker.cpp thread_runner.cpp window.cpp)
target_link_libraries(hangtime_platform PUBLIC hangtime_workbench lib::sdl)

set(web_sources web/exports.cpp web/web.cpp web/zip.cpp)
if(HANGTIME_LINT)  # They need none of Emscripten's headers.
  add_library(hangtime_web OBJECT EXCLUDE_FROM_ALL ${web_sources})
  target_link_libraries(hangtime_web PRIVATE hangtime_platform)
endif()
if(EMSCRIPTEN)
  target_sources(hangtime_platform PRIVATE ${web_sources})
  target_link_libraries(hangtime_platform PRIVATE lib::minizip)
  return()
endif()

find_package(Threads REQUIRED)
target_link_libraries(hangtime_platform PUBLIC Threads::Threads)
target_sources(hangtime_platform PRIVATE desktop/desktop.cpp)
target_compile_definitions(hangtime_platform PRIVATE "HANGTIME_SITE=\"${HANGTIME_SITE}\"")
if(WIN32)
  # These come last in the joined unit, so that windows.h's macros reach no other file.
  target_sources(hangtime_platform PRIVATE windows/console.cpp windows/folders.cpp windows/time.cpp)
else()
  target_sources(hangtime_platform PRIVATE posix/posix.cpp)
endif()
