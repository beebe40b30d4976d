#include "base/module.hpp"

#include <dlfcn.h>

#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "base/library.hpp"

namespace muster {

const void* module_entry(const char* name) {
    const auto file = shipped_folder().parent_path().parent_path() / "lib" / "muster" / fmt::format("{}.so", name);
    void* library = ::dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
    const void* entry = library ? ::dlsym(library, "muster_module") : nullptr;
    if (!entry)
        fail({}, fmt::format("a part of Muster cannot be loaded: {}", ::dlerror()), "build or install it again");
    return entry;
}

}  // namespace muster
