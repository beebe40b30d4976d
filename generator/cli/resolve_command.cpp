#include <algorithm>
#include <set>

#include "app/resolve.hpp"
#include "base/format.hpp"
#include "cli/command.hpp"
#include "cli/status_text.hpp"

namespace muster {
namespace {

/// Asks for each pending step in turn. Each answer is in the journal before the next is asked for.
class Interview {
public:
    Interview(Path path, Resolver& resolver, Console& console)
        : path_(std::move(path)), resolver_(resolver), console_(console) {}

    void run() {
        resolver_.tells_news = true;
        resolver_.answer({}, false);
        if (next()) console_.say(help);
        while (const auto step = next()) {
            if (!ask(*step)) break;
        }
        console_.say("\n");
    }

private:
    static constexpr std::string_view help =
        "Each answer is saved at once. Type \"skip\" to come back to one later, \"undo\" to take the last back, "
        "\"why\" for the rule, or \"quit\".\n";

    std::optional<Pending> next() const {
        for (const auto* step : resolver_.outcome().pending()) {
            if (!skipped_.contains(step->id)) return *step;
        }
        return std::nullopt;
    }

    static std::string prompt_for(const Pending& step) {
        if (step.dice) return fmt::format("  {} (Enter to roll): ", step.dice->notation());
        if (step.kind == Question::Kind::text) return "  Your ruling: ";
        return step.shortfall && !step.conflict ? fmt::format("  A number, or an order in words such as \"{}\": ",
                                                              step.options.empty() ? "" : step.options.front().label)
                                                : "  Your choice: ";
    }

    /// A number stands for the option in that place, unless it is an option itself, and so do its first letters.
    static std::string expanded(const std::string& typed, const Pending& step) {
        const auto starts_so = [&](const Option& option) { return fold(option.label).starts_with(fold(typed)); };
        const auto place = Number::parse(typed);
        if (!place && !step.shortfall && std::count_if(step.options.begin(), step.options.end(), starts_so) == 1)
            return std::find_if(step.options.begin(), step.options.end(), starts_so)->label;
        const bool is_label = std::any_of(step.options.begin(), step.options.end(),
                                          [&](const Option& option) { return option.label == typed; });
        if (is_label || !place || step.options.empty()) return typed;
        if (!place->is_whole() || *place < 1 || *place > std::ssize(step.options))
            fail({}, fmt::format("the options are numbered from 1 to {}", step.options.size()));
        return step.options[static_cast<std::size_t>(place->floor() - 1)].label;
    }

    /// Returns whether to go on to the next.
    bool ask(const Pending& step) {
        auto heading = fmt::format("{}, {}", step.unit->name.text(),
                                   step.battle ? "after " + step.battle->identity.name.text() : "being raised");
        console_.say(fmt::format("\n{}  {}\n{}", heading == heading_ ? "" : heading + "\n", step.stake,
                                 describe_options(step, true)));
        heading_ = std::move(heading);
        for (;;) {
            const auto typed = console_.ask(prompt_for(step));
            const auto word = fold(typed.value_or("quit"));
            if (word == "quit" || word == "q") return false;
            if (word == "skip") return skipped_.insert(step.id).second;
            if (word == "undo" && take_back()) return true;
            if (word == "undo")
                console_.say("  Nothing has been answered here yet. \"muster undo\" takes back an earlier answer.\n");
            else if (word == "help")
                console_.say(help);
            else if (word == "why" || word == "?")
                console_.say(fmt::format("  {}\n", step.rule));
            else if ((step.dice || !word.empty()) && give(step, *typed))
                return true;
        }
    }

    bool take_back() {
        if (answered_.empty()) return false;
        console_.say("  " + journal_line_text(undo(path_, answered_.back(), console_.diagnostics)));
        answered_.pop_back();
        resolver_.answer({}, false);
        return true;
    }

    bool give(const Pending& step, const std::string& typed) {
        try {
            const auto lines = resolver_.answer(
                {{step.id, typed.empty() ? std::nullopt : std::optional(expanded(typed, step))}}, false);
            if (!lines.empty()) answered_.push_back(step.id);
            if (typed.empty() && !lines.empty()) console_.say(fmt::format("  Rolled {}.\n", lines.front().value));
            for (const auto& line : resolver_.news()) console_.say(fmt::format("  > {}\n", line));
            return true;
        } catch (const Fault& fault) {
            console_.say(render(fault.diagnostic));
        }
        // Someone else may have answered it meanwhile.
        resolver_.answer({}, false);
        const auto pending = resolver_.outcome().pending();
        return std::none_of(pending.begin(), pending.end(), [&](const Pending* other) { return other->id == step.id; });
    }

    Path path_;
    Resolver& resolver_;
    Console& console_;
    std::set<std::string> skipped_;
    Strings answered_;
    std::string heading_;
};

void run_resolve(const Arguments& arguments, Console& console) {
    std::vector<GivenAnswer> answers;
    for (const auto& answer : arguments.all("answer")) {
        const auto equals = answer.find('=');
        if (equals == std::string::npos)
            fail({}, fmt::format("\"{}\" is not of the form ID=VALUE", answer), "\"muster status\" lists the ids");
        answers.push_back({std::string(trim(answer.substr(0, equals))), answer.substr(equals + 1)});
    }
    Resolver resolver(arguments.one("DIR", "."), console.diagnostics);
    if (answers.empty() && !arguments.has("auto")) {
        if (console.traits.can_ask) Interview(arguments.one("DIR", "."), resolver, console).run();
    } else {
        std::string added;
        for (const auto& line : resolver.answer(std::move(answers), arguments.has("auto")))
            added += journal_line_text(line);
        console.result(added.empty() ? "" : added + "\n");
    }
    const auto changes = resolver.conclude();
    console.result(progress_text(changes, resolver.outcome()));
}

}  // namespace

Command resolve_command() {
    return {"resolve",
            "Ask for each pending roll and decision, and write the answers in the journal",
            "With no terminal, or with either option, it never waits: it lists what is still pending.\n\n"
            "Examples:\n  muster resolve marches\n  muster resolve marches --auto\n  muster resolve marches --answer "
            "\"millers-ford/red-company/shortfall=borrow 60\"",
            {{"DIR", "", "The campaign's folder (default: here)"},
             {"--answer", "ID=VALUE", "Answer a step by its id (repeatable)", Parameter::Count::many},
             {"--auto", "", "Roll every pending die, and leave the decisions to people"}},
            run_resolve};
}

}  // namespace muster
