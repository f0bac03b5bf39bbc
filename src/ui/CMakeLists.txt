hangtime_layer(ui
  gui.cpp imgui_renderer.cpp imgui_versions.cpp notices.cpp open_file.cpp pad_cursor.cpp
  text_entry.cpp text_field.cpp theme.cpp widgets.cpp workspace.cpp
  overlays/apex_handle.cpp overlays/collision_overlay.cpp overlays/hud.cpp overlays/hud_marks.cpp
  overlays/overlays.cpp overlays/route_overlay.cpp overlays/run_hud.cpp overlays/trail.cpp
  panel/code_view.cpp panel/compare_page.cpp panel/engine_page.cpp panel/file_actions.cpp
  panel/file_picker.cpp panel/level_list.cpp panel/live_readout.cpp panel/map_page.cpp
  panel/outcome_rows.cpp panel/panel.cpp panel/parameter_rows.cpp panel/preset_picker.cpp
  panel/settings_page.cpp panel/shortcut_list.cpp
  strips/plots.cpp strips/route_strip.cpp strips/route_words.cpp strips/timeline.cpp)
target_link_libraries(hangtime_ui PUBLIC hangtime_game imgui::imgui)
