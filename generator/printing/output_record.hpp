// The record, in an output folder, of which document wrote each file there and with what in it.
#pragma once
#include <map>

#include "base/files.hpp"
#include "base/strings.hpp"

namespace muster {

/// One PDF or text file, or one run of PNG files.
struct Printing {
    struct File {
        std::string name;
        /// The name that it would have if no other file had it.
        std::string usual_name;
        std::uint64_t hash = 0;
        /// A PNG's.
        std::uint64_t page_fingerprint = 0;
    };

    /// The path from the output folder.
    std::string document;
    std::string title, edition;
    /// A later printing of the document with the same name replaces this one.
    std::string name;
    /// Such as "pdf" or "fold png".
    std::string form;
    /// A hash of the document as it was.
    std::uint64_t contents = 0;
    /// The fingerprint of each paper that it holds.
    std::map<std::string, std::uint64_t> papers;
    /// For a deck: "fingerprint:copies" for each card so far, and the name of the printing that has those it lacks.
    std::string tally, based_on;
    std::vector<File> files;
    /// Whether any of its files has been removed or changed by someone else.
    bool is_incomplete = false;
};

inline constexpr std::string_view record_name = ".printed.json";

/// Oldest first. A record that is missing or damaged is empty, which makes every file someone else's.
std::vector<Printing> read_record(const Path& output_folder);
std::string record_text(const std::vector<Printing>& printings);

/// What version 0.1.0, which kept no record, remembers beside the document of files that are still as it wrote them.
std::vector<Printing> unrecorded_printings(const Path& document, const Path& output_folder);
bool is_untouched_pdf(const Path& file);

}  // namespace muster
