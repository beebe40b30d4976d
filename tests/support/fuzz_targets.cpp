#include "support/fuzz_targets.hpp"

#include <map>
#include <sstream>

#include "campaign/journal/journal.hpp"
#include "cli/command.hpp"
#include "data/markdown/markdown.hpp"
#include "data/markdown/markup.hpp"
#include "data/tables/number_format.hpp"
#include "data/yaml/yaml.hpp"
#include "expr/band.hpp"
#include "expr/dice.hpp"
#include "expr/scope.hpp"
#include "layout/outline.hpp"
#include "render/picture_facts.hpp"
#include "support/zip.hpp"

namespace muster {
namespace {

void run_on(const Path& file, std::string_view bytes, const Strings& words) {
    write_file(file, bytes);
    std::stringstream unused;
    Console console(unused, unused, unused, {});
    run(words, console);
}

void expression(std::string_view bytes, Diagnostics& diagnostics) {
    const auto source = decode_source("fuzz", bytes);
    const auto node = Node::scalar(source->text, {source, 0, source->text.size()});
    const Map values{{"n", 3}, {"name", "Ölrika"}, {"band", List{Map{{"wage", 19}}, Map{{"wage", 26}}}}};
    Scope scope;
    scope.values = &values;
    diagnostics.attempt([&] { Expression(node).text(scope); });
    Expression::interpolated(node).typeset(scope);
}

void notation(std::string_view bytes, Diagnostics& diagnostics) {
    const auto text = decode_source("fuzz", bytes)->text;
    parse_length(text);
    parse_markup(text);
    Band::parse(text);
    for (const double number : {0.0, -1.5, 45000.75, -693595.0, 1e300}) formatted_number(number, text, false);
    diagnostics.attempt([&] { Outline::parse(text); });
    if (const auto dice = Dice::try_parse(text)) dice->read("7");
}

void battle(std::string_view bytes, Diagnostics& /*diagnostics*/) {
    write_file("war/campaign.yaml", "{kind: campaign, name: War, rules: dresda}");
    write_file("war/units/u.yaml",
               "{name: U, race: orc, type: bandit, treasury: 90, debts: 50, fighters: [A, {name: B, mount: pony}, C]}");
    std::filesystem::remove("war/journal.yaml");
    run_on("war/battles/b.yaml", bytes, {"resolve", "war", "--auto"});
}

/// Markdown without its layout, which is a hundred times as quick.
void blocks(std::string_view bytes, Diagnostics& diagnostics) {
    const auto source = decode_source("fuzz", bytes);
    front_matter_length(source->text);
    parse_markdown(source->text, {source, 0, 0}, diagnostics);
}

/// The bytes stand for every part of a workbook, because the fuzzer would never get past the zip format.
void workbook(std::string_view bytes, Diagnostics& /*diagnostics*/) {
    const auto xml = R"(<?xml version="1.0"?>)" + std::string(bytes);
    std::map<std::string, std::string> parts;
    for (const auto* name : {"content.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/a"}) parts[name] = xml;
    run_on("fuzz.xlsx", zipped(parts), {"data", "fuzz.xlsx"});
}

void picture(std::string_view bytes, Diagnostics& /*diagnostics*/) {
    outside_reference(bytes);
    try {
        jpeg_facts(bytes);
        png_size(bytes);
    } catch (const std::runtime_error&) {
        // That is how both refuse a damaged file.
    }
}

using Target = void (*)(std::string_view, Diagnostics&);

}  // namespace

bool fuzz_one(std::string_view target, std::string_view bytes) {
    static const std::map<std::string_view, Target> targets{
        {"yaml",
         [](std::string_view text, Diagnostics& found) { to_value(parse_yaml(decode_source("fuzz", text), found)); }},
        {"journal",
         [](std::string_view text, Diagnostics& found) { Journal::parse("fuzz", std::string(text), found); }},
        {"expression", expression},
        {"notation", notation},
        {"blocks", blocks},
        {"workbook", workbook},
        {"picture", picture},
        {"battle", battle},
        {"document",
         [](std::string_view text, Diagnostics&) {
             run_on("fuzz.yaml", text, {"print", "fuzz.yaml"});
         }},
        {"csv",
         [](std::string_view text, Diagnostics&) {
             run_on("fuzz.csv", text, {"data", "fuzz.csv"});
         }},
        {"markdown",
         [](std::string_view text, Diagnostics&) {
             run_on("fuzz.md", text, {"check", "fuzz.md"});
         }},
    };
    const auto found = targets.find(target);
    if (found == targets.end()) return false;
    Diagnostics diagnostics;
    try {
        diagnostics.attempt([&] { found->second(bytes, diagnostics); });
    } catch (const AlreadyReported&) {
        // Too many faults is a refusal like any other.
    }
    for (const auto& diagnostic : diagnostics.all()) render(diagnostic);
    return true;
}

}  // namespace muster
