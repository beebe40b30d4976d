#include "app/start.hpp"

#include <fmt/core.h>

#include <random>

#include "data/yaml.hpp"

namespace muster {
namespace {

/// A pack's starters are in its own starters/KIND, and those that need no pack in content/starters/KIND.
Path starter_for(const std::string& kind, const std::string& pack, Diagnostics& diagnostics) {
    const auto shipped = shipped_folder() / "content" / "starters";
    const auto defaults = read_yaml(shipped / "defaults.yaml", diagnostics);
    const auto& chosen = pack.empty() && defaults[kind] ? defaults[kind].text() : pack;
    if (chosen.empty()) return shipped / kind;
    const Library library(".");
    if (auto own = library.pack_named(chosen, {}) / "starters" / kind; is_folder(own)) return own;
    Strings able;
    for (const auto& name : library.pack_names()) {
        if (is_folder(library.pack_named(name, {}) / "starters" / kind)) able.push_back(name);
    }
    fail({}, fmt::format("the pack \"{}\" has no {} to start from", chosen, kind),
         able.empty() ? "leave out --rules" : suggest("", able));
}

void collect(const Path& root, const Path& inner, std::vector<Path>& files) {
    for (const auto& path : list_folder(root / inner)) {
        if (is_folder(path))
            collect(root, inner / path.filename(), files);
        else
            files.push_back(inner / path.filename());
    }
}

}  // namespace

std::vector<Path> start_document(const std::string& kind, const std::string& pack, const Path& folder,
                                 Diagnostics& diagnostics) {
    const auto starter = starter_for(lower_case(kind), pack, diagnostics);
    std::vector<Path> files, made;
    collect(starter, "", files);
    for (const auto& file : files) {
        if (std::error_code ignored; std::filesystem::exists(std::filesystem::symlink_status(folder / file, ignored)))
            fail(Location::whole_file(shown(folder / file)), "this file exists already, so nothing was made",
                 "choose another folder");
    }
    const auto seed = std::to_string(100000 + std::random_device()() % 900000);
    for (const auto& file : files) {
        const auto bytes = read_bytes(starter / file);
        create_file(made.emplace_back(folder / file), is_yaml(file) ? replace_all(bytes, "A-NEW-SEED", seed) : bytes);
    }
    return made;
}

}  // namespace muster
