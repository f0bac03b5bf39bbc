hangtime_layer(export
  engine_export.cpp engine_values.cpp export_folder.cpp export_stamp.cpp paste_back.cpp
  reach_sheet.cpp template_text.cpp tiled_map.cpp)
target_link_libraries(hangtime_export PUBLIC hangtime_formats PRIVATE lib::pugixml)
