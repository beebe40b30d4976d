#include "app/start.hpp"

#include <random>

#include "base/format.hpp"
#include "data/yaml/yaml.hpp"
#include "rules/pack.hpp"
#include "rules/settings_given.hpp"

namespace muster {
namespace {

struct NewFile {
    Path path;
    std::string bytes;
};
using NewFiles = std::vector<NewFile>;

void collect(const Path& root, const Path& inner, const std::string& seed, NewFiles& files) {
    for (const auto& path : list_folder(root / inner)) {
        require_within(root, path, {});
        if (is_folder(path)) {
            collect(root, inner / path.filename(), seed, files);
            continue;
        }
        const auto bytes = read_bytes(path);
        files.push_back(
            {inner / path.filename(), is_yaml(path) ? replace_all(bytes, "A-NEW-SEED", yaml_scalar(seed)) : bytes});
    }
}

/// "the-old-mill" as "The Old Mill".
std::string name_for(const Path& place) {
    auto path = std::filesystem::absolute(place).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    const auto typed = as_utf8((is_yaml(path) ? path.stem() : path.filename()).string());
    Strings words;
    for (const auto word : split(typed, " _-")) words.push_back(capitalised(word));
    return join(words, " ");
}

/// Changes the top-level `name` of a document, and nothing else in its file.
void rename_document(std::string& text, const std::string& name) {
    if (name.empty() || ("\n" + text).find("\nkind:") == npos) return;
    Diagnostics ignored;
    const auto root = parse_yaml(make_source("", text), ignored);
    if (const auto& old = root["name"]; old.is_scalar() && root["kind"].name() != symbol<"rules">())
        text.replace(old.where().offset(), old.where().length(), yaml_scalar(name));
}

NewFiles copied(const Path& starter, const StartOptions& options) {
    if (!options.settings.empty())
        fail({}, fmt::format("this {} is not generated, so it takes nothing more, such as \"{}\"", options.kind,
                             options.settings.front()));
    NewFiles files;
    collect(starter, "", options.seed, files);
    for (auto& file : files) {
        if (is_yaml(file.path)) rename_document(file.bytes, name_for(options.place));
    }
    return files;
}

const ForceGenerator* generator_of(const Pack& pack) {
    return pack.force && pack.force->generator ? &*pack.force->generator : nullptr;
}

NewFiles generated(const Pack& pack, const StartOptions& options, Diagnostics& diagnostics) {
    const auto& generator = *generator_of(pack);
    auto scope = pack.scope(pack.rules);
    FieldReader reader({scope}, {}, diagnostics);
    scope.bind(symbol<"given">(), read_given(options.settings, generator.takes, reader, "the generator", diagnostics));
    Random random(options.seed, "force");
    const auto made_by = fmt::format("Made up by \"muster new force\" from the seed {}{}{}.", options.seed,
                                     options.settings.empty() ? "" : ", with ", join(options.settings, " "));
    return {{"force.yaml", generator.generate(pack.folder.filename().string(), made_by, scope, random)}};
}

/// A pack's starters are in its own starters/KIND, and those that need no pack in content/starters/KIND.
NewFiles files_for(const StartOptions& options, Diagnostics& diagnostics) {
    const auto& kind = options.kind;
    const auto shipped = shipped_folder() / "content" / "starters";
    const auto defaults = read_yaml(shipped / "defaults.yaml", diagnostics);
    const auto& chosen = options.pack.empty() && defaults[kind] ? defaults[kind].text() : options.pack;
    if (chosen.empty()) return copied(shipped / kind, options);

    const Library library(".");
    const auto folder = Pack::folder_of(Node::scalar(chosen, {}), library);
    if (is_folder(folder / "starters" / kind)) return copied(folder / "starters" / kind, options);
    const auto generates = [&](const Pack& pack) { return kind == "force" && generator_of(pack); };
    if (const auto pack = Pack::load_folder(folder, diagnostics); generates(pack))
        return generated(pack, options, diagnostics);
    Strings able;
    for (const auto& name : library.pack_names()) {
        const auto other = library.pack_named(name, {});
        if (is_folder(other / "starters" / kind) || generates(Pack::load_folder(other, diagnostics)))
            able.push_back(name);
    }
    fail({}, fmt::format("the pack \"{}\" has no {} to start from", chosen, kind),
         able.empty() ? "leave out --rules" : suggest("", able));
}

}  // namespace

std::vector<Path> start_document(StartOptions options, Diagnostics& diagnostics) {
    options.kind = lower_case(options.kind);
    if (options.seed.empty()) options.seed = std::to_string(100000 + std::random_device()() % 900000);
    auto files = files_for(options, diagnostics);
    for (auto& file : files) {
        file.path = files.size() == 1 && is_yaml(options.place) ? options.place : options.place / file.path;
        if (std::error_code ignored; std::filesystem::exists(std::filesystem::symlink_status(file.path, ignored)))
            fail(Location::whole_file(shown(file.path)), "this file exists already, so nothing was made",
                 "choose another folder");
    }
    std::vector<Path> made;
    for (const auto& file : files) create_file(made.emplace_back(file.path), file.bytes);
    return made;
}

}  // namespace muster
