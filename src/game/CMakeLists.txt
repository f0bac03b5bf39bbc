hangtime_layer(game
  animation.cpp art.cpp backdrop.cpp bindings.cpp camera.cpp control_hints.cpp devices.cpp
  frame_clock.cpp level_drawing.cpp play.cpp scene.cpp window.cpp)
target_link_libraries(hangtime_game PUBLIC hangtime_io PkgConfig::sdl)
