hangtime_layer(platform
  bindings.cpp bindings_store.cpp devices.cpp frame_clock.cpp pad_mappings.cpp sdl_host.cpp
  speaker.cpp system.cpp thread_runner.cpp window.cpp)
target_link_libraries(hangtime_platform PUBLIC hangtime_workbench PkgConfig::sdl Threads::Threads)
