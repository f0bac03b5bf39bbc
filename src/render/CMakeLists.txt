hangtime_layer(render
  art.cpp backdrop.cpp clipped_copy.cpp draw_index.cpp stamp_drawing.cpp
  level_drawing.cpp map_drawing.cpp map_images.cpp
  player_drawing.cpp scene.cpp shape_drawing.cpp stand_ins.cpp)
target_link_libraries(hangtime_render PUBLIC hangtime_platform)
