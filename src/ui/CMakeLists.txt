hangtime_layer(ui
  file_actions.cpp file_picker.cpp gui.cpp hud.cpp imgui_renderer.cpp imgui_versions.cpp
  level_list.cpp live_readout.cpp notices.cpp pad_cursor.cpp panel.cpp parameter_rows.cpp
  preset_picker.cpp run_hud.cpp settings_page.cpp theme.cpp widgets.cpp workspace.cpp)
target_link_libraries(hangtime_ui PUBLIC hangtime_game imgui::imgui)
