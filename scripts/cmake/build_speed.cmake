# What keeps the build quick. docs/building.md has the times.

# Each library is compiled as one unit. Headers are then parsed once, and the step and the search
# are inlined across their files. scripts/lint also compiles each file by itself.
option(CMAKE_UNITY_BUILD "Join the files of each library into one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Lets Make compile a library before those that it links are finished.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

# GCC frees its own memory each time it has used 128 MB. Half a gigabyte saves most of those pauses.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=524288>)
