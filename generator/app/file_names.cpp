#include "app/file_names.hpp"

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

std::string FileNames::claim(std::string_view owner, std::string_view what, std::string_view extension) {
    const auto ending =
        fmt::format("{}{}.{}", what.empty() ? "" : "-", what.empty() ? "" : short_slug(what), extension);
    auto name = short_slug(owner) + ending;
    for (int number = 2; !taken_.insert(name).second; ++number)
        name = fmt::format("{}-{}{}", short_slug(owner), number, ending);
    return name;
}

}  // namespace muster
