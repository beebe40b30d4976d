#include "app/settings_given.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace muster {
namespace {

NodeEntry entry_for(const std::string& word, const Fields& fields, FieldReader& reader) {
    const auto where = Location::whole_file(word);
    const auto entry = [&](std::string_view key, std::string value) {
        return NodeEntry{Symbol(key), Node::scalar(std::string(key), where), Node::scalar(std::move(value), where)};
    };
    if (const auto equals = word.find('='); equals != std::string::npos)
        return entry(trim(word.substr(0, equals)), word.substr(equals + 1));
    const auto allows = [&](const Field& field) {
        return field.choices && contains(reader.allowed(field.choices), Symbol(word));
    };
    if (std::count_if(fields.begin(), fields.end(), allows) == 1)
        return entry(std::find_if(fields.begin(), fields.end(), allows)->name.text(), word);
    return entry(word, "yes");
}

}  // namespace

Map read_given(const Strings& words, const Fields& fields, FieldReader& reader, std::string_view what,
               Diagnostics& diagnostics) {
    std::vector<NodeEntry> entries;
    for (const auto& word : words) {
        auto entry = entry_for(word, fields, reader);
        if (std::any_of(entries.begin(), entries.end(),
                        [&](const NodeEntry& other) { return other.name == entry.name; }))
            entry.key.fail(fmt::format("\"{}\" is given twice", entry.name.text()));
        entries.push_back(std::move(entry));
    }
    Keys keys(Node::map(std::move(entries), {}), what, diagnostics);
    const auto values = reader.read_all(fields, keys);
    keys.finish_or_stop();
    Map given;
    for (std::size_t i = 0; i < fields.size(); ++i) given.add(fields[i].name, values[i]);
    return given;
}

}  // namespace muster
