// Names that the journal has answers for and no file has any more. Each may be something that was renamed, whose
// dice must not be rolled again. Private to this stage.
#pragma once
#include <set>

#include "campaign/oracle.hpp"

namespace muster {

class LostNames {
public:
    LostNames(const Campaign& campaign, const Journal& journal);

    /// The question whether a name in the step's id is the new name of a lost one, if that is possible.
    std::optional<Pending> question_before(const Query& query) const;
    /// The first name in the id that no file has.
    std::optional<NameInIds> unknown_in(const StepId& id) const;

private:
    struct Lost {
        NameInIds name;
        std::vector<StepId> answers;
        /// The place in the journal of the last of them.
        std::size_t last = 0;
        /// What it could be called now.
        std::vector<const Identity*> candidates;
    };

    void add_answer(const StepId& id, std::size_t place);
    void add_order(const NodeEntry& order, StepId id, std::size_t place);
    void find_candidates(Lost& lost) const;
    /// Whether the journal has nothing for it before that place.
    bool is_new(const NameInIds& name, std::size_t place) const;

    const Campaign& campaign_;
    std::vector<std::vector<const Identity*>> fighters_;
    /// Both are by each name's `question_id`.
    std::set<std::string> known_;
    StringMap<std::size_t> first_answer_;
    std::vector<Lost> lost_;
};

}  // namespace muster
