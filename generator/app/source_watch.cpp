#include "app/source_watch.hpp"

#include <algorithm>

namespace muster {
namespace {

std::vector<Path> folders_for(const Path& path, const PrintOptions& options) {
    if (!is_folder(path) && !is_file(path)) read_bytes(path);
    std::vector<Path> folders{is_folder(path) ? path : path.parent_path()};
    if (options.request.data_file) folders.push_back(options.request.data_file->parent_path());
    return folders;
}

bool could_be_read(const Path& file) {
    static const auto extensions =
        split("yaml yml json csv tsv txt xlsx ods md markdown png jpg jpeg svg ttf otf ttc", " ");
    // Editors and spreadsheets keep their locks and backups under such names.
    const auto name = file.filename().string();
    if (name.starts_with('.') || name.starts_with('~') || file.parent_path().filename().string().starts_with(".muster"))
        return false;
    return std::find(extensions.begin(), extensions.end(), extension_of(file)) != extensions.end();
}

}  // namespace

SourceWatch::SourceWatch(const Path& path, const PrintOptions& options) : watch_(folders_for(path, options)) {}

void SourceWatch::wait(const std::vector<Path>& written) {
    for (const auto& file : written) own_files_.insert(std::filesystem::weakly_canonical(file));
    watch_.wait([&](const Path& file) { return could_be_read(file) && !own_files_.contains(file); });
}

}  // namespace muster
