cmake_minimum_required(VERSION 3.22)
project(Hangtime VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "A playable platformer for tuning how a platformer feels")

option(HANGTIME_TESTS "Build the tests (needs GoogleTest and RapidCheck)" OFF)
option(HANGTIME_BENCHMARKS "Build the benchmarks (needs Google Benchmark and Box2D)" OFF)
option(HANGTIME_WERROR "Treat warnings as errors" OFF)
option(HANGTIME_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(HANGTIME_FUZZ "Build the fuzzer (needs Clang)" OFF)
option(HANGTIME_LINT "List the browser's C++ too among the compile commands" OFF)
set(HANGTIME_SITE "$ENV{HANGTIME_SITE}" CACHE STRING
  "The address of the browser build, for the links that the desktop program copies")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # A fused multiply-add rounds differently, and every build must print the same trace.
  set(flags -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion
    $<$<BOOL:${HANGTIME_WERROR}>:-Werror>)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
endif()
# For a flag that only GCC and Clang know, as in $<${gcc_like}:-O1>.
set(gcc_like $<CXX_COMPILER_ID:GNU,Clang,AppleClang>)
if(WIN32)
  enable_language(RC)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)  # Windows 10
endif()
if(HANGTIME_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()
if(HANGTIME_FUZZ AND HANGTIME_SANITIZE)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
include(scripts/cmake/dependencies.cmake)
include(scripts/cmake/build_speed.cmake)
include(scripts/cmake/data.cmake)

# One library a folder, so that the linker holds each layer to the ones it may use.
function(hangtime_layer name)
  add_library(hangtime_${name} STATIC ${ARGN})
  target_include_directories(hangtime_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  # Nearly all of a run's time goes to the step and the search. The rest gains little from full
  # optimisation, which would take most of the build's time.
  if(NOT name MATCHES "^(sim|analysis)$")
    target_compile_options(hangtime_${name} PRIVATE $<$<AND:${gcc_like},$<CONFIG:Release>>:-O1>)
  endif()
endfunction()

foreach(layer sim analysis base levels formats export workbench platform render ui cli app)
  add_subdirectory(src/${layer})
endforeach()

include(scripts/cmake/packaging.cmake)

add_library(hangtime_test_support INTERFACE)
target_include_directories(hangtime_test_support INTERFACE tests)
target_compile_definitions(hangtime_test_support INTERFACE
  HANGTIME_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(HANGTIME_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(HANGTIME_BENCHMARKS)
  add_subdirectory(tests/benchmarks)
endif()
if(HANGTIME_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
