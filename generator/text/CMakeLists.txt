muster_stage(USES base PACKAGES pangocairo pangofc fontconfig cairo-ft)
target_link_libraries(muster_text PRIVATE hyphen)
