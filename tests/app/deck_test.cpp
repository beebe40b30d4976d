// From a list to cards: the default card, templates, and printing part of a deck.
#include "support/deck.hpp"

#include "base/format.hpp"
#include "base/random.hpp"

namespace muster {
namespace {

std::string words(int count) {
    std::string text = "First";
    for (int i = 1; i < count; ++i) text += " march";
    return text;
}

}  // namespace

TEST_CASE("a bare list prints with every column, and repeats a card by its quantity") {
    const DeckBox box;
    box.write("cards.csv",
              "\uFEFFqty,Title,Description,HP,Home Port,width\n3,Ambush,Draw **two** cards.,-7,Gravesend on the "
              "marsh,wide\n0,Unused,,,,\n,Łukasz,,,,\n");
    CHECK(box.ok("print cards.csv") == "output/cards.pdf\n");
    const Pdf pdf("output/cards.pdf");
    CHECK(pdf.find("Ambush").size() == 3);
    CHECK(pdf.find("Łukasz").size() == 1);
    CHECK(pdf.find("Unused").empty());
    for (const auto* shown : {"Draw two cards.", "−7 HP", "Gravesend on the marsh", "wide WIDTH"})
        CHECK_HAS(pdf.text(), shown);
    CHECK_LACKS(pdf.text(), "QTY");
    CHECK(pdf.word("Ambush").box.height > pdf.word("Gravesend").box.height);
    CHECK(shell("pdfimages -list output/cards.pdf | wc -l").out == "2\n");
}

TEST_CASE("the default card suits any preset, and columns in any language") {
    const DeckBox box;
    for (const auto* size : {"mini", "tarot", "square", "index", "business", "slide", "counter-medium"}) {
        box.deck(fmt::format("card: {}\nback: cards/back", size), "Nom,Force\nPiquiers,4\n");
        for (const auto* ink : {"", "--mono"}) {
            const auto pdf = box.print(ink);
            CHECK(pdf.word("Piquiers").box.y < pdf.word("4").box.y);
        }
    }
}

TEST_CASE("a body is left alone, shrunk, or reported by its card's name and row") {
    const DeckBox box;
    const auto* front = "template: {size: 12, min-size: 6, body: [{text: $(text), height: 100%}]}";
    box.deck(front, fmt::format("name,text\nShort,{}\nLong,{}\n", words(10), words(120)));
    const auto firsts = box.print().find("First");
    REQUIRE(firsts.size() == 2);
    const bool short_first = firsts[0].box.x < firsts[1].box.x;
    CHECK(firsts[short_first ? 1 : 0].box.height < firsts[short_first ? 0 : 1].box.height * 0.95);
    CHECK(box.print().find("march").size() == 9 + 119);

    for (const auto* settings : {front, ""}) {
        box.deck(settings, fmt::format("name,text\nEpic,{0}\nFine,{1}\nSaga,{0}\n", words(900), words(120)));
        const auto errors = box.fails("print deck.yaml -o other");
        CHECK_HAS(errors, "cards.csv:2:1: error: card \"Epic\": the content does not fit");
        CHECK_HAS(errors, "cards.csv:4:1: error: card \"Saga\"");
        CHECK_LACKS(errors, "Fine");
        CHECK(box.files_in("other").empty());
    }
}

TEST_CASE("fourteen short lines shrink into a five-line box, and so does a word of 60 letters") {
    const DeckBox box;
    std::string lines = "top";
    for (int i = 0; i < 12; ++i) lines += "\nline";
    const std::string word(60, 'i');
    box.deck("template: {size: 20, min-size: 5, leading: 1.2, body: [{text: $(text), height: 120}]}",
             fmt::format("text\n\"{}\nbottom\"\n{}\n", lines, word));
    const auto pdf = box.print();
    CHECK(middle_of(pdf.word("bottom")).y - middle_of(pdf.word("top")).y < 120);
    CHECK(pdf.word(word).box.width <= 180.1);
}

TEST_CASE("an inline icon keeps to the baseline wherever it stands, and shrinks with the text") {
    const DeckBox box;
    const auto icon_in = [&](const std::string& text, const char* settings) {
        box.deck(fmt::format("layout: single\ntemplate: {{icons: {{block: {{view: 1, path: M0 0H1V1H0Z, colour: "
                             "black}}}}, body: [{{markup: $(text), size: 20, colour: white, lines: 1, {}}}]}}",
                             settings),
                 "text\n" + text + "\n");
        return box.print().raster(1, 288).ink();
    };
    const auto alone = icon_in(":block:", "align: left");
    CHECK_NEAR(alone.height, 20, 0.5);
    CHECK_NEAR(icon_in("Gain :block:", "align: left").y, alone.y, 0.3);
    CHECK_NEAR(icon_in(":block: gained", "align: right").y, alone.y, 0.3);
    CHECK(icon_in("A line that is too long for its card :block:", "align: left").height < 14);
}

TEST_CASE("a column chooses the template, and a cell gives a colour") {
    const DeckBox box;
    box.write("templates/unit.yaml", "fill: $(shade)\nbody: ['unit $(card.name) $(serial) of $(deck.count)']");
    box.deck("template: $(face)\nlayout: single", "name,face,shade\nPikes,Unit,#ff0000\nPlain,,\n");
    const auto pdf = box.print();
    CHECK(pdf.text(1) == "unit Pikes 1 of 2");
    CHECK(pdf.raster().at({90, 200}) == Colour{255, 0, 0});
    CHECK(pdf.text(2) == "Plain");
}

TEST_CASE("a slip in a template is reported once, in the template") {
    const DeckBox box;
    box.deck("template: {body: [$(nmae)]}", numbered_cards(30));
    const auto errors = box.fails("print deck.yaml");
    CHECK_HAS(errors, "deck.yaml:3:");
    CHECK_HAS(errors, "did you mean \"name\"?");
    CHECK(errors.find("error") == errors.rfind("error"));
}

TEST_CASE("two cards picked from forty give one sheet, with the right backs") {
    const DeckBox box;
    box.deck("template: {body: [$(name)]}\nback: {body: [$(behind)]}\nruler: no", numbered_cards(40));
    const auto pdf = box.print("--card f31 --card F7");
    CHECK(box.files_in("output") == Strings{"deck-chosen.pdf"});
    CHECK(pdf.pages() == 2);
    CHECK(pdf.text() == "F7 F31 B7 B31");
    CHECK(box.print("--card 2-4").text(1) == "F2 F3 F4");
    CHECK_HAS(box.fails("print deck.yaml --card G7"), "there is no card \"G7\" in deck");
    CHECK_HAS(box.fails("print deck.yaml --card 41"), "they are numbered from 1 to 40");
}

TEST_CASE("--changed prints only new cards, altered cards and extra copies") {
    const DeckBox box;
    box.deck("template: {body: [$(name) $(text)]}\nruler: no", "name,text,qty\nA,one,1\nB,two,2\nC,three,1\n");
    box.print();
    CHECK(box.ok("print deck.yaml --changed").empty());
    box.write("cards.csv", "name,text,qty\nNew,zero,1\nA,one,1\nB,two,3\nC,altered,1\n");
    CHECK(box.print("--changed").text() == "New zero B two C altered");
    CHECK(Pdf("output/deck.pdf").text() == "A one B two B two C three");
    box.print("--card A");
    CHECK(box.ok("print deck.yaml --changed").empty());

    // The same change is printed again if the whole deck was printed without it in between.
    for (int time = 0; time < 2; ++time) {
        box.write("cards.csv", "name,text\nA,one\n");
        box.print();
        box.write("cards.csv", "name,text\nA,other\n");
        CHECK(box.print("--changed").text() == "A other");
    }
}

TEST_CASE("cards that differ only in their font are told apart, though its figures are as wide in either weight") {
    const DeckBox box;
    std::filesystem::copy(source_folder() / "tests/bench/fonts/noto-sans", "fonts");
    box.deck("ruler: no\ntemplate: {body: []}\nback: {font: Noto Sans, weight: $(weight), body: [\"1\"]}",
             "name,weight\nA,regular\nB,bold\n");
    const auto fonts = box.print().source();
    CHECK_HAS(fonts, "NotoSans-Regular");
    CHECK_HAS(fonts, "NotoSans-Bold");
    box.replace("cards.csv", "bold", "regular");
    CHECK_HAS(box.ok("print deck.yaml --changed"), "deck-changed.pdf");
}

TEST_CASE("what cards have in common is stored once, and each still has its own colour and text") {
    const DeckBox box;
    const std::array<std::string, 3> suits{"#ff0000", "#00ff00", "#0000ff"};
    std::string list = "name,suit\n";
    Random random(7);
    std::vector<Colour> dealt;
    for (int i = 0; i < 90; ++i) {
        const auto& suit = suits.at(random.die(3) - 1);
        dealt.push_back(*Colour::parse(suit));
        list += fmt::format("C{},{}\n", i, suit);
    }
    box.deck(
        "template:\n  body:\n  - {each: i in range(6), left: $(20 * i), top: 200, width: 9, height: 9, fill: black}\n"
        "  - {left: 10, top: 10, width: 160, height: 60, fill: $(suit)}\n"
        "  - {left: 140, top: 12, width: 9, height: 9, fill: white}\n"
        "  - {text: $(name), left: 20, top: 20}",
        list);
    const auto pdf = box.print();
    Raster page;
    for (int i = 0; i < std::ssize(dealt); ++i) {
        const auto name = pdf.word(fmt::format("C{}", i));
        if (i % 9 == 0) page = pdf.raster(name.page);
        CHECK(page.at(name.box.origin() + Point{60, 20}) == dealt.at(i));
    }
    CHECK(shell("grep -ac '/Subtype /Form' output/deck.pdf").out == "4\n");
}

TEST_CASE("a rule pack prints cards, with settings that follow the paper's view") {
    const DeckBox box;
    box.copy_example("gorbage");
    std::filesystem::create_directories("gorbage/rules");
    std::filesystem::copy(source_folder() / "content/rules/dresda", "gorbage/rules/dresda",
                          std::filesystem::copy_options::recursive);
    box.replace("gorbage/rules/dresda/pack.yaml", "papers:\n", R"yaml(papers:
  - name: badges
    cards: "[{word = 'Hail', times = 2}]"
    template: {body: [$(word) $(card.times) $(name)]}
    deck: {card: "$([text(count(units), 'in'), '1in'])", layout: single, quantity: times, bleed: "$('')"}
)yaml");
    const Pdf pdf(Path(trim(box.ok("print gorbage --only badges"))));
    CHECK(pdf.pages() == 2);
    CHECK(pdf.size() == Size{144, 72});
    CHECK(pdf.text(1) == "Hail 2 " + box.data("gorbage")["name"].text());
    box.replace("gorbage/rules/dresda/pack.yaml", "layout: single", "layuot: single");
    CHECK_HAS(box.fails("print gorbage"), "unknown key \"layuot\" in a deck");
}

TEST_CASE("the quantity column is found by its name, or named") {
    const DeckBox box;
    box.deck("quantity: Duplication", "Duplication,name,count\n,A,x\n2.0,B,y\n");
    CHECK(box.print().find("B").size() == 2);
    box.deck("quantity: none", "name,count\nA,7\n");
    CHECK(box.print().find("A").size() == 1);
    for (const auto& [list, message] : {
             std::pair{"name,qty\nA,\"1,000\"\n", "cards.csv:2:3: error: \"1,000\" is not a number of copies"},
             {"name,qty\nA,1.000\n", "\"1.000\" is not a number of copies"},
             {"name,qty\nA,-1\n", "\"-1\" is not a number of copies"},
             {"name,qty\nA,20001\n", "more than the limit of 20000 cards"},
             {"name,qty,copies\nA,1,2\n", "the columns qty and copies could each be the number of copies"},
             {"name,qty\n", "there are no cards in this list"},
         }) {
        box.deck("", list);
        CHECK_HAS(box.fails("print deck.yaml"), message);
    }
    box.deck("quantity: nmber", "name,number\nA,1\n");
    CHECK_HAS(box.fails("print deck.yaml"), "did you mean \"number\"?");
}

TEST_CASE("rows of totals or units are pointed out") {
    const DeckBox box;
    box.deck("", "name,range\n,in\nBow,24\nSling,12\nTotal,36\n");
    const auto messages = box.run("print deck.yaml").err;
    CHECK_HAS(messages, "cards.csv:2:2: warning: this looks like a row of units");
    CHECK_HAS(messages, "cards.csv:5:1: warning: this looks like a row of totals");
}

TEST_CASE("cards can be written in YAML, and need not all have every key") {
    const DeckBox box;
    box.write("deck.yaml", "kind: deck\ndata: [{Name: No, Cost: 007}, {name: Ambush, qty: 2}]");
    CHECK(box.data()["cards"].list().at(0) == Value(Map{{"name", "No"}, {"cost", "007"}, {"qty", ""}}));
    CHECK_HAS(box.ok("data ."), "\"qty\": \"2\"");
    box.write("again.yaml", "cards: [{name: Other}]");
    CHECK_HAS(box.print("--data again.yaml").text(), "Other");
    for (const auto& [data, message] : {std::pair{"data: {name: A}", "a deck's data is a list of cards"},
                                        {"data: [A]", "a card is written as \"key: value\" pairs"},
                                        {"", "a deck needs \"data\""}}) {
        box.write("deck.yaml", fmt::format("kind: deck\n{}", data));
        CHECK_HAS(box.fails("check deck.yaml"), message);
    }
}

TEST_CASE("the starter and the example print without a message") {
    const DeckBox box;
    box.ok("new deck mine");
    box.copy_example("saltmarsh-run");
    CHECK(box.run("print . --paper letter").err.empty());
    CHECK(Pdf("output/mine.pdf").find("Outriders").size() == 2);
    CHECK_LACKS(Pdf("output/the-saltmarsh-run.pdf").text(), ":");
    box.replace("mine/deck.yaml", "# template:", "template:");
    CHECK(box.run("print mine").err.empty());
    CHECK_LACKS(Pdf("output/mine.pdf").text(), ":");
}

TEST_CASE("--watch prints again on every save, and survives a bad edit") {
    const DeckBox box;
    box.deck("", "name\nBefore\n");
    box.write("watch.sh", R"sh(
        "$1" print . --watch -o . 2> messages > written &
        watcher=$!
        await() { for _ in $(seq 600); do [ "$(grep -c Ctrl-C messages)" -ge "$1" ] && return; sleep 0.05; done; }
        await 1
        printf 'name\n"Broken\n' > cards.csv
        await 2
        printf 'name\nAfter\n' > .saving && mv .saving cards.csv
        await 3
        mkdir -p templates/cards && echo 'body: ["Own $(name)"]' > templates/cards/default.yaml
        await 4
        kill $watcher
    )sh");
    shell(fmt::format("touch messages; sh watch.sh '{}'", MUSTER_PROGRAM));
    CHECK_HAS(box.read("messages"), "cards.csv:2:1: error");
    CHECK(split(box.read("written"), "\n").size() == 3);
    CHECK_HAS(Pdf("deck.pdf").text(), "Own After");
    CHECK_HAS(box.fails("print nowhere --watch"), "cannot read it");
}

TEST_CASE("dice keep their stars, a slip among colours is pointed out, and a bleed needs its unit") {
    const DeckBox box;
    box.deck("", "name,text,colour\nA,Roll 2*D6*10.,red\nB,,teal\nC,,blu\n");
    CHECK_HAS(box.run("print deck.yaml").err, "cards.csv:4:4: warning: \"blu\" is not a colour");
    CHECK_HAS(Pdf("output/deck.pdf").text(), "Roll 2*D6*10.");
    box.deck("bleed: 3", "name\nA\n");
    CHECK_HAS(box.fails("print deck.yaml"), "write 3mm, or 3pt");
}

}  // namespace muster
