#include "app/status.hpp"

#include "app/documents.hpp"
#include "campaign/view.hpp"

namespace muster {

CampaignStatus status(const Path& path, Diagnostics& diagnostics) {
    CampaignStatus status{find_books(path, diagnostics)};
    status.changes = replay_and_compare(status.books, false, diagnostics);
    const auto& campaign = *status.books.campaign;
    for (const auto& history : status.books.outcome.units) {
        UnitScope figures(campaign, rules_ahead(campaign, history), history.unit);
        status.summaries.push_back(history.holdup || history.unit.disbanded ? ""
                                                                            : summary_of(history.unit, figures.scope));
    }
    return status;
}

}  // namespace muster
