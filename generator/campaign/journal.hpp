// The journal: every roll and decision, one to a line, in a file that only ever grows.
#pragma once
#include "base/files.hpp"
#include "base/string_map.hpp"
#include "data/node.hpp"

namespace muster {

/// A line to be added.
struct JournalLine {
    enum class Kind { by_person, by_muster, undo };
    Kind kind;
    std::string id;
    /// As YAML on one line.
    std::string value;
};

class Journal {
public:
    struct Answer {
        std::string id;
        Node value;
        bool by_muster = false;
        bool taken_back = false;
    };

    static Path file_in(const Path& folder) { return folder / "journal.yaml"; }
    /// A missing file is an empty journal. Throws AlreadyReported if it has faults.
    static Journal read(const Path& folder, Diagnostics& diagnostics);
    /// A last line that was cut short gets a warning, and counts as not yet answered.
    static Journal parse(const std::string& name, std::string bytes, Diagnostics& diagnostics);

    /// Reads the file again, unless it is as this journal last saw it.
    void refresh(const Path& folder, Diagnostics& diagnostics);

    /// In the order in which they were given.
    const std::vector<Answer>& answers() const { return answers_; }
    /// The indexes of the answers to a step that have not been taken back, oldest first.
    std::span<const std::size_t> standing(std::string_view id) const;

    /// The file's bytes with these lines added.
    std::string with(std::span<const JournalLine> lines) const;
    /// Takes on a line's effect in memory, so that replay can try it before anything is written.
    void assume(const JournalLine& line);
    /// The name of the source that such a line's value has.
    static constexpr std::string_view assumed_source = "the answer";
    /// Replaces the file atomically. The caller holds the folder's lock, and has held it since `read`.
    void append(const Path& folder, std::span<const JournalLine> lines) const;

private:
    void add(const Node& entry, Diagnostics& diagnostics);

    std::vector<Answer> answers_;
    StringMap<std::vector<std::size_t>> standing_;
    /// The whole lines, and what followed them.
    std::string text_, torn_;
    /// Of the bytes that were read, or 0 once it holds more than they do.
    std::uint64_t hash_ = 0;
    bool has_format_ = false, has_list_ = false;
    std::string indent_ = "  ";
};

/// A value as YAML on one line.
std::string yaml_flow(const Node& value);

}  // namespace muster
