hangtime_layer(sim
  collision.cpp free_place.cpp motor.cpp parameter_table.cpp parameters.cpp ramps.cpp riding.cpp
  room.cpp shape_grid.cpp sweeps.cpp triggers.cpp world.cpp)
