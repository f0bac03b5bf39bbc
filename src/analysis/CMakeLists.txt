hangtime_layer(analysis
  arcs.cpp history.cpp jump_search.cpp measure.cpp missed_jump.cpp reach.cpp solve.cpp trials.cpp
  what_if.cpp)
target_link_libraries(hangtime_analysis PUBLIC hangtime_sim)
