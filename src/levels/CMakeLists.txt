hangtime_layer(levels
  level.cpp
  import/fields.cpp import/findings.cpp import/footing.cpp import/image_size.cpp
  import/import_context.cpp import/layer_spans.cpp import/map_room.cpp import/outline_shapes.cpp
  import/piece_shapes.cpp import/placement.cpp import/rules.cpp
  import/chosen_roles.cpp import/open_questions.cpp import/shape_tiles.cpp
  import/solid_rules.cpp import/tags.cpp
  import/godot/godot.cpp
  import/ldtk/ldtk.cpp import/ldtk/ldtk_definitions.cpp import/ldtk/ldtk_worlds.cpp
  import/tiled/tile_data.cpp import/tiled/tiled.cpp import/tiled/tiled_objects.cpp
  import/tiled/tiled_tilesets.cpp import/tiled/tmx.cpp
  loading/choices_file.cpp loading/level_library.cpp loading/map_file.cpp
  loading/image_notes.cpp loading/map_choices.cpp loading/map_readers.cpp
  text/patrols.cpp
  text/room_directives.cpp text/text_room.cpp text/tile_shapes.cpp)
target_link_libraries(hangtime_levels PUBLIC hangtime_base hangtime_sim
  PRIVATE lib::pugixml lib::zlib lib::zstd)
target_compile_definitions(hangtime_levels PRIVATE ZLIB_CONST)
