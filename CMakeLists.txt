cmake_minimum_required(VERSION 3.20)
project(partscore LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

option(PARTSCORE_CHECK "Treat warnings as errors, and build the tests with the sanitizers" OFF)
set(warnings "")
if(PARTSCORE_CHECK)
  set(warnings -Wall -Wextra -Wpedantic -Wshadow -Werror)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -g1)
endif()

# The ordering weights become one array, in the order that native/weights.hpp gives.
set(weights "")
foreach(game no-trump trumps misere)
  foreach(partner 1 2 3)
    set(file ${PROJECT_SOURCE_DIR}/native/weights/${game}-${partner}.bin)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND weights "${bytes}\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT weights.inc CONTENT "${weights}")

add_library(solver STATIC
  native/position.cpp native/request.cpp native/solver.cpp native/sure.cpp native/weights.cpp
  native/search/bmi2.cpp native/search/portable.cpp)
target_include_directories(solver PUBLIC native PRIVATE ${PROJECT_BINARY_DIR})
target_compile_options(solver PRIVATE ${warnings} ${sanitizers})

# The tool that makes native/weights. Fused arithmetic would make its results depend on the processor.
add_executable(fit EXCLUDE_FROM_ALL native/fit/main.cpp native/position.cpp)
target_include_directories(fit PRIVATE native)
target_compile_options(fit PRIVATE ${warnings} -march=native -ffp-contract=off)

if(PARTSCORE_CHECK)
  add_executable(tests native/tests/main.cpp)
  target_link_libraries(tests PRIVATE solver)
  target_compile_options(tests PRIVATE ${warnings} ${sanitizers})
  target_link_options(tests PRIVATE ${sanitizers})
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(
  COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS native/bindings.cpp)
target_link_libraries(_native PRIVATE solver)
target_compile_options(_native PRIVATE ${warnings})
install(TARGETS _native LIBRARY DESTINATION partscore/solver)
