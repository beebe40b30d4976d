// yaml-cpp's traps, and the places that errors point to.
#include "data/yaml/yaml.hpp"

#include <functional>

#include "base/format.hpp"
#include "data/yaml/json.hpp"
#include "support/sandbox.hpp"

using namespace muster;

namespace {

Node parsed(std::string_view bytes) {
    Diagnostics diagnostics;
    auto root = parse_yaml(decode_source("a.yaml", bytes), diagnostics);
    REQUIRE(diagnostics.all().empty());
    return root;
}

/// The messages from parsing the text and then using it.
std::string faults(
    std::string_view bytes, const std::function<void(const Node&)>& use = [](const Node&) {}) {
    Diagnostics diagnostics;
    diagnostics.attempt([&] { use(parse_yaml(decode_source("a.yaml", bytes), diagnostics)); });
    std::string text;
    for (const auto& diagnostic : diagnostics.all()) text += render(diagnostic);
    return text;
}

}  // namespace

TEST_CASE("Scalars stay text until their type is known") {
    const auto root = parsed("a: 010\nb: 08\nc: No\nd: 007\ne: Null\nf: '12'\ng: 12\nh:\nNull: x\ni: true");
    CHECK(root["a"].whole() == 10);
    CHECK(root["b"].whole() == 8);
    CHECK(to_json(to_value(root)) == to_json(Map{{"a", "010"},
                                                 {"b", "08"},
                                                 {"c", "No"},
                                                 {"d", "007"},
                                                 {"e", "Null"},
                                                 {"f", "12"},
                                                 {"g", 12},
                                                 {"h", {}},
                                                 {"Null", "x"},
                                                 {"i", true}}));
}

TEST_CASE("A repeated key is an error that gives both lines, whatever its letter case") {
    CHECK(faults("name: a\nround: 1\nName: b\n") ==
          "a.yaml:3:1: error: \"Name\" is given twice\n    3 | Name: b\n      | ^^^^\n"
          "a.yaml:1:1: note: it is first given here\n    1 | name: a\n      | ^^^^\n  hint: keep one of them, or join "
          "them\n");
    std::string many;
    for (int i = 0; i < 100; ++i) many += fmt::format("k{}: 1\n", i % 99);
    CHECK_HAS(faults(many), "a.yaml:100:1: error: \"k0\" is given twice");
}

TEST_CASE("Merge keys are merged, with the map's own keys winning") {
    CHECK(to_value(parsed("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}")["b"]) == Map{{"y", 3}, {"x", 1}});
}

TEST_CASE("After a byte-order mark, comments, CRLF and accents, the caret is under the right word") {
    const auto text = faults("\uFEFF# Hârn\r\nnames: {Ölrika: Dvořák, 山田: bad}\r\n",
                             [](const Node& root) { root["names"]["山田"].whole(); });
    CHECK(text ==
          "a.yaml:2:29: error: expected a number, not \"bad\"\n    2 | names: {Ölrika: Dvořák, 山田: bad}\n      | " +
              std::string(30, ' ') + "^^^\n");
}

TEST_CASE("UTF-16 and any line ends read like the clean file") {
    using namespace std::string_view_literals;
    for (const auto bytes : {"a: \xC3\xA9\rb: 2"sv,
                             "\xFF\xFE"
                             "a\0:\0 \0\xE9\0\r\0\n\0b\0:\0 \0"
                             "2\0"sv,
                             "---\na: é\nb: 2\n---\n"sv})
        CHECK(to_value(parsed(bytes)) == Map{{"a", "é"}, {"b", 2}});
}

TEST_CASE("YAML that would be misread is refused, with its cause") {
    std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; ++i)
        bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"a: 1\n---\nb: 2", "3:1: error: a second YAML document"},
        {"a: \"open\nb: 2\nc: \"\n", "1:4: error: this quote is never closed"},
        {"a: 'open\n", "this quote is never closed"},
        {"a: caf\xE9\n", "1:7: error: this file is not UTF-8 text"},
        {"a:\n\tb: 1", "2:1: error: this line is indented with a tab"},
        {"a:\n  b: 1\n  \tc: 2", "indented with a tab"},
        {"a:\u00A0x\nb: 1", "1:3: error: this is a no-break space"},
        {"a: &a [*a]", "refers to something that contains it"},
        {"a: *b", "an anchor that is not defined"},
        {bomb, "counting what its aliases repeat"},
        {std::string(5000, '['), "nested more than 64 deep"},
        {",", "this is not valid YAML"},
        {"a: Grim: the Elder", "this colon is out of place"},
        {"a: [1, 2\nb: 3", "is not closed"},
        {"a:\n    b: 1\n  c: 2", "does not line up"},
        {"a: \"C:\\dir\"", "a backslash has a special meaning"},
        {"a: !bang", "text that starts with ! needs quotes"},
        {"[a]: 1", "a key must be plain text"},
    };
    for (const auto& [text, message] : cases) CHECK_HAS(faults(text), message);
}

TEST_CASE("A value of the wrong sort names what was expected") {
    const auto whole = [](const Node& root) { root["a"].whole(0, 5000); };
    CHECK_HAS(faults("a: 1,000", whole), "write 1000 or 1.000");
    CHECK_HAS(faults("a: 1.000", whole), "write 1000 or 1");
    CHECK_HAS(faults("a: 1.5", whole), "expected a whole number");
    CHECK_HAS(faults("a: -1", whole), "expected at least 0");
    CHECK_HAS(faults("a: [1]", whole), "expected a number, not a list");
    CHECK_HAS(faults("a: maybe", [](const Node& root) { root["a"].flag(); }), "expected yes or no");
    CHECK_HAS(faults("a:\nb: 1", whole), "a.yaml:1:1: error: a number is missing here");
}

TEST_CASE("Any text survives being written as a scalar") {
    for (const std::string text : {"No", "007", "Grim: the Elder", "a, b", "[x]", "# no", "null", "~", "'q'", "\"q\"",
                                   " pad ", "two\nlines", "*star", "what?", "- dash", "é山", "%", "@a", "\\"}) {
        CHECK(parsed(fmt::format("a: {}", yaml_scalar(text)))["a"].text() == text);
        CHECK(parsed(fmt::format("{{a: {}, b: 1}}", yaml_scalar(text)))["a"].text() == text);
    }
}
