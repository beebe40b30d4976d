// Where fonts, templates and rule packs are found.
#pragma once
#include "base/files.hpp"
#include "base/strings.hpp"

namespace muster {

/// The folder that holds the shipped fonts/, templates/ and content/. It is found from the program's own place.
const Path& shipped_folder();

/// Whether the place is in one of those files.
bool is_shipped(const Location& place);

/// `relative` inside `folder`. Backslashes count as slashes, and names match whatever their letter case.
/// Throws if it leads out of the folder: files get passed around, and must not print what else is on the disk.
Path path_within(const Path& folder, std::string_view relative, const Location& named_at);

/// Throws if a link leads the path out of the folder.
void require_within(const Path& folder, const Path& path, const Location& named_at);

/// For a list of files to read. One that is listed twice is a slip, or else a way to multiply the work.
class FilesRead {
public:
    /// Returns the path. Throws if it has been given before.
    Path once(Path path, const Location& named_at);

private:
    std::vector<Path> paths_;
};

/// The folders that one document draws on, nearest first: its own, its rule pack's, and the shipped ones.
class Library {
public:
    explicit Library(Path document_folder);
    /// A pack may bring templates/ and fonts/ of its own.
    Library with_pack(const Path& pack_folder) const;

    const Path& document_folder() const { return roots_.front(); }
    std::vector<Path> font_folders() const;
    /// Every templates/NAME.yaml, nearest first. Throws if there is none.
    std::vector<Path> templates_named(std::string_view name, const Location& named_at) const;
    /// The nearest rules/NAME folder. Throws if there is none.
    Path pack_named(std::string_view name, const Location& named_at) const;
    Strings pack_names() const;
    /// A picture or other file: beside the document, or else in the nearest templates/ that has it.
    Path asset(std::string_view relative, const Location& named_at) const;

private:
    std::vector<Path> pack_folders() const;
    std::vector<Path> roots_;
};

}  // namespace muster
