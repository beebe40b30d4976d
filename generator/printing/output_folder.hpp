// The folder that printing writes to. Muster replaces or removes only files that it wrote for the same document, and
// that nobody has changed since.
#pragma once
#include <atomic>
#include <optional>
#include <set>

#include "base/diagnostic.hpp"
#include "printing/output_record.hpp"

namespace muster {

/// The files that a run changed.
struct OutputChanges {
    std::vector<Path> written, removed;
};

/// A file whose bytes are ready, and whose name is not yet settled.
struct NewFile {
    /// Its name is made from these.
    std::string owner, what, extension;
    /// Empty for a file that is there already, and stays as it is.
    Path staged;
    Printing::File record;
};

/// All that one document has printed in this run.
struct Delivery {
    std::string document;
    std::vector<std::pair<Printing, std::vector<NewFile>>> printings;
    /// The names of its older printings that are out of date.
    std::set<std::string> stale;
    /// If it has secrets: the names that its older files could have, and the documents that are now parts of it.
    Strings unsafe_names, parts;
};

/// Holds the folder against other runs. Unless `deliver` is called, it leaves the folder as it found it.
class OutputFolder {
public:
    explicit OutputFolder(Path folder);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    ~OutputFolder();

    /// How the record knows the document.
    std::string key_for(const Path& document) const;
    /// Returns that. The document takes over the files of one of that title that has been moved.
    std::string introduce(const Path& document, const std::string& title);
    /// Oldest first.
    std::vector<const Printing*> printings_of(const std::string& document) const;
    bool is_as_written(const Printing::File& file) const;

    /// Puts the bytes on the disk, out of sight. Any thread may call it.
    NewFile stage(std::string owner, std::string what, std::string extension, std::string_view bytes);
    OutputChanges deliver(std::vector<Delivery>&& deliveries, Diagnostics& diagnostics);

private:
    struct Holder {
        std::string document;
        Printing::File file;
    };

    /// Why a document may not write a file of that name, or nothing if it may.
    std::optional<Diagnostic> obstacle(const std::string& name, const std::string& document, std::uint64_t hash) const;
    void settle_name(NewFile& file, const std::string& document, std::set<std::string>& taken,
                     Diagnostics& diagnostics) const;
    std::vector<Printing::File> retire(const Delivery& delivery);
    void retire_unsafe(const Delivery& delivery, std::vector<Printing::File>& files, Diagnostics& diagnostics);
    bool is_gone(const std::string& document) const;
    Path staging() const { return folder_ / ".muster-staging"; }

    Path folder_;
    /// The folders that had to be made, innermost first.
    std::vector<Path> made_;
    std::optional<FolderLock> lock_;
    std::vector<Printing> record_;
    /// By the file's name, as the record stood before the delivery.
    std::map<std::string, Holder> holders_;
    std::atomic<int> staged_ = 0;
};

}  // namespace muster
