// Answers from the battles' files and the journal. Private to this stage.
#pragma once
#include <unordered_set>

#include "campaign/renames.hpp"
#include "campaign/replay.hpp"

namespace muster {

class JournalOracle final : public Oracle {
public:
    JournalOracle(const Campaign& campaign, const Journal& journal, bool roll_missing, Diagnostics& diagnostics);

    std::optional<Value> answer(const Query& query) override;
    bool orders(const Query& query, const std::function<bool(const Node&)>& use) override;
    void refused(const Node& order, const Diagnostic& why) override;
    void review(const Query& query, Pending& pending) override;

    /// Leaves out answers for the battles that a unit has not finished, which may yet be needed.
    std::vector<UnusedAnswer> unused(const std::deque<UnitHistory>& units);
    /// What gives the answers of format 1 the ids of the steps that have taken them.
    Upgrade upgrade() const;

    std::vector<JournalLine> rolled;

private:
    using Answers = std::vector<const Journal::Answer*>;

    Answers standing(const Query& query);
    /// Returns whether the answers disagree, and if so keeps them for `review`.
    bool are_in_conflict(const Query& query, Answers answers);
    std::optional<Value> understood(const Query& query, const Node& written, bool in_journal);
    const Node* written_for(const Query& query);
    JournalLine line_for(const Query& query) const;
    void report_unused_in_files(const std::unordered_set<std::string>& unfinished, std::vector<UnusedAnswer>& found);
    const LostNames& lost_names();
    std::size_t place_of(const Journal::Answer* answer) const;

    const Campaign& campaign_;
    const Journal& journal_;
    bool roll_missing_;
    Diagnostics& diagnostics_;
    std::vector<bool> used_;
    /// For each answer of format 1 that a step has met: the line that gives it that step's id.
    std::vector<JournalLine> met_as_;
    bool met_repeats_ = false;
    bool asked_about_names_ = false;
    std::unordered_set<const Node*> used_from_files_;
    /// The lists in files of which a value went to a step whose id has another number.
    std::unordered_set<const Node*> out_of_step_;
    std::vector<std::pair<const Node*, Diagnostic>> refusals_;
    StringMap<Answers> conflicts_;
    std::optional<LostNames> lost_names_;
};

}  // namespace muster
