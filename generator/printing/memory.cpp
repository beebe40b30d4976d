#include "printing/memory.hpp"

#include "base/diagnostic.hpp"
#include "data/yaml/json.hpp"

namespace muster {
namespace {

Path file_for(const Path& folder, std::string_view name) { return folder / ".muster" / (slug(name) + ".json"); }

}  // namespace

Map recall(const Path& folder, std::string_view name) {
    std::optional<Value> memory;
    if (const auto file = file_for(folder, name); is_file(file))
        Diagnostics().attempt([&] { memory = parse_json(read_bytes(file)); });
    return memory && memory->is_map() ? memory->map() : Map();
}

void remember(const Path& folder, std::string_view name, const Map& memory) {
    // A folder from someone else could hold a link in this place, to have files written elsewhere.
    if (std::error_code ignored; std::filesystem::is_symlink(folder / ".muster", ignored)) return;
    Diagnostics().attempt([&] {
        const auto file = file_for(folder, name);
        if (const auto json = to_json(memory); !is_file(file) || read_bytes(file) != json) write_file(file, json);
        // Each machine has its own, and they would only conflict.
        if (const auto ignore = file.parent_path() / ".gitignore"; !is_file(ignore)) write_file(ignore, "*\n");
    });
}

}  // namespace muster
