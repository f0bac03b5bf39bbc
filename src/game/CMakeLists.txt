hangtime_layer(game
  aids.cpp animation.cpp art.cpp backdrop.cpp bindings.cpp camera.cpp control_hints.cpp course.cpp
  devices.cpp frame_clock.cpp juice.cpp level_drawing.cpp map_drawing.cpp map_images.cpp play.cpp
  player_drawing.cpp previews.cpp reach_picture.cpp route_check.cpp route_ghost.cpp scene.cpp
  session.cpp shape_drawing.cpp speaker.cpp stand_ins.cpp window.cpp)
target_link_libraries(hangtime_game PUBLIC hangtime_io PkgConfig::sdl Threads::Threads)
