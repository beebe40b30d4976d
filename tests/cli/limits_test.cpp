// The limits that take real work to reach, each with its refusal.
#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "data/yaml/json.hpp"
#include "support/league.hpp"

using namespace muster;

namespace {

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

/// The pattern for each number from 0, which is {0} in it. The next number is {1}.
std::string repeated_lines(std::string_view pattern, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) all += fmt::format(fmt::runtime(pattern), i, i + 1);
    return all;
}

}  // namespace

TEST_CASE("A template that is too large, too deep or too much work is refused") {
    const auto with_long_text = [](const std::string& text) {
        return "body: [{let: {long: \"replace(join(range(1300)), '1', join(range(1300)))\"}, text: '" + text + "'}]";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"body: ['$(count(range(600000) + range(600000)))']", "this result is larger than the limit"},
        {with_long_text(repeated("$(long)", 5)), "this result is larger than the limit"},
        {with_long_text("$(join([long for i in range(5)]))"), "this result is larger than the limit"},
        {with_long_text("$([long for i in range(5)])"), "this text is longer than the limit"},
        {"body: ['$(unique(flatten([range(4000) for i in range(9)])))']", "limit of 20000000 steps"},
        {"body: [{each: a in range(1001), group: {each: b in range(1000), gap: 0}}]", "limit of 1000000 boxes"},
        {"body: [{use: p0}]\n  parts: {" + repeated_lines("p{0}: [[{{use: p{1}}}]], ", 50) + "p50: a}",
         "boxes are nested more than 128 deep"},
        {"body: [{use: p0}]\n  parts: {" + repeated_lines("p{0}: {{use: p{1}}}, ", 70) + "p70: a}",
         "parts are nested more than 64 deep"},
        {"body: []\n  styles: {" + repeated_lines("s{0}: [s{1}, s{1}], ", 13) + "s13: {size: 9}}",
         "this style is made of too many others"},
        {"body: [" + repeated_lines("{{height: 1{0:02}, column: [", 25) + "{height: 900}" + repeated("]}", 25) + "]",
         "this takes too long to lay out"},
    };
    for (const auto& [boxes, message] : cases) {
        const Sandbox box;
        box.write("own.yaml", "kind: sheet\ntemplate:\n  " + boxes);
        CHECK_HAS(box.fails("print"), message);
        CHECK(box.files_in("output").empty());
    }
}

TEST_CASE("A list or a text that is too large is refused") {
    const Sandbox box;
    box.write("wide.csv", "name" + repeated_lines(",c{0}", 999) + repeated("\nNed", 2001));
    CHECK_HAS(box.fails("print wide.csv"), "wide.csv: error: this table has more than the limit of 2000000 cells");
    box.write("long.csv", "name,text" + repeated("\na,b", 1'000'000));
    CHECK_HAS(box.fails("print long.csv"), "long.csv: error: this table has more than the limit of 2000000 cells");
    box.write("deck.yaml", "kind: deck\ndata: [{" + repeated_lines("c{0}: a, ", 1000) + "name: Ned}]");
    CHECK_HAS(box.fails("print deck.yaml"), "this list has more than the limit of 1000 columns");
    box.write("rules.md", repeated("***\n", 1'000'001));
    CHECK_HAS(box.fails("print rules.md"), "this text has more than the limit of 1000000 blocks");
}

TEST_CASE("JSON has limits both ways") {
    Value view = List(100);
    for (int level = 0; level < 3; ++level) view = List(100, view);
    Diagnostics found;
    REQUIRE(!found.attempt([&] { to_json(view); }));
    CHECK(found.all().front().message == "this view is too large to write as JSON");
    CHECK(parse_json(repeated("[", 60) + repeated("]", 60)).has_value());
    CHECK(!parse_json(repeated("[", 99) + repeated("]", 99)).has_value());
}

TEST_CASE("A journal never grows past what can be read again") {
    League league;
    league.raise("Lead, Ned");
    league.fight("fighters: {Ned: W}");
    league.write("journal.yaml", std::string(limits::text_file_bytes - 9, '#') + "\n");
    CHECK_HAS(league.fails("resolve --auto"), "the journal would grow past the limit");
    CHECK(league.read("journal.yaml").size() == limits::text_file_bytes - 8);
}
