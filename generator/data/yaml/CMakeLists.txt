muster_stage(USES data PACKAGES yaml-cpp nlohmann_json)
muster_link_in(PkgConfig::data_yaml_packages yaml-cpp)
