#include "base/content_hash.hpp"

#include <glib.h>

#include <cstring>
#include <memory>

#include "base/random.hpp"

namespace muster {

// Eight bytes at a time, because a deck of photographs runs to hundreds of megabytes.
std::uint64_t content_hash(std::string_view bytes) {
    std::uint64_t hash = bytes.size(), word = 0;
    for (; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        hash = (hash ^ GUINT64_FROM_LE(word)) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 29;
    }
    return stable_hash(bytes, hash);
}

std::optional<std::uint64_t> content_hash_of(const Path& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(std::filesystem::symlink_status(file, ignored)))
        return std::nullopt;
    const std::unique_ptr<GMappedFile, decltype(&g_mapped_file_unref)> mapped(
        g_mapped_file_new(file.c_str(), FALSE, nullptr), g_mapped_file_unref);
    if (!mapped) return std::nullopt;
    return content_hash({g_mapped_file_get_contents(mapped.get()), g_mapped_file_get_length(mapped.get())});
}

}  // namespace muster
