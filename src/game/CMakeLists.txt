hangtime_layer(game
  aids.cpp animation.cpp bindings.cpp camera.cpp control_hints.cpp course.cpp devices.cpp
  frame_clock.cpp juice.cpp pad_mappings.cpp play.cpp previews.cpp session.cpp speaker.cpp
  window.cpp
  drawing/art.cpp drawing/backdrop.cpp drawing/clipped_copy.cpp drawing/level_drawing.cpp
  drawing/map_drawing.cpp drawing/map_images.cpp drawing/player_drawing.cpp drawing/scene.cpp
  drawing/shape_drawing.cpp drawing/stand_ins.cpp
  route/reach_picture.cpp route/route_check.cpp route/route_ghost.cpp)
target_link_libraries(hangtime_game PUBLIC hangtime_io PkgConfig::sdl Threads::Threads)
