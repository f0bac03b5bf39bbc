hangtime_layer(levels
  level.cpp
  import/fields.cpp import/findings.cpp import/footing.cpp import/image_size.cpp
  import/import_context.cpp import/layer_spans.cpp import/map_room.cpp import/outline_shapes.cpp
  import/piece_shapes.cpp import/placement.cpp import/rules.cpp
  import/chosen_roles.cpp import/open_questions.cpp import/shape_tiles.cpp
  import/choice_edits.cpp import/choice_keys.cpp import/map_things.cpp
  loading/choice_flags.cpp loading/project_choices.cpp
  import/goal_rules.cpp import/path_rules.cpp import/shape_rules.cpp import/spawn_rules.cpp
  import/special_rules.cpp import/unmodelled.cpp import/vocabulary.cpp
  import/solid_rules.cpp import/tags.cpp
  import/godot/animations.cpp import/godot/backdrops.cpp
  import/godot/extent.cpp import/godot/godot.cpp
  import/godot/layer_stack.cpp import/godot/node_labels.cpp import/godot/node_places.cpp
  import/godot/player.cpp import/godot/project.cpp import/godot/project_index.cpp
  import/godot/scene_tree.cpp import/godot/shapes.cpp import/godot/sprites.cpp
  import/godot/text_parser.cpp import/godot/textures.cpp import/godot/things.cpp
  import/godot/tile_grids.cpp import/godot/tile_layers.cpp import/godot/tile_sets.cpp
  import/godot/variant.cpp
  import/gamemaker/gamemaker.cpp import/gamemaker/instances.cpp import/gamemaker/mask_tracing.cpp
  import/gamemaker/png_alpha.cpp import/gamemaker/resources.cpp import/gamemaker/room_layers.cpp
  import/gamemaker/slope_guess.cpp import/gamemaker/sprites.cpp import/gamemaker/tile_layers.cpp
  import/ldtk/ldtk.cpp import/ldtk/ldtk_definitions.cpp import/ldtk/ldtk_worlds.cpp
  import/map_actors.cpp import/object_bounds.cpp
  import/ldtk/ldtk_entities.cpp import/tiled/tiled_properties.cpp
  import/tiled/tile_data.cpp import/tiled/tiled.cpp import/tiled/tiled_objects.cpp
  import/tiled/tiled_tilesets.cpp import/tiled/tmx.cpp
  loading/choices_file.cpp loading/level_library.cpp loading/map_file.cpp
  loading/image_notes.cpp loading/map_choices.cpp loading/map_readers.cpp
  loading/engine_project.cpp
  import/native_parts.cpp
  sketch/clip.cpp sketch/edits.cpp sketch/pieces.cpp sketch/sketch.cpp
  text/patrols.cpp
  text/room_directives.cpp text/text_room.cpp text/tile_shapes.cpp)
target_link_libraries(hangtime_levels PUBLIC hangtime_base hangtime_sim
  PRIVATE lib::png lib::pugixml lib::zlib lib::zstd)
target_compile_definitions(hangtime_levels PRIVATE ZLIB_CONST)
