// Answers from the battles' files and the journal. Private to this stage.
#pragma once
#include <unordered_set>

#include "campaign/replay.hpp"

namespace muster {

class JournalOracle final : public Oracle {
public:
    JournalOracle(const Campaign& campaign, const Journal& journal, bool roll_missing, Diagnostics& diagnostics);

    std::optional<Value> answer(const Query& query) override;
    void orders(const Query& query, const std::function<bool(const Node&)>& use) override;
    void refused(const Node& order, const Diagnostic& why) override;

    /// Leaves out answers for the battles that a unit has not finished, which may yet be needed.
    std::vector<UnusedAnswer> unused(const std::deque<UnitHistory>& units) const;

    std::vector<JournalLine> rolled;

private:
    std::optional<Value> understood(const Query& query, const Node& written, bool in_journal);

    const Campaign& campaign_;
    const Journal& journal_;
    bool roll_missing_;
    Diagnostics& diagnostics_;
    std::vector<bool> used_;
    std::unordered_set<std::string> used_from_files_;
    std::vector<std::pair<const Node*, Diagnostic>> refusals_;
};

}  // namespace muster
