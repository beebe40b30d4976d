// The manual's examples, run as a reader would run them.
#include "cli/command.hpp"
#include "data/yaml/yaml.hpp"
#include "expr/expression.hpp"
#include "support/sandbox.hpp"
#include "templating/look.hpp"

using namespace muster;

namespace {

std::vector<Path> pages() {
    std::vector<Path> all{source_folder() / "README.md"};
    for (const auto* folder : {"docs", "docs/games"}) {
        for (const auto& file : list_folder(source_folder() / folder)) {
            if (extension_of(file) == "md") all.push_back(file);
        }
    }
    return all;
}

/// Each fenced block's language and text.
std::vector<std::pair<std::string, std::string>> blocks_of(const std::string& page) {
    std::vector<std::pair<std::string, std::string>> blocks;
    for (auto open = page.find("\n```"); open != std::string::npos;) {
        const auto start = page.find('\n', open + 1), close = page.find("\n```", start);
        blocks.emplace_back(page.substr(open + 4, start - open - 4), page.substr(start + 1, close - start));
        open = page.find("\n```", close + 1);
    }
    return blocks;
}

std::string doc(std::string_view name) { return read_bytes(source_folder() / "docs" / name); }

}  // namespace

TEST_CASE("Every command in the manual succeeds, with the files that its page shows") {
    const auto page = GENERATE(from_range(pages()));
    CAPTURE(page.string());
    const Sandbox box;
    std::filesystem::create_directory("content");
    std::filesystem::copy(source_folder() / "content/examples", "content/examples",
                          std::filesystem::copy_options::recursive);
    for (const auto& [language, text] : blocks_of(read_bytes(page))) {
        if (language == "yaml") {
            Diagnostics diagnostics;
            CHECK(parse_yaml(make_source("example", text), diagnostics));
            const auto heading = text.substr(0, text.find('\n'));
            if (heading.starts_with("# ") && is_yaml(heading)) box.write(heading.substr(2), text);
        }
        for (const auto line : language == "sh" ? split(text, "\n") : std::vector<std::string_view>()) {
            if (line.starts_with("muster ") && line.find("--watch") == std::string_view::npos) box.ok(line.substr(7));
        }
    }
}

TEST_CASE("The unit and the battle that the campaign page shows fit into a new campaign") {
    const Sandbox box;
    box.ok("new campaign .");
    for (const auto& [language, text] : blocks_of(doc("campaigns.md"))) {
        if (text.starts_with("# units/") || text.starts_with("# battles/"))
            box.write(text.substr(2, text.find('\n') - 2), text);
    }
    CHECK(box.run("check").err.empty());
    CHECK(box.data()["battles"].list().size() == 2);
}

TEST_CASE("The manual's links lead somewhere") {
    for (const auto& page : pages()) {
        const auto text = read_bytes(page);
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const auto target = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
            const bool in_code = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(at), '`') % 2 == 1;
            CAPTURE(page.string(), target);
            if (!target.empty() && !in_code) CHECK(std::filesystem::exists(page.parent_path() / target));
        }
    }
}

TEST_CASE("The manual names every function and property") {
    for (const auto& name : function_names(nullptr)) CHECK_HAS(doc("expressions.md"), "`" + name + "(");
    for (const auto& property : properties()) CHECK_HAS(doc("templates.md"), "`" + std::string(property.name) + "`");
}

TEST_CASE("Completion and the man page cover every command and option") {
    const Sandbox box;
    const auto page = replace_all(box.ok("--manual"), "\\-", "-");
    for (const auto& command : commands()) {
        CHECK_HAS(page, ".SS " + command.name);
        for (const auto& parameter : command.parameters) CHECK_HAS(page, parameter.key());
    }
    box.write("completion", box.ok("--completion bash"));
    const auto completed = [](const std::string& words) {
        return shell("bash -c '. ./completion; COMP_WORDS=(" + words +
                     "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _muster; echo ${COMPREPLY[*]}'")
            .out;
    };
    CHECK(completed("muster res") == "resolve\n");
    CHECK(completed("muster print --mo") == "--mono\n");
    CHECK(completed("muster print --paper let") == "letter\n");
    CHECK_HAS(box.ok("--completion fish"), "__fish_seen_subcommand_from resolve' -l auto");
    CHECK(box.run("--completion csh").status == 2);
}
