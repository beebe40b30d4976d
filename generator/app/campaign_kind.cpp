#include "app/campaign_kind.hpp"

#include <algorithm>

#include "app/exports.hpp"
#include "base/format.hpp"
#include "campaign/books.hpp"
#include "campaign/made_up.hpp"
#include "campaign/view.hpp"
#include "papers/papers.hpp"

namespace muster {
namespace {

/// Leaves out all but the papers of the units that --unit names.
void select_units(const Node& names, const Campaign& campaign, Opened& opened) {
    auto& wanted = opened.selection;
    for (const auto& name : names.items())
        wanted.push_back(campaign.units[campaign.unit_called(name)].identity.name.text());
    for (auto& printout : opened.printouts)
        printout.is_left_out = std::find(wanted.begin(), wanted.end(), printout.owner) == wanted.end();
}

Location place_in(const Books& books, Symbol name) {
    for (const auto& history : books.outcome.units) {
        if (history.unit.identity->name == name) return history.unit.identity->where;
        for (const auto& fighter : history.unit.everyone) {
            if (fighter.identity->name == name) return fighter.identity->where;
        }
    }
    for (const auto& battle : books.campaign->battles) {
        if (battle.identity.name == name) return battle.identity.where;
    }
    return {};
}

Opened open_campaign(const Document& document, const Request& request, Diagnostics& diagnostics) {
    if (document.data_file)
        fail({}, "--data does not apply to a campaign", "its data are the files in units/ and battles/");
    const auto books = std::make_shared<Books>(document.root, document.library(), diagnostics);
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
    if (const auto units = request.option("unit")) select_units(units, campaign, opened);
    if (options.last_round) opened.as_of = "round-" + options.last_round->to_string();
    opened.place_of = [books](Symbol name) { return place_in(*books, name); };
    if (checking) add_campaign_checks(campaign.pack, view, opened, diagnostics);
    opened.keep = books;
    return opened;
}

}  // namespace

Map add_campaign_checks(const Pack& pack, const Map& view, Opened& opened, Diagnostics& diagnostics) {
    // It shows the fields of what the real one has none of yet, such as battles.
    auto made_up = rehearse_pack(pack, diagnostics);
    auto specimen = specimen_of(List{view, made_up}).map();
    // Which fields a pending step has depends on its kind.
    specimen.set("pending", {});
    add_paper_checks(pack, specimen, opened);
    return made_up;
}

DocumentKind campaign_kind() {
    return {"campaign",
            {},
            {{"unit", "NAME", "Print only this unit's papers (repeatable)"},
             {"round", "N", "The campaign as it stood after this round"}},
            open_campaign};
}

}  // namespace muster
