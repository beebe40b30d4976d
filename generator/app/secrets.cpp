#include "app/secrets.hpp"

#include <algorithm>

namespace muster {

bool is_secret(const Value& value) {
    const auto* flag = value.is_map() ? value.map().find(symbol<"secret">()) : nullptr;
    return flag && flag->truthy();
}

bool has_secrets(const Value& view) {
    if (view.is_list())
        return std::any_of(view.list().begin(), view.list().end(), [](const Value& item) { return has_secrets(item); });
    return view.is_map() &&
           (is_secret(view) || std::any_of(view.map().begin(), view.map().end(),
                                           [](const auto& entry) { return has_secrets(entry.second); }));
}

Value without_secrets(const Value& view) {
    if (!has_secrets(view)) return view;
    if (view.is_list()) {
        List kept;
        for (const auto& item : view.list()) {
            if (!is_secret(item)) kept.push_back(without_secrets(item));
        }
        return kept;
    }
    Map kept;
    for (const auto& [name, value] : view.map()) {
        if (!is_secret(value)) kept.add(name, without_secrets(value));
    }
    return kept;
}

}  // namespace muster
