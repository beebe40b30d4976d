muster_stage(data USES base PACKAGES yaml-cpp nlohmann_json md4c)
