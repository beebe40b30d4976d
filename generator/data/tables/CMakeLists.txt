muster_stage(USES data)
target_link_libraries(muster_data_tables PRIVATE csv)
muster_module(zipped_xml libzip expat)
