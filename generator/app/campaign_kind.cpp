// `kind: campaign`.
#include <algorithm>

#include "app/books.hpp"
#include "app/exports.hpp"
#include "app/kinds.hpp"
#include "app/papers.hpp"
#include "base/format.hpp"
#include "campaign/view.hpp"

namespace muster {
namespace {

/// Keeps only the papers of the units that --unit names.
void keep_units(const Node& names, const Campaign& campaign, std::vector<Printout>& printouts) {
    Strings wanted;
    for (const auto& name : names.items())
        wanted.push_back(campaign.units[campaign.unit_called(name)].identity.name.text());
    std::erase_if(printouts, [&](const Printout& printout) {
        return std::find(wanted.begin(), wanted.end(), printout.owner) == wanted.end();
    });
}

Opened open_campaign(const Document& document, const Request& request, Diagnostics& diagnostics) {
    if (document.data_file)
        fail({}, "--data does not apply to a campaign", "its data are the files in units/ and battles/");
    const auto books = std::make_shared<Books>(document, diagnostics);
    const auto& campaign = *books->campaign;
    const bool checking = request.purpose == Request::Purpose::check;
    ReplayOptions options{.detail = Detail::history, .keep_going = checking};
    if (const auto round = request.option("round")) options.last_round = round.number();
    const auto errors = diagnostics.error_count();
    books->outcome = replay(campaign, books->journal, options, diagnostics);
    books->report_holdups(diagnostics, checking ? Severity::error : Severity::warning);
    diagnostics.stop_if_errors(errors);
    if (const auto pending = books->outcome.pending().size(); pending > 0 && request.purpose != Request::Purpose::view)
        diagnostics.warn({}, fmt::format("{} {} pending", pending, pending == 1 ? "step is" : "steps are"),
                         "\"muster resolve\" asks for each");

    auto view = campaign_view(campaign, books->outcome, options.last_round);
    Opened opened{campaign.name,
                  [view] { return view; },
                  printouts_of(campaign.pack.papers, campaign.pack.formulas, view, campaign.name),
                  document.library().with_pack(campaign.pack.folder),
                  document.root["paper"],
                  &campaign.pack,
                  &campaign.rules_in(view.find(symbol<"round">())->number().floor() + 1)};
    opened.printouts.push_back({.owner = campaign.name,
                                .what = "chronicle",
                                .text = [view] { return chronicle_text(view); },
                                .extension = "txt"});
    opened.printouts.push_back(
        {.owner = campaign.name, .what = "ledger", .text = [view] { return ledger_csv(view); }, .extension = "csv"});
    if (const auto units = request.option("unit")) keep_units(units, campaign, opened.printouts);
    opened.keep = books;
    return opened;
}

}  // namespace

DocumentKind campaign_kind() {
    return {"campaign",
            {},
            {{"unit", "NAME", "Print only this unit's papers (repeatable)"},
             {"round", "N", "The campaign as it stood after this round"}},
            open_campaign};
}

}  // namespace muster
