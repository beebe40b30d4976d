#include "cli/manual.hpp"

#include "base/format.hpp"

namespace muster {
namespace {

std::string bash_case(const Command& command) {
    Strings options{"--help"};
    std::string values;
    for (const auto& parameter : command.parameters) {
        if (parameter.is_option()) options.push_back("--" + parameter.key());
        if (!parameter.choices.empty())
            values += fmt::format("            [[ $previous != {} ]] || words='{}'\n",
                                  parameter.is_option() ? options.back() : command.name, join(parameter.choices, " "));
    }
    return fmt::format("        {})\n{}            [[ $word != -* ]] || words='{}' ;;\n", command.name, values,
                       join(options, " "));
}

std::string bash_script() {
    Strings names;
    std::string cases;
    for (const auto& command : commands()) {
        names.push_back(command.name);
        cases += bash_case(command);
    }
    return fmt::format(R"sh(_muster() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
    case ${{COMP_WORDS[1]}} in
{}    esac
    [[ $COMP_CWORD != 1 ]] || words='{} --help --version'
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _muster muster
)sh",
                       cases, join(names, " "));
}

std::string fish_script() {
    const auto quoted = [](const std::string& text) { return "'" + replace_all(text, "'", "\\'") + "'"; };
    std::string script;
    for (const auto& command : commands()) {
        script += fmt::format("complete -c muster -n __fish_use_subcommand -f -a {} -d {}\n", command.name,
                              quoted(command.summary));
        for (const auto& parameter : command.parameters) {
            if (!parameter.is_option() && parameter.choices.empty()) continue;
            const auto option = parameter.is_option() ? fmt::format(" -l {}{}", parameter.key(),
                                                                    parameter.value_name.empty() ? "" : " -r")
                                                      : "";
            const auto choices = parameter.choices.empty() ? "" : " -f -a " + quoted(join(parameter.choices, " "));
            script += fmt::format("complete -c muster -n '__fish_seen_subcommand_from {}'{}{} -d {}\n", command.name,
                                  option, choices, quoted(parameter.help));
        }
    }
    return script;
}

std::string roff(std::string_view text) { return replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"); }

}  // namespace

std::string completion_script(std::string_view shell) {
    if (fold(shell) == "fish") return fish_script();
    return (fold(shell) == "zsh" ? "autoload -U +X bashcompinit && bashcompinit\n" : "") + bash_script();
}

std::string manual_page() {
    std::string page =
        ".TH MUSTER 1 \"\" \"muster " MUSTER_VERSION
        "\"\n.SH NAME\nmuster \\- keep the books of a tabletop campaign, and print what the table needs\n"
        ".SH SYNOPSIS\n.B muster\n.I COMMAND\n[\\fIOPTIONS\\fR]\n.SH COMMANDS\n";
    for (const auto& command : commands()) {
        page += fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
        for (const auto& parameter : command.parameters)
            page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(replace_all(parameter.names, ",", ", ")),
                                parameter.choices.empty() ? parameter.value_name : roff(join(parameter.choices, "|")),
                                roff(parameter.help));
        page += fmt::format(".PP\n{}\n", roff(command.details));
    }
    return page +
           ".SH EXIT STATUS\n0 on success, also while steps are pending; 1 for a fault in the input; 2 for an unknown "
           "command or option.\n"
           ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, messages have no colour.\n.SH SEE ALSO\nThe manual in "
           "share/doc/muster.\n";
}

}  // namespace muster
