muster_stage(USES base PACKAGES pangocairo pangofc fontconfig)
target_link_libraries(muster_text PRIVATE hyphen)
