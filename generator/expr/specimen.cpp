#include "expr/specimen.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/strings.hpp"

namespace muster {
namespace {

using Samples = std::vector<const Value*>;

Value specimen_from(const Samples& samples, int depth) {
    // A view can hold one part many times over, and so have far more paths through it than parts.
    constexpr int deepest = 8;
    if (depth > deepest) return {};
    std::unordered_set<const void*> seen;
    Samples items;
    Symbols keys;
    std::unordered_map<Symbol, Samples> fields;
    bool any_list = false, any_plain = false;
    for (const auto* sample : samples) {
        if (sample->record()) return *sample;
        any_list = any_list || sample->is_list();
        any_plain = any_plain || !(sample->is_list() || sample->is_map() || sample->is_nothing());
        if (sample->is_list() && seen.insert(&sample->list()).second) {
            for (const auto& item : sample->list()) items.push_back(&item);
        } else if (sample->is_map() && seen.insert(&sample->map()).second) {
            for (const auto& [key, value] : sample->map()) {
                auto& found = fields[key];
                if (found.empty()) keys.push_back(key);
                found.push_back(&value);
            }
        }
    }
    if (any_list) return keys.empty() ? Value(List{specimen_from(items, depth + 1)}) : Value();
    if (keys.empty()) return any_plain && seen.empty() ? plain_specimen() : Value();
    Map specimen;
    for (const auto key : keys) specimen.add(key, specimen_from(fields[key], depth + 1));
    return specimen;
}

}  // namespace

Value specimen_of(const List& values) {
    Samples samples;
    for (const auto& value : values) samples.push_back(&value);
    return specimen_from(samples, 0);
}

Value specimen_among(const Symbols& words) { return words.empty() ? Value() : Value(join(spellings(words), "\n")); }

Map specimen_with(const Symbols& fields) {
    Map specimen;
    for (const auto field : fields) specimen.add(field, {});
    return specimen;
}

Value either_specimen(const Value& a, const Value& b) {
    if (a.is_nothing() || b.is_nothing() || a.record() || b.record()) return {};
    if (a.is_text() || b.is_text())
        return a.is_text() && b.is_text() ? Value(a.text() + "\n" + b.text())
                                          : either_specimen(plain_specimen(), a.is_text() ? b : a);
    if (!a.truthy() || !b.truthy()) return a.truthy() ? a : b;
    if (a.kind() != b.kind()) return {};
    if (a.is_list()) return List{either_specimen(a.list().front(), b.list().front())};
    if (&a.map() == &b.map()) return a;
    auto fields = a.map();
    for (const auto& [name, specimen] : b.map()) {
        const auto* known = fields.find(name);
        fields.set(name, known ? either_specimen(*known, specimen) : specimen);
    }
    return fields;
}

Value item_specimen(const Value& whole) {
    if (!whole.truthy() || !(whole.is_list() || whole.is_map())) return {};
    if (whole.is_list()) return whole.list().front();
    auto item = plain_specimen();
    for (const auto& entry : whole.map()) item = either_specimen(item, entry.second);
    return item;
}

}  // namespace muster
