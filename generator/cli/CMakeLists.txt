muster_stage(USES app PACKAGES CLI11)
target_compile_definitions(muster_cli PRIVATE MUSTER_VERSION="${PROJECT_VERSION}")
muster_link_in_runtime(muster_cli)

add_executable(muster main.cpp)
target_link_libraries(muster PRIVATE muster_cli)
