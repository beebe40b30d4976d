#include <cmath>

#include "support/pdf.hpp"

namespace muster {
namespace {

std::string printed(const Sandbox& sandbox, std::string_view markdown) {
    sandbox.write("notes.md", markdown);
    sandbox.ok("print notes.md --only booklet");
    return Pdf("output/notes-booklet.pdf").text();
}

std::string refused(const Sandbox& sandbox, std::string_view markdown) {
    sandbox.write("notes.md", markdown);
    auto messages = sandbox.fails("print notes.md");
    CHECK(sandbox.files_in("output").empty());
    return messages;
}

}  // namespace

TEST_CASE("markdown: every sort of block prints") {
    const Sandbox sandbox;
    const auto text = printed(sandbox, R"(
        Plain, **bold**, *italic*, `a--b` and [a link](https://example.org/map).

        3. Third
        4. Fourth
           - Inner

        > Quoted

        ---

        | Die | Says |
        | --: | ---- |
        | 6   | a \| b |

        ```
        keep "this"
        ```

        - [x] Done

        ::: sidebar A title
        Boxed<br>twice <!-- unseen --> over
        :::
        )");
    CHECK_HAS(text, "Plain, bold, italic, a--b and a link (https://example.org/map).");
    CHECK_HAS(text, "3. Third 4. Fourth – Inner Quoted Die Says 6 a | b keep \"this\" ☑ Done");
    CHECK_HAS(text, "A TITLE Boxed twice over");
}

TEST_CASE("markdown: quotes curl, but inches and a bare file's dollars stay") {
    const Sandbox sandbox;
    CHECK_HAS(printed(sandbox, "\"It's 6\" she said -- move 12\" &amp; pay $(ten) &#321;&#x41;&#x20AC; &bogus;\n"),
              "“It’s 6” she said – move 12\" & pay $(ten) ŁA€ &bogus;");
}

TEST_CASE("markdown: a footnote is not lost") {
    const Sandbox sandbox;
    CHECK_HAS(printed(sandbox, "Wolves[^1]\n\n[^1]: Hungry.\n"), "Wolves[^1] [^1]: Hungry.");
}

TEST_CASE("markdown: a tag stays text, with a warning") {
    const Sandbox sandbox;
    sandbox.write("notes.md", "Ask <name> first.\n");
    CHECK_HAS(sandbox.run("print notes.md").err, "notes.md:1:5: warning: HTML is not obeyed");
    CHECK_HAS(Pdf("output/notes-booklet.pdf").text(), "Ask <name> first.");
}

TEST_CASE("markdown: front matter and a lone top heading make the cover") {
    const Sandbox sandbox;
    sandbox.write("a.md", "---\ntitle: The Ford\nauthor: The club\n---\nText.\n");
    sandbox.write("b.md", "# The Mill\n\n## First\n\nText.\n");
    sandbox.ok("print a.md");
    CHECK(Pdf("output/the-ford-booklet.pdf").text(1) == "The Ford The club");
    const auto view = sandbox.data("b.md");
    CHECK(view["name"] == "The Mill");
    CHECK(view["outline"].list().at(0)["level"] == 1);
    sandbox.write("c.md", "---\ntitle: The Ford\nauther: x\n---\nText.\n");
    CHECK_HAS(sandbox.fails("check c.md"), "c.md:3:1: error");
}

TEST_CASE("markdown: faults are located") {
    const Sandbox sandbox;
    const auto [markdown, message] = GENERATE(table<std::string, std::string>({
        {"a|b\n-|-\n1|2|3\n", "3:1: error: this row has 3 cells, and the table has 2 columns"},
        {"Ölrika\r\n\r\n![A map](mpa.png)\r\n", "notes.md:3:10: error"},
        {"Text\n\n<!-- never\n\nclosed\n", "3:1: error: this comment is never closed"},
        {":: tabel loot\n", "1:4: error: unknown thing to place \"tabel\""},
        {":: table loot\n", "there is no table named \"loot\" to place here"},
        {":: table\n", "this does not say which table"},
        {":: page-break now\n", "\"page-break\" takes nothing after it"},
        {std::string(70, '>') + " deep\n", "nested more than 64 deep"},
        {" \n", "there is no text in this file"},
    }));
    CHECK_HAS(refused(sandbox, markdown), message);
}

TEST_CASE("markdown: boxes nest only so deep") {
    const Sandbox sandbox;
    std::string fences;
    for (int i = 0; i < 70; ++i) fences += "::: sidebar\n";
    CHECK_HAS(refused(sandbox, fences), "boxes are nested more than 64 deep");
}

TEST_CASE("markdown: a slip in marking a secret is an error, and nothing is written") {
    const Sandbox sandbox;
    const auto [markdown, message] = GENERATE(table<std::string, std::string>({
        {"::: secert\nHush\n:::\n", "did you mean \"secret\"?"},
        {"::: secret\nHush\n", "1:5: error: this \"secret\" box is never closed"},
        {"::: secret\nHush\n::\n", "a fence needs three colons"},
        {"::: secret\nHush\n:::\nStill hush\n:::\n", "5:1: error: this closes no box"},
        {"::: secret\nHush\n::: secret\nHush\n:::\n:::\n", "this secret starts inside another"},
        {"::: secret\n:::\nHush\n", "this secret is empty"},
        {"::: secret Hush :::\n", "never closed"},
        {"::: sidebar secret\nHush\n:::\n", "which is not secret"},
        {"Open ::: secret\nHush\n", "must start a line of its own"},
        {"> ::: secret\n> Hush\n> :::\n", "must start a line of its own"},
        {":: secret\nHush\n", "looks like the mark of a secret"},
        {":: secret plans\nHush\n", "unknown thing to place \"secret\""},
        {";;; secret plans\nHush\n;;;\n", "looks like the mark of a secret"},
        {"[secret]\nHush\n[/secret]\n", "looks like the mark of a secret"},
        {"<!-- secret -->\nHush\n", "looks like the mark of a secret"},
        {"Open <secret>Hush</secret>\n", "a tag cannot mark a secret"},
    }));
    CHECK_HAS(refused(sandbox, markdown), message);
}

TEST_CASE("markdown: a secret is found however it is typed, even in code that is never closed") {
    const Sandbox sandbox;
    const std::string opening = GENERATE(":::secret", "  :::: SECRET  ", "::: {.secret}", "```\n::: secret");
    sandbox.write("notes.md", "Open\n" + opening + "\nHush\n:::\n");
    sandbox.ok("print notes.md --only players-booklet --only gm-booklet");
    CHECK_LACKS(Pdf("output/notes-players-booklet.pdf").text(), "Hush");
    CHECK_HAS(Pdf("output/notes-gm-booklet.pdf").text(), "Hush");
}

TEST_CASE("markdown: any template can set a text, in its own styles") {
    const Sandbox sandbox;
    sandbox.write("sheet.yaml", R"(
        kind: sheet
        data: {notes: "## Head\n\nOne *two*"}
        template:
          styles: {paragraph: {case: upper}}
          body: {markdown: $(notes)}
        )");
    sandbox.ok("print sheet.yaml");
    CHECK(Pdf("output/sheet.pdf").text() == "Head ONE TWO");
}

TEST_CASE("markdown: dice, the numbers of a list, and a picture's name are taken as they were typed") {
    const Sandbox sandbox;
    sandbox.write("old map.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 1"/>)");
    const auto text = printed(sandbox,
                              "Roll 2*D6*10, `2*3`, *gain 3*.\n\n1. Miss\n3. Graze\n6. Kill\n\nThen\n\n"
                              "1. One\n1. Two\n\n![The fen](old map.svg)\n");
    CHECK_HAS(text, "Roll 2*D6*10, 2*3, gain 3. 1. Miss 3. Graze 6. Kill Then 1. One 2. Two The fen");
}

TEST_CASE("markdown: dice keep their stars in an indented list, and code shows just what was typed") {
    const Sandbox sandbox;
    const auto text =
        printed(sandbox, "- Loot\n    - 2*D6*10 gold\n\n> ```\n> 3*4 ![a](b c)\n> |-|-|\n> ```\n\n    5*6");
    CHECK_HAS(text, "2*D6*10 gold 3*4 ![a](b c) |-|-| 5*6");
}

TEST_CASE("markdown: the columns of a code block line up") {
    const Sandbox sandbox;
    printed(sandbox, "```\niiii A\nWWWW B\n```\n");
    const Pdf pdf("output/notes-booklet.pdf");
    CHECK(std::abs(pdf.word("A").box.x - pdf.word("B").box.x) < 0.05);
}

TEST_CASE("markdown: a comment that would print, or swallow what follows it, is refused") {
    const Sandbox sandbox;
    for (const auto* slip : {"Text <!-- lies\n\nmore --> text", "<!— lies —>", "%% lies %%"})
        CHECK_HAS(refused(sandbox, slip), "this looks like a comment, but it would be printed");
    CHECK_HAS(refused(sandbox, "<!-- lies ->\n\nPublic.\n\n<!-- more -->"), "this comment is never closed");
}

}  // namespace muster
