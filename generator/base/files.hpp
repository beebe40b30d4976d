// Reading and writing files. Every failure is a Fault that names the file.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/source.hpp"

namespace muster {

using Path = std::filesystem::path;

/// The path as messages show it.
std::string shown(const Path& path);
/// The extension in lower case, without its dot.
std::string extension_of(const Path& path);
bool is_file(const Path& path);
bool is_folder(const Path& path);
/// Whether the path is in that folder or under it, going by their names alone.
bool is_within_folder(const Path& path, const Path& folder);
/// Where a link leads, or else the path itself. Throws if it is a link to nothing.
Path behind_links(const Path& path);
/// Whether the name is one that Dropbox, Nextcloud, Syncthing and their like give to the losing side of a conflict.
bool is_conflicted_copy(const Path& path);
/// What the folder holds, in order of name, without hidden files. A missing folder holds nothing.
std::vector<Path> list_folder(const Path& folder);

/// `named_at` is the line that asked for the file, to blame if it cannot be read.
std::string read_bytes(const Path& path, const Location& named_at = {}, std::size_t limit = limits::binary_file_bytes);
/// Reads UTF-8, or what a byte-order mark announces, or the legacy `encoding`.
SourcePtr read_source(const Path& path, const Location& named_at = {}, const std::string& encoding = "");
SourcePtr decode_source(std::string name, std::string_view bytes, const std::string& encoding = "");

enum class Durability {
    /// Survives a kill or a full disk, which is enough for what can be made again.
    replaceable,
    /// Also survives a power cut.
    precious
};
/// Replaces the file whole or not at all, and makes its folder if need be.
void write_file(const Path& path, std::string_view bytes, Durability durability = Durability::replaceable);
/// Fails if the file exists.
void create_file(const Path& path, std::string_view bytes);

/// Holds a folder against other Muster processes for as long as it lives.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_;
};

}  // namespace muster
