find_package(Catch2 REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp *_test.cpp)
add_executable(muster_tests ${sources})
target_include_directories(muster_tests PRIVATE .)
# The tests spend their time in Muster, so optimising their own code would only slow the build.
target_compile_options(muster_tests PRIVATE -O0)
target_compile_definitions(muster_tests PRIVATE MUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MUSTER_PROGRAM="$<TARGET_FILE:muster>")
pkg_check_modules(test_packages REQUIRED QUIET IMPORTED_TARGET fmt glib-2.0 zlib)
target_link_libraries(muster_tests PRIVATE muster_cli Catch2::Catch2 PkgConfig::test_packages)
add_dependencies(muster_tests muster)

# One CTest test for each file, so that they can run side by side. Catch2 tags each case with its file's name.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS *_test.cpp)
foreach(file ${test_files})
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME ${name} COMMAND muster_tests --filenames-as-tags "[#${name}]")
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endforeach()

pkg_check_modules(yaml REQUIRED QUIET IMPORTED_TARGET yaml-cpp)
add_executable(parse_only EXCLUDE_FROM_ALL bench/parse_only.cpp)
target_link_libraries(parse_only PRIVATE PkgConfig::yaml)

# Only Clang can link this; scripts/fuzz builds it.
add_executable(muster_fuzz EXCLUDE_FROM_ALL fuzz/main.cpp support/fuzz_targets.cpp support/zip.cpp)
target_include_directories(muster_fuzz PRIVATE .)
target_link_libraries(muster_fuzz PRIVATE muster_cli PkgConfig::test_packages)
target_link_options(muster_fuzz PRIVATE -fsanitize=fuzzer)
