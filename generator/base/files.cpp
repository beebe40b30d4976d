#include "base/files.hpp"

#include <fcntl.h>
#include <glib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

constexpr int ordinary_permissions = 0666;

[[noreturn]] void fail_on(const Path& path, std::string_view verb, std::string_view reason,
                          const Location& named_at = {}) {
    if (named_at.source()) fail(named_at, fmt::format("cannot {} {}: {}", verb, shown(path), reason));
    fail(Location::whole_file(shown(path)), fmt::format("cannot {} it: {}", verb, reason));
}

std::string system_reason() { return lower_case(g_strerror(errno)); }

void make_folder_for(const Path& path) {
    std::error_code error;
    if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), error);
    if (error) fail_on(path.parent_path(), "make", lower_case(error.message()));
}

/// Writes to a new file and closes it. On failure, errno says why.
bool fill(int descriptor, std::string_view bytes, Durability durability) {
    ssize_t written = 0;
    while (!bytes.empty() && (written = ::write(descriptor, bytes.data(), bytes.size())) > 0)
        bytes.remove_prefix(static_cast<std::size_t>(written));
    const bool stored = bytes.empty() && (durability == Durability::replaceable || ::fsync(descriptor) == 0);
    return ::close(descriptor) == 0 && stored;
}

int open_folder(const Path& folder) {
    return ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

[[noreturn]] void abandon(const Path& partial, const Path& path) {
    const auto reason = system_reason();
    ::unlink(partial.c_str());
    fail_on(path, "write", reason);
}

}  // namespace

std::string shown(const Path& path) { return path.lexically_normal().string(); }

std::string extension_of(const Path& path) {
    const auto extension = path.extension().string();
    return extension.empty() ? "" : fold(extension.substr(1));
}

bool is_file(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

bool is_folder(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path.empty() ? "." : path, ignored);
}

bool is_within_folder(const Path& path, const Path& folder) {
    const auto inner = path.lexically_normal().lexically_relative(folder.lexically_normal());
    return !inner.empty() && *inner.begin() != "..";
}

Path behind_links(const Path& path) {
    std::error_code error;
    if (!std::filesystem::is_symlink(path, error)) return path;
    auto real = std::filesystem::canonical(path, error);
    if (error) fail_on(path, "read", "it is a link to a file that is not there");
    return real;
}

bool is_conflicted_copy(const Path& path) {
    const auto name = lower_case(path.filename().string());
    const auto marks = {"conflicted copy", "sync-conflict", "_conflict-", "sfconflict", "(conflict", "[conflict"};
    return std::any_of(marks.begin(), marks.end(), [&](const char* mark) { return name.find(mark) != npos; });
}

std::vector<Path> list_folder(const Path& folder) {
    std::vector<Path> paths;
    if (!is_folder(folder)) return paths;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, error)) {
        if (const auto name = entry.path().filename(); !name.string().starts_with('.')) paths.push_back(folder / name);
    }
    if (error) fail_on(folder, "read", lower_case(error.message()));
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::string read_bytes(const Path& path, const Location& named_at, std::size_t limit) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0 || ::access(path.c_str(), R_OK) != 0)
        fail_on(path, "read", system_reason(), named_at);
    if (!S_ISREG(status.st_mode)) fail_on(path, "read", "it is not an ordinary file", named_at);
    if (static_cast<std::size_t>(status.st_size) > limit)
        fail_on(path, "read", fmt::format("it is larger than the limit of {} MiB", limit >> 20), named_at);
    gchar* contents = nullptr;
    gsize size = 0;
    if (!g_file_get_contents(path.c_str(), &contents, &size, nullptr)) fail_on(path, "read", system_reason(), named_at);
    const std::unique_ptr<gchar, decltype(&g_free)> owner(contents, g_free);
    return {contents, size};
}

SourcePtr read_source(const Path& path, const Location& named_at, const std::string& encoding) {
    return decode_source(shown(path), read_bytes(path, named_at, limits::text_file_bytes), encoding);
}

// g_file_set_contents flushes on every replacement, which would double a short reprint.
void write_file(const Path& path, std::string_view bytes, Durability durability) {
    make_folder_for(path);
    if (is_folder(path)) fail_on(path, "write", "it is a folder");
    auto partial = (path.parent_path() / ".muster-XXXXXX").string();
    const int descriptor = g_mkstemp_full(partial.data(), O_WRONLY | O_CLOEXEC, ordinary_permissions);
    if (descriptor < 0) fail_on(path, "write", system_reason());
    if (struct stat old{}; ::stat(path.c_str(), &old) == 0) ::fchmod(descriptor, old.st_mode & ordinary_permissions);
    if (!fill(descriptor, bytes, durability) || ::rename(partial.c_str(), path.c_str()) != 0) abandon(partial, path);
    if (durability == Durability::replaceable) return;

    // The new name is on the disk only once its folder is. Some file systems cannot do this, and the file stands.
    if (const int folder = open_folder(path.parent_path()); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

void create_file(const Path& path, std::string_view bytes) {
    make_folder_for(path);
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ordinary_permissions);
    if (descriptor < 0) fail_on(path, "create", system_reason());
    if (!fill(descriptor, bytes, Durability::replaceable)) abandon(path, path);
}

FolderLock::FolderLock(const Path& folder) : descriptor_(open_folder(folder)) {
    if (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX) == 0) return;
    const auto reason = system_reason();
    if (descriptor_ >= 0) ::close(descriptor_);
    fail_on(folder, "lock", reason);
}

FolderLock::~FolderLock() { ::close(descriptor_); }

}  // namespace muster
