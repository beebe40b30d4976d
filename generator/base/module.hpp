// Parts of Muster that are loaded on first use, so that their libraries cost other jobs nothing.
#pragma once

namespace muster {

/// The address of `muster_module` in lib/muster/NAME.so. Throws a Fault if it cannot be loaded.
const void* module_entry(const char* name);

/// A module is a struct of functions, with its file's name in `file`. They report failure by std::exception.
template <class Module>
const Module& load_module() {
    static const auto* const loaded = static_cast<const Module*>(module_entry(Module::file));
    return *loaded;
}

}  // namespace muster
