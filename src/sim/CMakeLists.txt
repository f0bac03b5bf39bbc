hangtime_layer(sim
  collision.cpp creatures.cpp free_move.cpp free_place.cpp motor.cpp mover.cpp parameter_table.cpp
  parameters.cpp probes.cpp ramps.cpp riding.cpp room.cpp running.cpp shape_grid.cpp sweeps.cpp
  throws.cpp triggers.cpp walls.cpp world.cpp)
# Pairing up x and y stalls on values that were just stored one by one.
target_compile_options(hangtime_sim PRIVATE $<${gcc_like}:-fno-tree-slp-vectorize>)
# GCC takes whatever follows a long row of tests to be rare, and would compile it for size.
target_compile_options(hangtime_sim PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:--param=hot-bb-frequency-fraction=1000000000>)
# Clang flattens the step only one call deep. This takes a fifth off its time in WebAssembly.
target_compile_options(hangtime_sim PRIVATE
  "$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-mllvm -inline-threshold=2000>")
