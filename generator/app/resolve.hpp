// `muster resolve` and `muster undo`: the only two that write to the journal.
#pragma once
#include "app/changes.hpp"
#include "campaign/books.hpp"

namespace muster {

struct GivenAnswer {
    std::string id;
    /// Nothing asks Muster to roll it.
    std::optional<std::string> value;
};

class Resolver {
public:
    Resolver(const Path& path, Diagnostics& diagnostics);

    /// Writes all of the answers or, if any is refused, none. They may come in any order. With `roll_the_rest`, it also
    /// rolls every die that they leave or lead to. It holds the lock throughout, and starts from the journal as it is
    /// then, so that several can run at once. Returns the lines that it added.
    std::vector<JournalLine> answer(std::vector<GivenAnswer> answers, bool roll_the_rest);

    /// As of the last `answer`.
    const Outcome& outcome() const { return books_.outcome; }
    /// What the last `answer` led to, in the pack's words.
    const Strings& news() const { return news_; }
    /// Whether to gather that news, which takes a fuller replay.
    bool tells_news = false;
    /// Replays once more, and returns what has changed since the campaign was last resolved.
    std::vector<Change> conclude();

private:
    bool take_given(std::vector<GivenAnswer>& answers, std::vector<JournalLine>& lines);
    void add(JournalLine line, std::vector<JournalLine>& lines);
    void refuse_leftover(const GivenAnswer& given) const;
    void replay_books(bool roll_missing = false);

    Diagnostics& diagnostics_;
    Books books_;
    Strings news_;
};

/// Takes back the standing answer with that id, or else the last one. Returns the line that does so.
JournalLine undo(const Path& path, const std::string& id, Diagnostics& diagnostics);

}  // namespace muster
