// Templates as users write them, measured in the PDF.
#include "base/format.hpp"
#include "support/pdf.hpp"

using namespace muster;

namespace {

/// A sheet with 50 pt margins, whose template holds these lines.
void write_sheet(const Sandbox& box, std::string_view lines, std::string_view data = "{}") {
    box.write("sheet.yaml", fmt::format("kind: sheet\ntemplate: own\ndata: {}\n", data));
    box.write("templates/own.yaml", lines);
    if (lines.find("page:") == std::string_view::npos)
        box.write("templates/own.yaml", "page: {margin: 50}\n" + box.read("templates/own.yaml"));
}

Pdf printed(const Sandbox& box, std::string_view lines, std::string_view data = "{}", std::string_view options = "") {
    write_sheet(box, lines, data);
    box.ok(fmt::format("print sheet.yaml {}", options));
    return Pdf("output/sheet.pdf");
}

std::string refused(const Sandbox& box, std::string_view lines) {
    write_sheet(box, lines);
    return box.fails("print sheet.yaml");
}

}  // namespace

TEST_CASE("A row divides its width among fixed, shared and fitted children") {
    const Sandbox box;
    const auto pdf = printed(box, R"(
        body:
          - row: [{text: A, width: 100}, {text: B, width: 1fr}, {text: C, width: 2fr}, {text: End, width: 42}]
            gap: 10
    )",
                             "{}", "--paper letter");
    CHECK(pdf.size() == Size{612, 792});
    CHECK(pdf.word("A").box.x == Approx(50).margin(0.01));
    CHECK(pdf.word("B").box.x == Approx(160).margin(0.01));
    CHECK(pdf.word("C").box.x == Approx(170 + 340.0 / 3).margin(0.01));
    CHECK(pdf.word("End").box.x == Approx(520).margin(0.01));
}

TEST_CASE("Text aligns, and a placed box stands against its parent's edges") {
    const Sandbox box;
    const auto pdf = printed(box, R"(
        body:
          - {text: Right, align: right}
          - {text: Middle, align: centre}
          - height: 200
            column: [{text: Corner, right: 10, bottom: 0}, {text: Pinned, left: 100, top: 50, anchor: centre}]
    )");
    CHECK(pdf.word("Right").box.right() == Approx(pdf.size().width - 50).margin(0.05));
    CHECK(pdf.word("Middle").box.x + pdf.word("Middle").box.width / 2 == Approx(pdf.size().width / 2).margin(0.05));
    CHECK(pdf.word("Corner").box.right() == Approx(pdf.size().width - 60).margin(0.05));
    CHECK(pdf.word("Pinned").box.x + pdf.word("Pinned").box.width / 2 == Approx(150).margin(0.05));
}

TEST_CASE("A long table breaks across pages, repeats its header and loses no row") {
    const Sandbox box;
    const auto pdf = printed(box, R"(
        page: {margin: 50, header: Running head, footer: Page $(page) of $(pages)}
        body:
          - table: {each: n in range(200), row: [row$(n), $(-n)]}
            columns: [1fr, 1fr]
            header: [Heading, Other]
            cell: cell
    )");
    REQUIRE(pdf.pages() == 5);
    CHECK(pdf.find("Heading").size() == 5);
    CHECK(pdf.find("Running").size() == 5);
    for (int n = 1; n <= 200; ++n) CHECK(pdf.find(fmt::format("row{}", n)).size() == 1);
    CHECK(pdf.find("\u2212200").size() == 1);
    CHECK_HAS(pdf.text(2), "Page 2 of 5");
}

TEST_CASE("A running head does not see the names of the loop in which its page fills up") {
    const Sandbox box;
    const auto pdf = printed(box, R"(
        page: {margin: 50, footer: Of $(name)}
        body: {each: name in range(100), text: $(name)}
    )");
    CHECK(pdf.find("sheet").size() == 2);
}

TEST_CASE("A row that is taller than a page is divided, and keeps every word") {
    const Sandbox box;
    const auto pdf = printed(box, R"x(
        body:
          - table: [[Short, "$(join((text('w', n) for n in range(900)), ' '))"]]
            columns: [1fr, 60]
            header: [Left, Right]
    )x");
    CHECK(pdf.pages() > 2);
    CHECK(pdf.words().size() == 901 + 2 * static_cast<std::size_t>(pdf.pages()));
}

TEST_CASE("A heading stays with what follows it") {
    const Sandbox box;
    const auto pdf = printed(box, R"(
        body:
          - {height: $(height - 40)}
          - {text: Heading, style: heading}
          - {text: "one\ntwo\nthree"}
    )");
    CHECK(pdf.word("Heading").page == 2);
}

TEST_CASE("A box of fixed size shrinks its text to a floor, and then names what did not fit") {
    const Sandbox box;
    const auto sized = [](int words) {
        return fmt::format(
            "body: {{text: \"$(join(('word' for n in range({})), ' '))\", width: 100, height: 40, size: 12, label: "
            "Ned}}",
            words);
    };
    const auto roomy = printed(box, sized(2)).word("word").box.height;
    const auto tight = printed(box, sized(16));
    CHECK(tight.find("word").size() == 16);
    CHECK(tight.word("word").box.height < roomy * 0.8);
    CHECK(tight.word("word").box.height >= roomy * 7 / 12 - 0.01);
    const auto before = box.read("output/sheet.pdf");
    CHECK_HAS(refused(box, sized(200)), "Ned: the content does not fit");
    CHECK(box.read("output/sheet.pdf") == before);
}

TEST_CASE("Parts, styles, conditions and a theme of one's own combine") {
    const Sandbox box;
    box.write("templates/theme.yaml", "colours: {accent: \"#0000ff\"}\n");
    const auto pdf = printed(box, R"(
        styles: {big: {size: 20}, bigger: {style: big, weight: bold}}
        formulas: {twice(n): 2 * n}
        parts: {line: {text: $(who)-$(twice(n))}}
        body:
          - {each: who in people by who, let: {n: 21}, use: line, style: bigger}
          - {when: count(people) > 5, text: Crowd, otherwise: Few}
          - {fill: accent, height: 20, left: 0, top: 300, width: 20}
    )",
                             "{people: [Zoe, Al]}");
    CHECK(pdf.text() == "Al-42 Zoe-42 Few");
    CHECK(pdf.raster().at({60, 360}) == Colour{0, 0, 255});
}

TEST_CASE("Users' text is never taken for markup or an expression") {
    const Sandbox box;
    const auto pdf = printed(box, "body: $(said)", R"({said: "<b>x</b> $(1+1) **y** &amp; :skull:"})");
    CHECK(pdf.text() == "<b>x</b> $(1+1) **y** &amp; :skull:");
}

TEST_CASE("Markup gives bold, italic and icons, and leaves the rest as typed") {
    const Sandbox box;
    const auto pdf = printed(box, "body: {markup: $(said)}",
                             R"({said: "# **bold** *it* 2*3*4 <i>[a](b) snake_case_name :skull: :nothing:"})");
    CHECK(pdf.text() == "# bold it 2*3*4 <i>[a](b) snake_case_name :nothing:");
    CHECK_HAS(pdf.source(), "SourceSans3-Bold");
    CHECK_HAS(pdf.source(), "SourceSans3-It");
}

TEST_CASE("Mono turns dark backgrounds pale and the text on them black") {
    const Sandbox box;
    const auto raster =
        printed(box, "body: {text: Banner, fill: navy, colour: white, height: 100, size: 60, weight: bold}", "{}",
                "--mono")
            .raster();
    const auto paper = raster.at({400, 140});
    CHECK(paper.lightness() > 0.85);
    CHECK(paper.red == paper.blue);
    CHECK(raster.at({58, 88}).lightness() < 0.1);
}

TEST_CASE("Contents list the page of each bookmark") {
    const Sandbox box;
    const auto pdf = printed(box, R"(
        body:
          - {each: entry in contents, text: $(entry.title) on $(entry.page)}
          - {each: "name in ['Alpha', 'Beta']", text: $(name), bookmark: $(name), break: page}
    )");
    CHECK(pdf.text(1) == "Alpha on 2 Beta on 3");
    CHECK_HAS(pdf.source(), "/Title (Beta)");
}

TEST_CASE("A slip in a template is named, with the nearest right word") {
    const Sandbox box;
    const auto [lines, message] = GENERATE(table<std::string, std::string>({
        {"body: {text: a, colur: red}", "did you mean \"colour\"?"},
        {"body: {text: a, colour: rde}", "\"rde\" is not a colour"},
        {"body:\n  fill: #a00\n", "put the value in quotes: \"#a00\""},
        {"body: {text: a, style: titel}", "did you mean \"title\"?"},
        {"body: {use: mastheed}", "did you mean \"masthead\"?"},
        {"body: {icon: scull}", "did you mean \"skull\"?"},
        {"body: $(nmae)", "did you mean \"name\"?"},
        {"body: {text: a, font: Volkorn}", "there is no font named \"Volkorn\""},
        {"body: {text: a, width: 3 furlongs}", "is not a length"},
        {"body: {text: a, width: 900in}", "is too long"},
        {"body: {text: a, size: 0}", "text must be from 1pt"},
        {"body: {text: a, gap: -1}", "a size cannot be negative"},
        {"body: {text: a, leading: 90}", "expected a number from"},
        {"body: {text: a, padding: 1 2 3 4 5}", "expected one to four lengths"},
        {"body: {text: a, row: [b]}", "of another kind already"},
        {"body: {text: [{row: [b]}]}", "only text, icons and images"},
        {"body: {text: [{path: M0 0L1 1}]}", "needs a view"},
        {"body: {path: L 0 0}", "it must start with M"},
        {"body: {path: M 0 0, view: 0}", "a view is one number"},
        {"body: {table: [[a, b, c]], columns: [1fr]}", "more cells than the table's 1 columns"},
        {"body: {table: [a], columns: [1fr]}", "a table holds only rows"},
        {"body: {table: [[a]], columns: [900]}", "this table is"},
        {"body: {row: [{width: 400}, {width: 400}]}", "this row is"},
        {"body: {width: 900}", "wider than the room for it"},
        {"body: {height: 2000}", "too tall for the page"},
        {"body: {row: [{width: 100%}, a]}", "no room across the page"},
        {"page: {margin: 400}\nbody: a", "the margins leave no room"},
        {"page: {size: [1, 1]}\nbody: a", "too small to print on"},
        {"body: {text: a, hyphenate: klingon}", "no hyphenation dictionary"},
        {"body: {image: ../../etc/passwd}", "outside the document's folder"},
        {"parts: {a: {use: a}}\nbody: {use: a}", "the part \"a\" is defined in terms of itself"},
        {"styles: {a: {style: a}}\nbody: a", "the style \"a\" is defined in terms of itself"},
        {"styles: {a: {style: $('a')}}\nbody: {style: a}", "this style is defined in terms of itself"},
        {"colours: {a: a}\nbody: {fill: a}", "the colour \"a\" is defined in terms of itself"},
        {"uses: nowhere\nbody: a", "there is no template named \"nowhere\""},
        {"format: 2\nbody: a", "this is format 2"},
        {"body: {each: n in range(6000), break: page, height: 1}", "longer than the limit of 5000 pages"},
    }));
    CHECK_HAS(refused(box, lines), message);
    CHECK(box.files_in("output").empty());
}

TEST_CASE("What a page cannot show is refused") {
    const Sandbox box;
    CHECK_HAS(refused(box, "body: [{text: $(pages)}]"), "is known only in a header, a footer or a background");
}
