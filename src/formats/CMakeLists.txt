hangtime_layer(formats
  analysis_text.cpp bindings_file.cpp button_names.cpp controller.cpp earlier_rules.cpp
  input_script.cpp proof_text.cpp remedy_text.cpp picture.cpp saved_characters.cpp sprite_sheet.cpp
  level_files.cpp link.cpp parameter_text.cpp preset_library.cpp records.cpp replay.cpp
  replay_file.cpp saved_session.cpp settings.cpp trace.cpp tuning_file.cpp units.cpp)
target_link_libraries(hangtime_formats PUBLIC hangtime_analysis hangtime_levels PRIVATE lib::png lib::zlib)
