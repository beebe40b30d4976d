#include "rules/settings_given.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

NodeEntry entry_in(const std::string& word, std::string_view key, std::string value) {
    const auto where = Location::whole_file(word);
    return {Symbol(key), Node::scalar(std::string(key), where), Node::scalar(std::move(value), where)};
}

bool is_given(Symbol name, const std::vector<NodeEntry>& entries) {
    return std::any_of(entries.begin(), entries.end(), [&](const NodeEntry& entry) { return entry.name == name; });
}

NodeEntry entry_for(const std::string& word, const Fields& fields, const std::vector<NodeEntry>& earlier,
                    FieldReader& reader) {
    if (auto entry = named_value(word)) return std::move(*entry);
    const auto allows = [&](const Field& field) {
        return field.choices && contains(reader.allowed(field.choices), Symbol(word));
    };
    const auto takers = std::count_if(fields.begin(), fields.end(), allows);
    if (takers == 1) return entry_in(word, std::find_if(fields.begin(), fields.end(), allows)->name.text(), word);
    const auto next = std::find_if(fields.begin(), fields.end(), [&](const Field& field) {
        return field.required && field.choices && !is_given(field.name, earlier);
    });
    if (next != fields.end() && (takers > 1 || !index_of(fields, Symbol(word))))
        return entry_in(word, next->name.text(), word);
    return entry_in(word, word, "yes");
}

}  // namespace

std::optional<NodeEntry> named_value(const std::string& word) {
    const auto equals = word.find('=');
    if (equals == std::string::npos) return std::nullopt;
    return entry_in(word, trim(word.substr(0, equals)), word.substr(equals + 1));
}

Map read_given(const Strings& words, const Fields& fields, FieldReader& reader, std::string_view what,
               Diagnostics& diagnostics) {
    std::vector<NodeEntry> entries;
    for (const auto& word : words) {
        auto entry = entry_for(word, fields, entries, reader);
        if (is_given(entry.name, entries)) entry.key.fail(fmt::format("\"{}\" is given twice", entry.name.text()));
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
