muster_stage(PACKAGES glib-2.0 gio-2.0 icu-uc)
muster_link_in(PkgConfig::base_packages icuuc)
# Left shared, ICU's 30 MB of data would be copied into the program at every start.
muster_link_in(PkgConfig::base_packages icudata)
target_link_libraries(muster_base PRIVATE ${CMAKE_DL_LIBS})

# muster_module(NAME pkg-config-name...) builds modules/NAME.cpp as lib/muster/NAME.so, which is loaded on first use.
function(muster_module name)
  add_library(muster_${name} MODULE modules/${name}.cpp)
  set_target_properties(muster_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/muster)
  target_include_directories(muster_${name} PRIVATE ${PROJECT_SOURCE_DIR}/generator)
  pkg_check_modules(${name}_packages REQUIRED QUIET IMPORTED_TARGET ${ARGN})
  target_link_libraries(muster_${name} PRIVATE PkgConfig::${name}_packages)
  muster_stage_name(stage)
  add_dependencies(muster_${stage} muster_${name})
endfunction()
