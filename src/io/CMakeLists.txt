hangtime_layer(io
  bindings_file.cpp document.cpp drafts.cpp file_lock.cpp file_watch.cpp files.cpp input_script.cpp
  json.cpp level_files.cpp level_report.cpp parameter_text.cpp preferences.cpp records.cpp
  replay.cpp replay_file.cpp reports.cpp room_directives.cpp route_report.cpp settings.cpp
  shipped.cpp text.cpp text_room.cpp tile_shapes.cpp tuning_file.cpp units.cpp
  engines/engine_export.cpp engines/engine_values.cpp engines/export_folder.cpp
  engines/export_stamp.cpp engines/template_text.cpp
  maps/choices_file.cpp maps/fields.cpp maps/findings.cpp maps/footing.cpp maps/image_size.cpp
  maps/layer_spans.cpp maps/ldtk.cpp maps/ldtk_definitions.cpp maps/ldtk_worlds.cpp
  maps/map_file.cpp maps/map_room.cpp
  maps/marks.cpp maps/outline_shapes.cpp maps/piece_shapes.cpp maps/placement.cpp maps/reading.cpp
  maps/rules.cpp maps/shape_tiles.cpp maps/solid_claims.cpp maps/tile_data.cpp maps/tiled.cpp
  maps/tiled_objects.cpp maps/tiled_tilesets.cpp maps/tmx.cpp)
target_link_libraries(hangtime_io
  PUBLIC hangtime_sim hangtime_analysis fmt::fmt
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::map_readers)
target_compile_definitions(hangtime_io PRIVATE ZLIB_CONST)

file(RELATIVE_PATH data_from_program
  "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/hangtime")
set_source_files_properties(shipped.cpp PROPERTIES
  COMPILE_DEFINITIONS "HANGTIME_DATA_FROM_PROGRAM=\"${data_from_program}\"")
