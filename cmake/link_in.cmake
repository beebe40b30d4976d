# Loading the shared C++ libraries takes a seventh of a small job, so they are linked in where the system has archives.
option(MUSTER_LINK_IN "Link yaml-cpp, ICU and the C++ runtime into the program" ON)

# muster_link_in(PACKAGES LIBRARY) has a pkg-config target use the archive that stands beside one of its libraries.
function(muster_link_in packages library)
  get_target_property(files ${packages} INTERFACE_LINK_LIBRARIES)
  set(archive ${files})
  list(FILTER archive INCLUDE REGEX "/lib${library}\\.so$")
  list(TRANSFORM archive REPLACE "so$" "a")
  if(MUSTER_LINK_IN AND NOT MUSTER_SANITIZE AND EXISTS "${archive}")
    list(TRANSFORM files REPLACE ".*/lib${library}\\.so$" ${archive})
    set_target_properties(${packages} PROPERTIES INTERFACE_LINK_LIBRARIES "${files}")
    set_property(GLOBAL APPEND PROPERTY muster_linked_in ${library})
  endif()
endfunction()

# The runtime is worth linking in only if no shared library loads it anyway. Modules keep the shared one, and
# exceptions still cross, because both use one unwinder.
function(muster_link_in_runtime target)
  get_property(libraries GLOBAL PROPERTY muster_linked_in)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static-libstdc++ has_runtime_archive)
  if(has_runtime_archive AND "icuuc" IN_LIST libraries AND "yaml-cpp" IN_LIST libraries)
    target_link_options(${target} INTERFACE -static-libstdc++)
  endif()
endfunction()
