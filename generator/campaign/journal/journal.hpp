// The journal: every roll and decision, one to a line, in a file that only ever grows. docs/formats.md has its format.
#pragma once
#include <span>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "campaign/journal/step_id.hpp"
#include "data/keys.hpp"

namespace muster {

/// A line to be added.
struct JournalLine {
    enum class Kind {
        by_person,
        by_muster,
        /// Takes back the answer with this id and value.
        undo,
        /// Gives the answers that format 1 kept under this id the one in `value`.
        move,
        /// Says that a name that was renamed is in use again. Its id is that of the question.
        reuse,
        /// Ends format 1. `value` lists the ids that are still as it counted them.
        upgrade
    };
    Kind kind = Kind::by_person;
    std::string id;
    /// As YAML on one line.
    std::string value;
    /// How many answers to the step stood when this one was given. It is how two sides of a merge are told.
    std::size_t after = 0;
    /// What was rolled, if an earlier roll decides that. An answer is for those dice only.
    std::string dice;
};

/// A battle, a unit or a unit's fighter, as ids spell it.
struct NameInIds {
    enum class Sort { battle, unit, fighter };
    /// From the id of the question whether it was renamed. Nothing for any other id.
    static std::optional<NameInIds> asked_about(std::string_view id);
    std::string question_id() const;
    bool is_in(const StepId& id) const;

    Sort sort;
    std::string slug;
    /// A fighter's.
    std::string unit;
};

class Journal {
public:
    struct Answer {
        /// As it is now, and as its line has it.
        std::string id, written_id;
        Node value;
        std::size_t after = 0;
        /// Whether its id counts repeats, as those of format 1 do.
        bool is_counted = false;
        std::string dice;
        bool taken_back = false;
        /// Whether it is for something that is gone, and is known not to have been renamed.
        bool is_orphan = false;
        /// Whether it is only in another copy of the journal.
        bool in_copy = false;
    };

    static constexpr int newest_format = 2;
    static Path file_in(const Path& folder) { return folder / "journal.yaml"; }
    /// A missing file is an empty journal. Throws AlreadyReported if it has faults.
    static Journal read(const Path& folder, Diagnostics& diagnostics);
    /// A last line that was cut short gets a warning, and counts as not yet answered.
    static Journal parse(const std::string& name, std::string bytes, Diagnostics& diagnostics);
    /// Reads the file again, unless it is as this journal last saw it.
    void refresh(const Path& folder, Diagnostics& diagnostics);

    /// In the order in which they were given.
    const std::vector<Answer>& answers() const { return answers_; }
    /// The answers to a step that have not been taken back, oldest first. They last until a line is added.
    std::vector<const Answer*> standing(std::string_view id, std::string_view counted_id,
                                        std::string_view dice = "") const;
    /// The lines that must come before that answer, if it has a name that something else once had.
    std::vector<JournalLine> reuses_in(std::string_view id, std::string_view value) const;
    /// What other copies of the journal, such as a sync program leaves, have for the step and this one has never had.
    std::vector<const Answer*> in_copies(std::string_view id, std::string_view counted_id) const;
    /// Whether it is of format 1, and so needs an `upgrade` line before any other.
    bool needs_upgrade() const { return format_ < newest_format; }

    /// Whether its file is, so that what it left unrolled comes out as it would have then.
    bool was_format_1() const { return format_in_file_ == 1; }

    /// The file's bytes with these lines added.
    std::string with(std::span<const JournalLine> lines) const;
    /// Takes on a line's effect in memory, so that replay can try it before anything is written.
    void assume(const JournalLine& line);
    /// The name of the source that such a line's value has.
    static constexpr std::string_view assumed_source = "the answer";
    /// Replaces the file atomically. The caller holds a JournalLock, and has held it since `read`.
    void append(const Path& folder, std::span<const JournalLine> lines) const;

private:
    void read_copies(const Path& folder, Diagnostics& diagnostics);
    void add(const Node& entry, int format, Diagnostics& diagnostics);
    void add_answer(Answer answer);
    void take_back(const std::string& id, const Node& value);
    void upgrade(const Node& still_counted);
    void change_id(std::size_t answer, std::string id);
    void rename(const NameInIds& name, const Node& to);
    /// Returns each renaming that applied, with the answer as it was before.
    std::vector<std::pair<std::size_t, Answer>> follow_renamings(Answer& answer) const;
    bool has_had(const Answer& answer) const;

    std::vector<Answer> answers_, in_copies_;
    StringMap<std::vector<std::size_t>> standing_;
    /// The id and value of each `undo` that found nothing to take back.
    std::vector<std::pair<std::string, std::string>> turned_down_;
    /// For each answer that renames something: the answers that it changed, as they were.
    std::unordered_map<std::size_t, std::vector<std::pair<std::size_t, Answer>>> renamed_;
    /// The answers that rename something, for as long as later lines that have the old name mean the new one.
    std::vector<std::size_t> renamings_;
    int format_ = newest_format, format_in_file_ = newest_format;
    /// The whole lines, and what followed them.
    std::string text_, torn_;
    /// Of the bytes that were read, or 0 once it holds more than they do.
    std::uint64_t hash_ = 0;
    bool has_format_ = false, has_list_ = false;
    std::string indent_ = "  ";
};

/// Holds a campaign's journal against other Muster processes, wherever a link leads to it from.
struct JournalLock : FolderLock {
    explicit JournalLock(const Path& folder) : FolderLock(behind_links(Journal::file_in(folder)).parent_path()) {}
};

/// A value as YAML on one line.
std::string yaml_flow(const Node& value);

}  // namespace muster
