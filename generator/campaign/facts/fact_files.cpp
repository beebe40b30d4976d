#include "campaign/facts/fact_files.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "data/yaml/merge_conflict.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {
namespace {

constexpr int deepest_folder = 8;

bool has_extension(const Path& file, std::string_view extensions) {
    const auto listed = split(extensions, " ");
    return std::find(listed.begin(), listed.end(), extension_of(file)) != listed.end();
}

bool is_backup(const Path& file) {
    const auto name = file.filename().string();
    return name.ends_with('~') || name.starts_with("~$") || name.ends_with('#') ||
           has_extension(file, "bak orig old swp save");
}

/// "battles" or "units" if that is what the text is one of, going by its keys alone; or else "". In its own folder,
/// fewer keys are enough.
std::string_view sort_of(std::string_view text, std::string_view folder = "") {
    const auto lower = "\n" + lower_case(text);
    const auto has = [&](std::string_view key) {
        for (auto at = lower.find(key); at != npos; at = lower.find(key, at + 1)) {
            if (std::string_view("\n {,").find(lower[at - 1]) != npos) return true;
        }
        return false;
    };
    if (folder == "battles" && (has("round:") || has("units:"))) return folder;
    if (!has("name:") || (folder.empty() && lower.find("\nkind:") != npos)) return "";
    if (has("round:") && (has("units:") || has("trades:"))) return "battles";
    return has("fighters:") && (folder == "units" || has("funds:") || has("treasury:")) ? "units" : "";
}

bool is_meant_as_yaml(const Path& file) {
    return is_yaml(file) || lower_case(file.filename().string()).find(".yaml") != npos ||
           !nearest(extension_of(file), {"yaml"}).empty();
}

/// Blank for a file that is not text.
std::string text_in(const Path& file) {
    std::string text;
    if (!has_extension(file, "jpg jpeg png gif webp heic pdf zip mp4 mov"))
        Diagnostics().attempt([&] { text = read_source(file)->text; });
    return text;
}

void list_files(const Path& folder, int depth, std::vector<Path>& files) {
    for (const auto& path : list_folder(folder)) {
        if (!is_folder(path))
            files.push_back(path);
        else if (depth < deepest_folder && !is_file(path / "campaign.yaml") && !is_file(path / "pack.yaml"))
            list_files(path, depth + 1, files);
    }
}

/// Such as battles/, Battles/ and battle/.
bool is_folder_of(const Path& folder, const std::string& sort) {
    const auto name = fold(folder.filename().string());
    return is_folder(folder) && name.size() <= sort.size() + 1 && name.size() + 1 >= sort.size() &&
           !nearest(name, {sort}).empty();
}

bool is_version_of(const FactFile& copy, const FactFile& original) {
    const auto &name = copy.root["name"], &original_name = original.root["name"];
    return copy.path.parent_path() == original.path.parent_path() &&
           copy.path.stem().string().starts_with(original.path.stem().string()) &&
           (is_conflicted_copy(copy.path) ||
            (name.is_scalar() && original_name.is_scalar() && fold(name.text()) == fold(original_name.text())));
}

FactFile read_fact_file(const Path& file, Diagnostics& diagnostics) {
    const auto source = read_source(file);
    const bool is_merged = find_merge_conflict(source).has_value();
    FactFile read{file, parse_yaml(is_merged ? merge_side(source, MergeSide::ours) : source, diagnostics)};
    if (is_merged) read.rivals.push_back(parse_yaml(merge_side(source, MergeSide::theirs), diagnostics));
    if (!read.root) fail(Location::whole_file(shown(file)), "this file is empty", "fill it in, or delete it");
    return read;
}

std::string as_written(const Node& value) { return value ? yaml_flow(to_value(value)) : "nothing"; }

}  // namespace

std::vector<FactFile> FactFiles::read(const std::string& folder) {
    std::vector<Path> paths;
    for (const auto& path : list_folder(campaign.folder)) {
        if (is_folder_of(path, folder)) list_files(path, 0, paths);
    }
    std::stable_sort(paths.begin(), paths.end(), [](const Path& a, const Path& b) { return a.stem() < b.stem(); });

    std::vector<FactFile> files;
    const auto add = [&](FactFile file) {
        const auto original = std::find_if(files.rbegin(), files.rend(), [&](const FactFile& other) {
            return file.path.native().starts_with(other.path.native().substr(0, other.path.native().rfind('.'))) &&
                   is_version_of(file, other);
        });
        if (original == files.rend()) return files.push_back(std::move(file));
        if (!conflict_between(original->root, file.root, {}, {}))
            diagnostics.warn(Location::whole_file(shown(file.path)),
                             fmt::format("this is only a copy of {}", shown(original->path)), "delete it");
        original->rivals.push_back(file.root);
    };
    for (const auto& path : paths) {
        const auto whole = Location::whole_file(shown(path));
        diagnostics.attempt([&] {
            if (is_backup(path)) return;
            const auto text = is_yaml(path) ? "" : text_in(path);
            const bool is_meant = is_meant_as_yaml(path);
            const auto sort = sort_of(text, folder);
            const bool is_formatted = text.starts_with("{\\rtf") || has_extension(path, "rtf doc docx odt pages");
            if (is_yaml(path) || (!is_formatted && (sort == folder || (is_meant && !text.empty())))) {
                require_within(campaign.folder, path, whole);
                add(read_fact_file(path, diagnostics));
            } else if (is_meant || !sort.empty()) {
                campaign.passed_over.push_back(
                    {whole,
                     is_formatted || text.empty()
                         ? "this file is not read, because it is not plain text"
                         : fmt::format("this file is not read, because it is not in {}/", sort),
                     "save it as plain text, with a name that ends in .yaml"});
            } else if ((is_formatted || path.extension().empty() || extension_of(path) == "txt") &&
                       std::none_of(paths.begin(), paths.end(),
                                    [&](const Path& other) { return is_yaml(other) && other.stem() == path.stem(); })) {
                diagnostics.warn(whole,
                                 fmt::format("this file is not read, because it is not like the others in {}/", folder),
                                 "keep notes in another folder");
            }
        });
    }
    return files;
}

void FactFiles::find_strays() {
    for (const auto& top : list_folder(campaign.folder)) {
        if (is_folder_of(top, "battles") || is_folder_of(top, "units") || top.filename().string().starts_with('_'))
            continue;
        std::vector<Path> files;
        if (!is_folder(top))
            files.push_back(top);
        else if (!is_file(top / "campaign.yaml") && fold(top.filename().string()) != "templates")
            Diagnostics().attempt([&] { list_files(top, deepest_folder - 2, files); });
        for (const auto& file : files) {
            const bool could_be_one =
                is_meant_as_yaml(file) || has_extension(file, "txt rtf") || file.extension().empty();
            if (!could_be_one || is_backup(file) || file.filename() == "journal.yaml") continue;
            const auto sort = sort_of(text_in(file));
            if (sort.empty()) continue;
            const auto where = Location::whole_file(shown(file));
            const auto message = fmt::format("this file is not read, because it is not in {}/", sort);
            const auto* hint = "move it there; to keep it aside, put it in a folder whose name starts with _";
            is_folder(top) ? diagnostics.warn(where, message, hint)
                           : campaign.passed_over.push_back({where, message, hint});
        }
    }
}

std::optional<Diagnostic> conflict_between(const Node& own, const Node& rival, const Location& where,
                                           const Location& rival_where) {
    if (own.is_map() && rival.is_map()) {
        for (const auto* version : {&own, &rival}) {
            for (const auto& entry : version->entries()) {
                if (auto found = conflict_between(own[entry.name], rival[entry.name], own.where(), rival.where()))
                    return found;
            }
        }
        return std::nullopt;
    }
    if (to_value(own) == to_value(rival)) return std::nullopt;
    return Diagnostic{
        own ? own.where() : where,
        fmt::format("there is a conflict between two versions of this file: one has {} here, and the other has {}",
                    as_written(own), as_written(rival)),
        "keep the one that is right, and delete the other",
        {{rival ? rival.where() : rival_where, "this is the other"}}};
}

}  // namespace muster
