// The expression language, and dice.
#include "data/yaml/yaml.hpp"
#include "expr/dice.hpp"
#include "expr/scope.hpp"
#include "support/sandbox.hpp"

using namespace muster;

namespace {

/// The value as text, or the message of its fault.
std::string worked_out(const std::string& text, bool interpolated = false) {
    Diagnostics diagnostics;
    const auto root = parse_yaml(make_source("world.yaml", R"(
values:
  band: [{name: Ned, wage: 19}, {name: abe, wage: 26}, {name: Cy, wage: 19}]
  Wages: {Goblin: {raw: 19}}
  odds: {1-2: low, 3+: high}
formulas:
  double(n): 2 * n
  total: sum(f.wage for f in band)
  leak: f
  loop: loop + 1
)"),
                                 diagnostics);
    const auto values = to_value(root["values"]);
    Formulas formulas;
    for (const auto& entry : root["formulas"].entries()) formulas.push_back(Formula::parse(entry));
    Scope scope;
    scope.values = &values.map();
    scope.formulas = &formulas;
    try {
        const auto node = Node::scalar(text, {make_source("e", text), 0, text.size()});
        return interpolated ? Expression::interpolated(node).typeset(scope) : Expression(node).text(scope);
    } catch (const Fault& fault) {
        return render(fault.diagnostic);
    }
}

}  // namespace

TEST_CASE("Expressions work out as the reference says") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1 + 2 * 3 - -4", "11"},
        {"ceil(30 * 0.1)", "3"},
        {"[floor(7 / 2), round(7 / 2), round(2 / 3, 2), -7 mod 3, abs(-2), 1in]", "3, 4, 0.67, 2, 2, 72"},
        {"1 < 2 and not 2 <= 1 or 1 / 0", "yes"},
        {"if total > 100 then 'rich' else if total > 60 then 'fair' else 'poor'", "fair"},
        {"wages['GOBLIN'].Raw + double(2) + '3'", "26"},
        {"['raw' == 'Raw', 'x' not in ['y'], 'goblin' in wages, 'ob' in 'goblin', 2 != '2']", "yes, yes, yes, yes, no"},
        {"wages.orc.raw otherwise band[9] otherwise 5", "5"},
        {"f.name for f in band where f.wage < 20", "Ned, Cy"},
        {"[f.name for f in band by [-f.wage, f.name]]", "abe, Cy, Ned"},
        {"[min(3, 1), max(f.wage for f in band), count(band), count('Hârn'), band[1].name, position(['a', 'b'], 'b')]",
         "1, 26, 3, 4, Ned, 2"},
        {"sentence(sort(['b', 'C', 'a']), 'or')", "a, b or C"},
        {"join((text(t.count, '×', t.item) for t in tally(f.wage for f in band)), ' ')", "2×19 1×26"},
        {"[take(range(5), 2), drop(range(10, 0, -5), 1), last(chunks(range(5), 2)), reverse(unique([1, 1, 2])), "
         "flatten([[7], 8])]",
         "1, 2, 5, 0, 5, 2, 1, 7, 8"},
        {"[any([0, 1]), all([0, 1]), first([]) == nothing, number('x') == nothing]", "yes, no, yes, yes"},
        {"[band(odds, 2), band(odds, 70), keys({a = 1} + {b = 2}), values({a = 1} + {a = 2})]", "low, high, a, b, 2"},
        {"[upper('é'), capital('ölrika'), letters('Łukasz', 2), replace('a-b', '-', '+'), signed(-2), plural(1, "
         "'wound'), plural(2, 'man', 'men')]",
         "É, Ölrika, Łu, a+b, −2, 1 wound, 2 men"},
        {"[sqrt(9), sin(30), cos(180), length('2cm') > 56, split('a; b', ';'), first(odds('D4')).percent]",
         "3, 0.5, -1, yes, a, b, 25"},
    };
    for (const auto& [text, value] : cases) CHECK(worked_out(text) == value);
    CHECK(worked_out("$(1 - 3) for $(')') and $$(this)", true) == "−2 for ) and $(this)");
}

TEST_CASE("A fault in an expression points at its word") {
    CHECK(worked_out("1 + band[1].wgae") ==
          "e:1:13: error: unknown field \"wgae\"\n    1 | 1 + band[1].wgae\n      |             ^^^^\n  hint: did you "
          "mean \"wage\"?\n");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"totl", "did you mean \"total\"?"},
        {"cuont(band)", "did you mean \"count\"?"},
        {"[leak for f in band]", "unknown name \"f\""},
        {"loop", "defined in terms of itself"},
        {"double(1, 2)", "double takes 1 values, not 2"},
        {"floor()", "takes at least 1"},
        {"1 = 2", "compare with =="},
        {"(1 + ", "ends where a value should follow"},
        {"'open", "never closed"},
        {"2D6", "dice are rolled by a step"},
        {"1 / 0", "division by zero"},
        {"'a' + 1", "expected a number, not the text \"a\""},
        {"'1,000' + 1", "a comma could mark thousands"},
        {"band[4]", "a list of 3 has no item 4"},
        {"band[1.5]", "say how to round it"},
        {"total.x", "the number 64 has no field"},
        {"band[1]", "expected some text"},
        {"sum(1)", "expected a list"},
        {"keys(1)", "expected named values"},
        {"band(odds, 0)", "no entry for 0"},
        {"chunks(band, 0)", "at least one item"},
        {"sqrt(-1)", "no square root"},
        {"999999999999999 * 9", "too large"},
        {"range(99999999)", "larger than the limit"},
        {"sum(sum(a * b for b in range(9999)) for a in range(9999))", "more than the limit of 20000000 steps"},
        {std::string(100, '(') + "1", "nested or chained more than 64 deep"},
    };
    for (const auto& [text, message] : cases) CHECK_HAS(worked_out(text), message);
}

TEST_CASE("Text splits at the whole separator, and numbers round to tens") {
    CHECK(worked_out("join(split('a and b and dan', ' and '), '|')") == "a|b|dan");
    CHECK(worked_out("round(1250, -2)") == "1300");
}

TEST_CASE("Work inside a function counts against the limit") {
    for (const auto* text : {"unique(range(100000))", "sum(count(odds('30D6')) for n in range(100000))"})
        CHECK_HAS(worked_out(text), "limit");
}

TEST_CASE("Dice have exact odds") {
    const auto chance = [](const char* dice, std::int64_t result) {
        const auto odds = Dice::parse(dice).odds();
        return odds.fraction(odds.ways.at(result));
    };
    CHECK(chance("2d6", 7) == "1/6");
    CHECK(chance("3D6 - 3", 0) == "1/216");
    CHECK(chance("D66", 35) == "1/36");
    CHECK(chance("D6x10+5", 65) == "1/6");
    CHECK(chance("2D10>=8", 1) == "21/50");
    CHECK(chance("D4-D4", 0) == "1/4");
    CHECK(Dice::parse("D66").odds().ways.size() == 36);
    for (const auto* text : {"", "D", "D0", "2D6+", "D6>=", "dog", "2D6 3"}) CHECK(!Dice::try_parse(text));
}

TEST_CASE("Rolled dice follow their odds") {
    const auto dice = Dice::parse(GENERATE("2D6", "D66", "5D10>=8"));
    Random random(1);
    std::map<std::int64_t, int> seen;
    for (int i = 0; i < 20000; ++i) ++seen[dice.roll(random)];
    CHECK(seen.size() == dice.odds().ways.size());
    for (const auto& [value, chance] : dice.odds().chances())
        CHECK(seen[value] / 20000.0 == Approx(chance).margin(0.01));
}
