# muster_stage(NAME [USES stage...] [PACKAGES pkg-config-name...]) builds the folder's sources as muster_NAME.
# A stage's third-party packages are private to it.
function(muster_stage name)
  cmake_parse_arguments(PARSE_ARGV 1 stage "" "" "USES;PACKAGES")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(muster_${name} STATIC ${sources})
  target_include_directories(muster_${name} PUBLIC ${PROJECT_SOURCE_DIR}/generator)
  list(TRANSFORM stage_USES PREPEND muster_)
  target_link_libraries(muster_${name} PUBLIC ${stage_USES} Threads::Threads)
  pkg_check_modules(${name}_packages REQUIRED QUIET IMPORTED_TARGET fmt ${stage_PACKAGES})
  target_link_libraries(muster_${name} PRIVATE PkgConfig::${name}_packages)
endfunction()

foreach(stage base data expr rules campaign text layout templating render app cli)
  add_subdirectory(${stage})
endforeach()

find_package(ZLIB REQUIRED)
target_link_libraries(muster_render PRIVATE ZLIB::ZLIB)
