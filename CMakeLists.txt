cmake_minimum_required(VERSION 3.22)
project(muster VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Print-and-play toolkit for tabletop wargames")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# -O3 builds slower, and Muster runs no faster for it.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Most of a file's compile time goes on the same headers and templates, so each folder is compiled as one file.
option(MUSTER_UNITY "Compile each folder as one file" ON)
set(CMAKE_UNITY_BUILD ${MUSTER_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

option(MUSTER_TESTS "Build the tests" OFF)
option(MUSTER_WERROR "Treat warnings as errors" OFF)
# Structs are built from their leading members, and the rest take their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${MUSTER_WERROR}>:-Werror>)
# GCC 12 reports overlapping copies inside std::string's operator+ that cannot happen (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
set(MUSTER_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
if(MUSTER_SANITIZE)
  add_compile_options(-fsanitize=${MUSTER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MUSTER_SANITIZE})
endif()
add_link_options(LINKER:--as-needed)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
include(cmake/link_in.cmake)
add_subdirectory(generator)

# The program looks for its fonts, templates and rules in share/muster, beside itself or one folder up.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/muster)
foreach(folder content fonts templates)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/muster/${folder} SYMBOLIC)
endforeach()

include(cmake/install.cmake)

if(MUSTER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
