hangtime_layer(ui
  apex_handle.cpp code_view.cpp collision_overlay.cpp compare_page.cpp engine_page.cpp
  file_actions.cpp file_picker.cpp gui.cpp hud.cpp hud_marks.cpp imgui_renderer.cpp
  imgui_versions.cpp level_list.cpp live_readout.cpp map_page.cpp notices.cpp opening.cpp
  outcome_rows.cpp overlays.cpp pad_cursor.cpp panel.cpp parameter_rows.cpp plots.cpp
  preset_picker.cpp route_overlay.cpp route_strip.cpp route_words.cpp run_hud.cpp
  settings_page.cpp shortcut_list.cpp text_entry.cpp theme.cpp timeline.cpp trail.cpp widgets.cpp
  workspace.cpp)
target_link_libraries(hangtime_ui PUBLIC hangtime_game imgui::imgui)
