muster_stage(app USES base data expr rules campaign text layout templating render)

# Each NAME_kind.cpp defines one kind of document.
file(GLOB kinds CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_kind.cpp)
list(TRANSFORM kinds REPLACE "\\.cpp" "()")
list(JOIN kinds "," kinds)
set_source_files_properties(kinds.cpp PROPERTIES COMPILE_DEFINITIONS MUSTER_KINDS=${kinds})
