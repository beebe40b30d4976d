// Where words may be hyphenated, by libhyphen and the system's dictionaries.
#pragma once
#include <memory>
#include <string_view>
#include <vector>

namespace muster {

class Hyphenator {
public:
    /// The hyphenator for a language such as "en-GB", loaded once. Throws a Fault if its dictionary is not installed.
    static const Hyphenator& of(std::string_view language);
    virtual ~Hyphenator() = default;

    /// The byte offsets before which the word may be divided, rising. Punctuation around it is allowed.
    virtual std::vector<std::size_t> points(std::string_view word) const = 0;
};

}  // namespace muster
