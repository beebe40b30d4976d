#include "base/library.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

void collect_templates(const Path& folder, const std::string& prefix, Strings& names) {
    for (const auto& path : list_folder(folder)) {
        if (extension_of(path) == "yaml") names.push_back(prefix + path.stem().string());
        if (prefix.empty() && is_folder(path)) collect_templates(path, path.filename().string() + "/", names);
    }
}

}  // namespace

const Path& shipped_folder() {
    static const Path found = [] {
        std::error_code ignored;
        const auto program_folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
        for (const auto& prefix : {program_folder, program_folder.parent_path()}) {
            if (auto folder = prefix / "share" / "muster"; is_folder(folder / "templates")) return folder;
        }
        fail({},
             fmt::format("Muster's own files are missing: there is no share/muster in or beside {}",
                         shown(program_folder)),
             "build or install it again");
    }();
    return found;
}

bool is_shipped(const Location& place) {
    return place.source() && is_within_folder(place.source()->name, shipped_folder());
}

Path path_within(const Path& folder, std::string_view relative, const Location& named_at) {
    const auto inner = Path(replace_all(trim(relative), "\\", "/")).lexically_normal();
    if (inner.is_absolute() || (!inner.empty() && *inner.begin() == ".."))
        fail(named_at, fmt::format("\"{}\" is outside the document's folder", relative),
             "copy the file into that folder, or into one inside it");
    auto path = folder;
    for (const auto& part : inner) {
        auto next = path / part;
        if (!is_file(next) && !is_folder(next)) {
            const auto wanted = fold(part.string());
            for (const auto& other : list_folder(path)) {
                if (fold(other.filename().string()) == wanted) next = other;
            }
        }
        path = next;
    }
    require_within(folder, path, named_at);
    return path;
}

void require_within(const Path& folder, const Path& path, const Location& named_at) {
    std::error_code missing;
    const auto real = std::filesystem::canonical(path, missing);
    if (missing) return;
    const auto inner = real.lexically_relative(std::filesystem::canonical(folder.empty() ? "." : folder, missing));
    if (inner.empty() || *inner.begin() == "..")
        fail(named_at, fmt::format("{} is a link that leads outside its folder", shown(path)),
             "put a copy in its place");
}

Path FilesRead::once(Path path, const Location& named_at) {
    if (std::find(paths_.begin(), paths_.end(), path) != paths_.end())
        fail(named_at, fmt::format("{} is listed twice", shown(path)));
    return paths_.emplace_back(std::move(path));
}

Library::Library(Path document_folder) : roots_{std::move(document_folder), shipped_folder()} {}

Library Library::with_pack(const Path& pack_folder) const {
    auto wider = *this;
    wider.roots_.insert(wider.roots_.end() - 1, pack_folder);
    return wider;
}

std::vector<Path> Library::font_folders() const {
    std::vector<Path> folders;
    for (const auto& root : roots_) folders.push_back(root / "fonts");
    return folders;
}

std::vector<Path> Library::templates_named(std::string_view name, const Location& named_at) const {
    const auto file = fmt::format("{}{}", trim(name), extension_of(Path(name)) == "yaml" ? "" : ".yaml");
    std::vector<Path> found;
    for (const auto& root : roots_) {
        if (auto path = path_within(root / "templates", file, named_at); is_file(path))
            found.push_back(std::move(path));
    }
    if (!found.empty()) return found;
    Strings known;
    for (const auto& root : roots_) collect_templates(root / "templates", "", known);
    fail(named_at, fmt::format("there is no template named \"{}\"", name),
         !nearest(name, known).empty()
             ? suggest(name, known)
             : fmt::format("your own would be {}", shown(document_folder() / "templates" / file)));
}

std::vector<Path> Library::pack_folders() const {
    return {document_folder() / "rules", shipped_folder() / "content" / "rules"};
}

Strings Library::pack_names() const {
    Strings names;
    for (const auto& folder : pack_folders()) {
        for (const auto& path : list_folder(folder)) {
            if (is_file(path / "pack.yaml")) names.push_back(path.filename().string());
        }
    }
    return names;
}

Path Library::pack_named(std::string_view name, const Location& named_at) const {
    for (const auto& folder : pack_folders()) {
        if (auto path = path_within(folder, name, named_at); is_file(path / "pack.yaml")) return path;
    }
    fail(named_at, fmt::format("there is no rule pack named \"{}\"", name), suggest(name, pack_names()));
}

Path Library::asset(std::string_view relative, const Location& named_at) const {
    auto own = path_within(document_folder(), relative, named_at);
    for (auto root = roots_.begin(); !is_file(own) && root != roots_.end(); ++root) {
        if (auto path = path_within(*root / "templates", relative, named_at); is_file(path)) return path;
    }
    return own;
}

}  // namespace muster
