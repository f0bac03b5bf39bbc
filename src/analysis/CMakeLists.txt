hangtime_layer(analysis measure.cpp)
target_link_libraries(hangtime_analysis PUBLIC hangtime_sim)
