#include "app/roll.hpp"
#include "cli/command.hpp"
#include "cli/roll_text.hpp"

namespace muster {

Command roll_command() {
    return {"roll",
            "Roll dice, or a table or test from a rule pack",
            "With nothing to roll, it lists the tables and tests that there are.\n\nExamples:\n  muster roll 2D6+1 "
            "--odds\n  muster roll TABLE --in marches\n  muster roll TEST NAME=VALUE NAME=VALUE",
            {{"WHAT", "", "Dice, or the name of a table or a test, followed by a test's circumstances",
              Parameter::Count::many},
             {"--odds", "", "Give the exact odds instead of rolling"},
             {"--in", "PATH", "Use this document's rules, with its house rules (default: the one here, if any)"},
             {"--enemy", "FILE", "For a force: set it against this one, in place of its own enemy"},
             {"--rules", "PACK", "Use this pack's rules"},
             {"--rolled", "N", "Look up a die that was rolled at the table"},
             {"--times", "N", "Roll this many times"},
             {"--seed", "TEXT", "Roll the same way every time"}},
            [](const Arguments& arguments, Console& console) {
                Request request;
                if (arguments.has("enemy")) request.options["enemy"] = {arguments.one("enemy")};
                console.result(roll_text(
                    roll({arguments.all("WHAT"), arguments.one("in"), arguments.one("rules"), arguments.has("odds"),
                          arguments.one("seed"), arguments.one("times"), arguments.one("rolled"), request},
                         console.diagnostics)));
            }};
}

}  // namespace muster
