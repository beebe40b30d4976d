// `muster status`: each unit at a glance, and what is pending.
#pragma once
#include "app/changes.hpp"

namespace muster {

struct CampaignStatus {
    /// Replayed.
    Books books;
    std::vector<Change> changes;
    /// For each unit, the pack's few words on it. It has none while it is held up or disbanded.
    Strings summaries;
};

CampaignStatus status(const Path& path, Diagnostics& diagnostics);

}  // namespace muster
