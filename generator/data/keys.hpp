// Reading a map whose keys are known, so that none is ever ignored.
#pragma once
#include "data/node.hpp"

namespace muster {

/// Remembers the keys that its reader asked for. `finish` then reports each other key, with the nearest known one.
/// A fault in one key is recorded, and does not stop the others from being read.
class Keys {
public:
    /// `what` completes "… needs a name", as in "a unit".
    Keys(Node map, std::string_view what, Diagnostics& diagnostics);

    /// The value, or an empty node.
    const Node& operator[](Symbol key);
    const Node& operator[](std::string_view key) { return (*this)[Symbol(key)]; }

    /// Calls `use(value)` if the key has a value.
    template <class Use>
    void optional(std::string_view key, Use&& use) {
        if (const Node& value = (*this)[key]) diagnostics_.attempt([&] { use(value); });
    }
    template <class Use>
    void required(std::string_view key, Use&& use) {
        if (!map_[key]) missing_.emplace_back(key);
        optional(key, use);
    }
    /// Calls `use(item)` for each item of the list under the key.
    template <class Use>
    void each_item(std::string_view key, Use&& use) {
        for (const auto& item : (*this)[key].items()) diagnostics_.attempt([&] { use(item); });
    }
    /// Calls `use(entry)` for each entry of the map under the key.
    template <class Use>
    void each_entry(std::string_view key, Use&& use) {
        optional(key, [&](const Node& map) {
            for (const auto& entry : map.entries()) diagnostics_.attempt([&] { use(entry); });
        });
    }
    /// The text under the key, or `otherwise`.
    std::string text(std::string_view key, std::string otherwise = "");

    /// For keys that the caller reads from the map itself.
    void accept(const Symbols& keys) { known_.insert(known_.end(), keys.begin(), keys.end()); }
    /// Accepts `kind` and `format`, and throws if the format is newer than this program.
    void accept_header(int newest_format = limits::newest_format);
    /// Reports unknown and missing keys. Returns whether the whole map was read without an error.
    bool finish();
    /// The same, but throws AlreadyReported after any error.
    void finish_or_stop();

private:
    Node map_;
    std::string what_;
    Diagnostics& diagnostics_;
    std::size_t errors_before_;
    Symbols known_;
    Strings missing_;
};

}  // namespace muster
