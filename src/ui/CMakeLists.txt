hangtime_layer(ui
  gui.cpp imgui_renderer.cpp screen.cpp shortcuts.cpp
  overlays/apex_handle.cpp overlays/collision_overlay.cpp overlays/hud.cpp overlays/hud_labels.cpp
  overlays/overlays.cpp overlays/route_overlay.cpp overlays/run_hud.cpp overlays/tour_card.cpp
  overlays/arc_drawing.cpp overlays/thing_card.cpp overlays/thing_picker.cpp overlays/trail.cpp
  panel/adopt_page.cpp panel/map_advice.cpp
  panel/character_page.cpp panel/character_views.cpp
  panel/code_view.cpp panel/compare_page.cpp panel/engine_page.cpp panel/file_pages.cpp
  panel/file_picker.cpp panel/level_list.cpp panel/live_readout.cpp panel/map_page.cpp
  panel/menus.cpp panel/moves_page.cpp panel/outcome_rows.cpp panel/panel.cpp
  panel/parameter_rows.cpp panel/preset_picker.cpp panel/reach_chart_view.cpp
  panel/script_rows.cpp panel/settings_page.cpp panel/shortcut_list.cpp panel/units_picker.cpp
  sketch/bar_buttons.cpp sketch/drag.cpp sketch/icons.cpp sketch/marks.cpp sketch/navigator.cpp
  sketch/pointer_jump.cpp sketch/sketch_canvas.cpp sketch/sketch_keys.cpp sketch/sketch_screen.cpp
  sketch/start_picker.cpp sketch/tool_bar.cpp sketch/tool_options.cpp sketch/tools.cpp
  strips/plots.cpp strips/route_strip.cpp strips/route_words.cpp strips/timeline.cpp
  overlays/shortfall_overlay.cpp strips/remedy_card.cpp
  touch/finger_mouse.cpp touch/touch_controls.cpp
  widgets/control_hints.cpp widgets/control_index.cpp widgets/imgui_versions.cpp
  widgets/menu_bar.cpp widgets/pad_cursor.cpp widgets/text_entry.cpp widgets/text_field.cpp
  widgets/theme.cpp widgets/widgets.cpp)
target_link_libraries(hangtime_ui PUBLIC hangtime_platform lib::imgui)
