#include "printing/file_names.hpp"

#include "base/format.hpp"
#include "base/strings.hpp"

namespace muster {
namespace {

/// Short enough that two of them, a number and an extension fit in any file system's 255 bytes.
std::string short_slug(std::string_view words) {
    constexpr std::size_t longest = 100;
    auto text = slug(words);
    auto end = std::min(text.size(), longest);
    while (end < text.size() && (text[end] & 0xC0) == 0x80) --end;
    return text.erase(end);
}

}  // namespace

std::string file_name(std::string_view owner, std::string_view what, std::string_view extension, int number) {
    return fmt::format("{}{}{}{}{}", short_slug(owner), number > 1 ? fmt::format("-{}", number) : "",
                       what.empty() ? "" : "-" + short_slug(what), extension.empty() ? "" : ".", extension);
}

std::string FileNames::claim(std::string_view owner, std::string_view what, std::string_view extension) {
    for (int number = 1;; ++number) {
        if (auto name = file_name(owner, what, extension, number); taken_.insert(name).second) return name;
    }
}

}  // namespace muster
