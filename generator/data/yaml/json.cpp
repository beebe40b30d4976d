#include "data/yaml/json.hpp"

#include <nlohmann/json.hpp>

#include "base/diagnostic.hpp"

namespace muster {
namespace {

using Json = nlohmann::ordered_json;

Json encoded(const Value& value, std::size_t& count) {
    // A view can hold one part many times over, and so be far larger written out than it is in memory.
    if (++count > 4 * limits::values_in_a_file) fail({}, "this view is too large to write as JSON");
    switch (value.kind()) {
        case Value::Kind::nothing: return nullptr;
        case Value::Kind::flag: return value.truthy();
        case Value::Kind::number:
            return value.number().is_whole() ? Json(value.whole()) : Json(value.number().to_double());
        case Value::Kind::list: {
            auto array = Json::array();
            for (const auto& item : value.list()) array.push_back(encoded(item, count));
            return array;
        }
        case Value::Kind::map: {
            auto object = Json::object();
            for (const auto& [key, item] : value.map())
                object.get_ref<Json::object_t&>().emplace_back(key.text(), encoded(item, count));
            return object;
        }
        default: return value.text();
    }
}

Value decoded(const Json& json, int depth) {
    if (depth > limits::nesting) fail({}, "this JSON is nested too deeply");
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_number()) return Number::approximately(json.get<double>());
    if (json.is_string()) return json.get<std::string>();
    if (json.is_array()) return list_of(json, [&](const Json& item) { return decoded(item, depth + 1); });
    if (json.is_null()) return {};
    Map map;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        map.add(Symbol(entry.key()), decoded(entry.value(), depth + 1));
    return map;
}

}  // namespace

std::string to_json(const Value& value) {
    std::size_t count = 0;
    const auto json = encoded(value, count);
    auto text = json.dump(2, ' ', false, Json::error_handler_t::replace);
    // JSON leaves some characters that steer a terminal as they are, unless all that is not ASCII is escaped.
    if (printable(text) != text) text = json.dump(2, ' ', true, Json::error_handler_t::replace);
    return text + "\n";
}

std::optional<Value> parse_json(std::string_view text) {
    const auto json = Json::parse(text, nullptr, false);
    if (json.is_discarded()) return std::nullopt;
    try {
        return decoded(json, 0);
    } catch (const Fault&) {
        return std::nullopt;
    }
}

}  // namespace muster
