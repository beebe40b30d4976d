// Finding a campaign's units and battles, however they were saved. Private to this stage.
#pragma once
#include "campaign/facts/facts.hpp"

namespace muster {

struct FactFile {
    Path path;
    Node root;
    /// Other versions of it: the other side of a merge, or a sync program's copy.
    std::vector<Node> rivals;
};

struct FactFiles {
    /// In order of name, for the folder "units" or "battles". Files that cannot be read are faults, and are left out.
    std::vector<FactFile> read(const std::string& folder);
    /// Names what looks like a unit or a battle anywhere else in the campaign's folder.
    void find_strays();

    Campaign& campaign;
    Diagnostics& diagnostics;
};

/// Shows where two versions first differ, if they do. `where` and `rival_where` stand for one that is not there.
std::optional<Diagnostic> conflict_between(const Node& own, const Node& rival, const Location& where,
                                           const Location& rival_where);

}  // namespace muster
