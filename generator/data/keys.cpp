#include "data/keys.hpp"

#include "base/format.hpp"

namespace muster {

Keys::Keys(Node map, std::string_view what, Diagnostics& diagnostics)
    : map_(std::move(map)), what_(what), diagnostics_(diagnostics), errors_before_(diagnostics.error_count()) {
    if (map_ && !map_.is_map())
        map_.fail(fmt::format("{} is written as \"key: value\" pairs", what), "a colon needs a space after it");
    constexpr std::size_t usual_keys = 12;
    known_.reserve(usual_keys);
}

const Node& Keys::operator[](Symbol key) {
    if (!contains(known_, key)) known_.push_back(key);
    return map_[key];
}

std::string Keys::text(std::string_view key, std::string otherwise) {
    optional(key, [&](const Node& value) { otherwise = trim(value.text()); });
    return otherwise;
}

void Keys::accept_header(int newest_format) {
    (*this)["kind"];
    const auto& format = (*this)["format"];
    if (format && format.whole(1) > newest_format)
        format.fail(
            fmt::format("this is format {}, and this Muster reads up to format {}", format.text(), newest_format),
            "install a newer Muster");
}

bool Keys::finish() {
    for (const auto& entry : map_.entries()) {
        if (contains(known_, entry.name)) continue;
        const auto& word = entry.name.text();
        const auto known = spellings(known_);
        // A misspelt key is one slip, not also a missing key.
        std::erase(missing_, nearest(word, known));
        const bool run_on = !entry.value && word.find(':') != std::string::npos;
        diagnostics_.error(entry.key.where(), fmt::format("unknown key \"{}\" in {}", word, what_),
                           run_on ? "a colon needs a space after it" : suggest(word, known));
    }
    for (const auto& key : missing_) {
        const auto& blank = map_[key].where();
        diagnostics_.error(blank.source() ? blank : map_.where(), fmt::format("{} needs \"{}\"", what_, key));
    }
    return diagnostics_.error_count() == errors_before_;
}

void Keys::finish_or_stop() {
    if (!finish()) throw AlreadyReported();
}

}  // namespace muster
