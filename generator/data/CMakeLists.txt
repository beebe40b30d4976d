muster_stage(data USES base PACKAGES yaml-cpp nlohmann_json md4c)
muster_link_in(PkgConfig::data_packages yaml-cpp)
target_link_libraries(muster_data PRIVATE csv)
muster_module(zipped_xml libzip expat)
