hangtime_layer(workbench
  commands.cpp downloads.cpp export_commands.cpp file_commands.cpp hotkeys.cpp level_commands.cpp
  level_rules.cpp links.cpp live_reload.cpp notices.cpp open_dropped.cpp open_file.cpp
  play_commands.cpp resuming.cpp settings_commands.cpp settings_store.cpp state.cpp
  tour_commands.cpp tuning_commands.cpp workbench.cpp character_commands.cpp
  character/character.cpp character/characters.cpp character/clip_guesses.cpp
  character/frame_pixels.cpp look/animation.cpp look/camera.cpp look/creature_look.cpp
  look/free_camera.cpp look/juice.cpp play/aids.cpp play/course.cpp play/level_catalogue.cpp
  play/play.cpp play/previews.cpp play/session.cpp route/reach_picture.cpp route/route_check.cpp
  route/route_ghost.cpp route/search_jobs.cpp room_saving.cpp sketch_commands.cpp sketching.cpp
  sketch/sketch_draft.cpp sketch/sketch_pad.cpp tour/lessons.cpp tour/tour.cpp
  tuning/change_text.cpp tuning/document.cpp tuning/drafts.cpp route/easiest_finder.cpp
  route/remedy_finder.cpp tuning/shown_tuning.cpp)
target_link_libraries(hangtime_workbench PUBLIC hangtime_export)
