// status, battle, undo, explain and simulate.
#include "app/explain.hpp"
#include "app/forecast.hpp"
#include "app/next_battle.hpp"
#include "app/resolve.hpp"
#include "app/status.hpp"
#include "base/format.hpp"
#include "cli/command.hpp"
#include "cli/explanation_text.hpp"
#include "cli/forecast_text.hpp"
#include "cli/status_text.hpp"

namespace muster {
namespace {

using Count = Parameter::Count;

Parameter folder(Count count = Count::optional) {
    return {"DIR", "", count == Count::optional ? "The campaign's folder (default: here)" : "The campaign's folder",
            count};
}

}  // namespace

Command status_command() {
    return {"status",
            "Show each unit at a glance, and what is pending",
            "After a correction it also says what differs from when the campaign was last resolved.",
            {folder()},
            [](const Arguments& arguments, Console& console) {
                console.result(status_text(status(arguments.one("DIR", "."), console.diagnostics)));
            }};
}

Command battle_command() {
    return {"battle",
            "Write the next battle's file, ready to fill in",
            "The file lists each unit's fighters, so that only what happened needs typing.\n\nExample:\n  muster "
            "battle marches \"Miller's Ford\" --unit \"Red Company\" --unit \"Black Band\"",
            {folder(),
             {"NAME", "", "The battle's name (default: Round N)"},
             {"--unit", "NAME", "A unit that fights in it (repeatable; default: all)", Count::many},
             {"--round", "N", "Its round (default: the next for these units); 2.5 slots it between two"}},
            [](const Arguments& arguments, Console& console) {
                console.result(
                    shown(write_next_battle(arguments.one("DIR", "."),
                                            {arguments.one("NAME"), arguments.all("unit"), arguments.one("round")},
                                            console.diagnostics)) +
                    "\n");
            }};
}

Command undo_command() {
    return {"undo",
            "Take back the last answer, or any one by its id",
            "The journal keeps the answer, and gains a line that retracts it. No other answer changes.",
            {folder(), {"ID", "", "The step's id, as in journal.yaml (default: the last answer)"}},
            [](const Arguments& arguments, Console& console) {
                console.result(
                    journal_line_text(undo(arguments.one("DIR", "."), arguments.one("ID"), console.diagnostics)));
            }};
}

Command explain_command() {
    return {"explain",
            "Show the rules and the lines behind a sum or a fighter's state",
            "Examples:\n  muster explain marches 209\n  muster explain marches Ned\n  muster explain marches \"Red "
            "Company\" \"Miller's Ford\"",
            {folder(Count::required),
             {"TOPIC", "", "A unit, fighter, battle, ledger column or sum; several narrow it", Count::many}},
            [](const Arguments& arguments, Console& console) {
                console.result(
                    explanation_text(explain(arguments.one("DIR"), arguments.all("TOPIC"), console.diagnostics)));
            }};
}

Command simulate_command() {
    return {"simulate",
            "Play the campaign forward many times, to see who runs out of money",
            "It lists the assumptions that the rules offer, and writes nothing.\n\nExample:\n  muster simulate marches "
            "--battles 6 --assume NAME=VALUE",
            {folder(),
             {"--assume", "NAME=VALUE", "Change an assumption (repeatable)", Count::many},
             {"--battles", "N", "How many battles to look ahead (default: 10)"},
             {"--runs", "N", "How many times to play them (default: 2000)"},
             {"--unit", "NAME", "Play only this unit (repeatable)", Count::many},
             {"--seed", "TEXT", "Use other dice (default: the campaign's seed)"}},
            [](const Arguments& arguments, Console& console) {
                const ForecastOptions options{
                    arguments.all("unit"),    arguments.all("assume"),
                    arguments.one("battles"), arguments.one("runs"),
                    arguments.one("seed"),    [&](double fraction) { console.progress(fraction); }};
                console.result(forecast_text(forecast(arguments.one("DIR", "."), options, console.diagnostics)));
            }};
}

}  // namespace muster
