#include "app/documents.hpp"

#include <algorithm>

#include "app/campaign_kind.hpp"
#include "base/format.hpp"
#include "cards/deck_kind.hpp"
#include "data/yaml/yaml.hpp"
#include "force/force_kind.hpp"
#include "papers/sheet_kind.hpp"
#include "scenario/scenario_kind.hpp"

namespace muster {
namespace {

/// A quick look for a `kind` at the top level, so that data files are not parsed twice, or blamed when they are not
/// ours.
bool mentions_kind(const Source& source) {
    const auto text = lower_case(source.text);
    const auto lines = split(text, "\n");
    return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
        const auto at = line.find("kind");
        return at != std::string_view::npos && (line.starts_with('{') || line.find_first_not_of("\"'") == at);
    });
}

class Finder {
public:
    Finder(const Request& request, Diagnostics& diagnostics, std::vector<Path>* others)
        : request_(request), diagnostics_(diagnostics), others_(others) {}
    std::vector<Document> found;

    void add_named_file(const Path& file) {
        if (is_yaml(file)) {
            const auto root = read_yaml(file, diagnostics_);
            if (root["kind"] && (add(file, root) || others_)) return;
            const auto folder = file.parent_path().parent_path();
            fail(root["kind"] ? root["kind"].where() : Location::whole_file(shown(file)),
                 "this file is not a document by itself",
                 is_file(folder / "campaign.yaml") ? fmt::format("name its campaign's folder, {}", shown(folder / ""))
                                                   : "a document starts with its kind; " + suggest("", kind_names()));
        }
        for (const auto& kind : document_kinds()) {
            if (std::find(kind.bare_extensions.begin(), kind.bare_extensions.end(), extension_of(file)) ==
                kind.bare_extensions.end())
                continue;
            found.push_back(
                {file, Node::map({}, Location::whole_file(shown(file))), &kind, request_.data_file.value_or(file)});
            return;
        }
        read_bytes(file);
        Strings known{".yaml"};
        for (const auto& kind : document_kinds()) {
            for (const auto& extension : kind.bare_extensions) known.push_back("." + extension);
        }
        fail(Location::whole_file(shown(file)), "Muster does not read files of this type",
             "it reads " + join_sentence(known, "and"));
    }

    void add_folder(const Path& folder, int depth, bool stop_at_first) {
        const auto first = found.size();
        const auto paths = list_folder(folder);
        for (const auto& path : paths) {
            if (!is_yaml(path) || !is_file(path) || path.filename() == "journal.yaml") continue;
            diagnostics_.attempt([&] {
                const auto source = read_source(path);
                if (!mentions_kind(*source)) return;
                if (is_conflicted_copy(path))
                    fail(Location::whole_file(shown(path)),
                         "this is a sync program's copy, from a conflict between two versions",
                         "bring what is right into the original, and delete this");
                add(path, parse_yaml(source, diagnostics_));
            });
        }
        if (stop_at_first && found.size() > first) return;
        const bool has_campaign =
            std::any_of(found.begin() + static_cast<std::ptrdiff_t>(first), found.end(),
                        [](const Document& document) { return document.kind->name == "campaign"; });
        constexpr int deepest = 8;
        for (const auto& path : paths) {
            const auto name = fold(path.filename().string());
            std::error_code ignored;
            if (!is_folder(path) || std::filesystem::is_symlink(path, ignored) || depth >= deepest) continue;
            if (!has_campaign || (name != "units" && name != "battles")) add_folder(path, depth + 1, stop_at_first);
        }
    }

private:
    static Strings kind_names() {
        Strings names;
        for (const auto& kind : document_kinds()) names.push_back(kind.name);
        return names;
    }

    bool add(const Path& file, const Node& root) {
        const auto& kind = root["kind"];
        if (!kind) return false;
        if (kind.name() == symbol<"rules">() || kind.name() == symbol<"template">() ||
            kind.name() == symbol<"theme">()) {
            if (others_ && kind.name() != symbol<"theme">()) others_->push_back(file);
            return false;
        }
        found.push_back({file, root, &document_kinds()[kind.one_of(kind_names(), "kind")], request_.data_file});
        return true;
    }

    const Request& request_;
    Diagnostics& diagnostics_;
    std::vector<Path>* others_;
};

std::vector<Document> find(const Path& path, const Request& request, Diagnostics& diagnostics,
                           std::vector<Path>* others, bool stop_at_first) {
    const auto errors = diagnostics.error_count();
    Finder finder(request, diagnostics, others);
    if (is_folder(path))
        finder.add_folder(path, 0, stop_at_first);
    else
        finder.add_named_file(path);
    if (finder.found.empty() && (!others || others->empty())) {
        diagnostics.stop_if_errors(errors);
        fail(Location::whole_file(shown(path)), "there is no document in this folder",
             "a document is a YAML file with a \"kind\"; \"muster new\" starts one");
    }
    return std::move(finder.found);
}

}  // namespace

const std::vector<DocumentKind>& document_kinds() {
    static const std::vector<DocumentKind> kinds{campaign_kind(), deck_kind(), scenario_kind(), force_kind(),
                                                 sheet_kind()};
    return kinds;
}

std::vector<Document> find_documents(const Path& path, const Request& request, Diagnostics& diagnostics,
                                     std::vector<Path>* others) {
    auto found = find(path, request, diagnostics, others, false);
    for (const auto& given : request.options) {
        const auto takes_it = [&](const Document& document) {
            return std::any_of(document.kind->options.begin(), document.kind->options.end(),
                               [&](const KindOption& option) { return option.name == given.first; });
        };
        if (std::none_of(found.begin(), found.end(), takes_it))
            fail({}, fmt::format("--{} does not apply to a {}", given.first,
                                 found.empty() ? "pack or template" : found.front().kind->name));
    }
    return found;
}

Document find_document(const Path& path, const Request& request, Diagnostics& diagnostics, std::string_view kind) {
    const auto errors = diagnostics.error_count();
    auto found = find(path, request, diagnostics, nullptr, true);
    diagnostics.stop_if_errors(errors);
    if (!kind.empty()) std::erase_if(found, [&](const Document& document) { return document.kind->name != kind; });
    if (found.empty())
        fail(Location::whole_file(shown(path)), fmt::format("there is no {} here", kind),
             fmt::format("\"muster new {} DIR\" starts one", kind));
    // A folder that holds a campaign is that campaign, whatever else is kept beside it.
    const auto is_campaign = [](const Document& document) { return document.kind->name == "campaign"; };
    if (std::count_if(found.begin(), found.end(), is_campaign) == 1) std::erase_if(found, std::not_fn(is_campaign));
    diagnostics.file_in_hand = Location::whole_file(shown(found.front().file));
    if (found.size() == 1) return std::move(found.front());
    Strings names;
    for (const auto& document : found) names.push_back(shown(document.file));
    fail(Location::whole_file(shown(path)), "there are several documents here",
         "name one: " + join_sentence(names, "or"));
}

Books find_books(const Path& path, Diagnostics& diagnostics) {
    const auto document = find_document(path, {}, diagnostics, "campaign");
    return {document.root, document.library(), diagnostics};
}

}  // namespace muster
