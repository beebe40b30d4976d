#include "cli/parse.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/format.hpp"
#include "cli/manual.hpp"

namespace muster {
namespace {

std::string overview() {
    std::string text =
        "Muster keeps the books of a tabletop campaign, and prints what the table needs.\n\nUsage: muster COMMAND "
        "[OPTIONS]\n\n";
    for (const auto& command : commands()) text += fmt::format("  {:<12}{}\n", command.name, command.summary);
    return text +
           "\n\"muster COMMAND --help\" tells more. There are also --version, --completion SHELL, and --manual for a "
           "man page.\n";
}

CLI::Option* declare(const Parameter& parameter, CLI::App& app) {
    if (parameter.is_option() && parameter.value_name.empty()) return app.add_flag(parameter.names, parameter.help);
    auto* option = app.add_option(parameter.names)->description(parameter.help)->type_name(parameter.value_name);
    if (parameter.count == Parameter::Count::required) option->required();
    if (parameter.count == Parameter::Count::many) option->take_all();
    if (parameter.count == Parameter::Count::many && !parameter.is_option())
        option->expected(0, -1)->allow_extra_args();
    if (!parameter.choices.empty()) option->check(CLI::IsMember(parameter.choices, CLI::ignore_case));
    return option;
}

Diagnostic unexpected(const std::string& word, const Command& command) {
    const auto help = fmt::format("\"muster {} --help\" shows what it takes", command.name);
    if (!word.starts_with('-'))
        return {{}, fmt::format("\"{}\" is one word too many", word), "a name with spaces in it needs quotes; " + help};
    Strings known;
    for (const auto& parameter : command.parameters) {
        if (parameter.is_option()) known.push_back(parameter.key());
    }
    const auto near = nearest(word.substr(std::min(word.find_first_not_of('-'), word.size())), known);
    return {{},
            fmt::format("unknown option \"{}\"", word),
            near.empty() ? help : fmt::format("did you mean \"--{}\"?", near)};
}

Invocation parse_for(const Command& command, Strings words) {
    CLI::App app(command.summary, "muster " + command.name);
    app.footer(command.details);
    app.allow_extras();
    std::vector<CLI::Option*> options;
    for (const auto& parameter : command.parameters) options.push_back(declare(parameter, app));
    try {
        std::reverse(words.begin(), words.end());
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        return {.help = app.help()};
    } catch (const CLI::ParseError& error) {
        return {.misuse = Diagnostic{
                    {}, error.what(), fmt::format("\"muster {} --help\" shows what it takes", command.name)}};
    }
    for (const auto& word : app.remaining()) {
        if (word != "--") return {.misuse = unexpected(word, command)};
    }
    Invocation invocation{&command};
    for (std::size_t i = 0; i < options.size(); ++i) {
        const auto& parameter = command.parameters[i];
        if (options[i]->count() > 0)
            invocation.arguments.given[parameter.key()] =
                parameter.is_option() && parameter.value_name.empty() ? Strings{"yes"} : options[i]->results();
    }
    return invocation;
}

}  // namespace

Invocation parse_command_line(const Strings& words) {
    const auto first = words.empty() ? "help" : words.front();
    if (first == "help" && words.size() > 1) return parse_command_line({words[1], "--help"});
    if (first == "help" || first == "--help" || first == "-h") return {.help = overview()};
    if (first == "--version") return {.help = "muster " MUSTER_VERSION "\n"};
    if (first == "--manual") return {.help = manual_page()};
    if (first == "--completion") {
        const auto shell = words.size() == 2 ? fold(words[1]) : "";
        if (shell == "bash" || shell == "zsh" || shell == "fish") return {.help = completion_script(shell)};
        return {.misuse = Diagnostic{{}, "--completion takes a shell", "expected bash, zsh or fish"}};
    }
    Strings names;
    for (const auto& command : commands()) {
        if (fold(first) == command.name) return parse_for(command, {words.begin() + 1, words.end()});
        names.push_back(command.name);
    }
    return {.misuse = Diagnostic{{},
                                 fmt::format("unknown {} \"{}\"", first.starts_with('-') ? "option" : "command", first),
                                 suggest(first, names)}};
}

}  // namespace muster
