muster_stage(data USES base PACKAGES yaml-cpp nlohmann_json md4c)
muster_link_in(PkgConfig::data_packages yaml-cpp)
target_link_libraries(muster_data PRIVATE csv)

# The name of orcus's package carries its version.
foreach(minor RANGE 17 30)
  list(PREPEND orcus_names liborcus-0.${minor})
endforeach()
pkg_search_module(orcus REQUIRED QUIET ${orcus_names})
muster_module(zipped_xml ${orcus_MODULE_NAME})
