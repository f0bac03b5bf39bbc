hangtime_layer(analysis
  arcs.cpp history.cpp jump_reach.cpp jump_search.cpp measure.cpp missed_jump.cpp move_trials.cpp
  reach.cpp reach_chart.cpp solve.cpp standing_place.cpp trials.cpp what_if.cpp optional_moves.cpp
  proof/columns.cpp proof/flight_limits.cpp proof/flood.cpp proof/prover.cpp proof/zones.cpp
  route/cells.cpp route/discoveries.cpp route/easing.cpp route/explorer.cpp route/floors.cpp
  route/leads.cpp route/levers.cpp route/remedies.cpp route/shortfall.cpp route/easiest.cpp
  route/flight.cpp route/wide_search.cpp route/widener.cpp route/goal_field.cpp
  route/macro_actions.cpp route/near_misses.cpp route/problem.cpp route/refiner.cpp
  route/search.cpp route/slider_scan.cpp route/terrain.cpp route/tidy.cpp route/open_lists.cpp
  route/prospects.cpp route/rollouts.cpp route/schedule.cpp route/tree.cpp route/variation.cpp
  route/windows.cpp)
target_link_libraries(hangtime_analysis PUBLIC hangtime_sim)
