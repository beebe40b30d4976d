# The stage in data/yaml/ is called data_yaml.
function(muster_stage_name variable)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/generator ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE / _ name ${folder})
  set(${variable} ${name} PARENT_SCOPE)
endfunction()

# muster_stage([USES folder...] [PACKAGES pkg-config-name...]) builds the folder's sources as muster_NAME.
# It may include what those folders hold and use. Its third-party packages are private to it.
function(muster_stage)
  muster_stage_name(name)
  cmake_parse_arguments(PARSE_ARGV 0 stage "" "" "USES;PACKAGES")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(muster_${name} STATIC ${sources})
  target_include_directories(muster_${name} PUBLIC ${PROJECT_SOURCE_DIR}/generator)
  list(TRANSFORM stage_USES REPLACE / _)
  list(TRANSFORM stage_USES PREPEND muster_)
  target_link_libraries(muster_${name} PUBLIC ${stage_USES} Threads::Threads)
  pkg_check_modules(${name}_packages REQUIRED QUIET IMPORTED_TARGET fmt ${stage_PACKAGES})
  target_link_libraries(muster_${name} PRIVATE PkgConfig::${name}_packages)
endfunction()

foreach(stage base data data/yaml data/tables data/markdown expr rules campaign/journal campaign/facts campaign
        text layout layout/flow layout/impose templating render printing cards papers scenario force app cli)
  add_subdirectory(${stage})
endforeach()

find_package(ZLIB REQUIRED)
target_link_libraries(muster_render PRIVATE ZLIB::ZLIB)
