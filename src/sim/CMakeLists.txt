hangtime_layer(sim
  collision.cpp free_place.cpp motor.cpp parameters.cpp room.cpp shape_grid.cpp triggers.cpp
  world.cpp)
