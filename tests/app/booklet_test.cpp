#include <cmath>
#include <map>
#include <set>

#include "support/pdf.hpp"

namespace muster {
namespace {

const auto numbered = [](const std::string& start, int number) { return start + std::to_string(number); };

/// Each page holds one word: P1, P2 and so on.
void write_pages(const Sandbox& sandbox, int count) {
    std::string markdown;
    for (int page = 1; page <= count; ++page)
        markdown += numbered("P", page) + (page < count ? "\n\n:: page-break\n\n" : "\n");
    sandbox.write("book.md", markdown);
}

std::string words(const std::string& start, int first, int last) {
    std::string text;
    for (int i = first; i <= last; ++i) text += numbered(start, i) + " ";
    return text;
}

}  // namespace

TEST_CASE("booklet: 5,000 words and a long table flow, each word once, and the header repeats") {
    const Sandbox sandbox;
    std::string markdown = "---\ncolumns: " + std::string(GENERATE("1", "2")) + "\n---\n";
    for (int i = 0; i < 50; ++i) markdown += (i % 5 == 4 ? "- " : "") + words("w", 100 * i + 1, 100 * i + 100) + "\n\n";
    markdown += "| Roll | Found |\n| - | - |\n";
    for (int i = 1; i <= 150; ++i) markdown += numbered("| r", i) + " | gold |\n";
    sandbox.write("book.md", markdown);
    sandbox.ok("print book.md --only booklet");
    const Pdf pdf("output/book-booklet.pdf");
    std::map<std::string, int> counts;
    std::set<int> with_rows, with_header;
    for (const auto& word : pdf.words()) {
        ++counts[word.text];
        if (word.text == "gold") with_rows.insert(word.page);
        if (word.text == "Found") with_header.insert(word.page);
    }
    int once = 0;
    for (int i = 1; i <= 5000; ++i) once += counts[numbered("w", i)] == 1 ? 1 : 0;
    for (int i = 1; i <= 150; ++i) once += counts[numbered("r", i)] == 1 ? 1 : 0;
    CHECK(once == 5150);
    CHECK(with_rows.size() > 1);
    CHECK(with_header == with_rows);
}

TEST_CASE("booklet: accented names survive every style, and a missing glyph is reported where it is") {
    const Sandbox sandbox;
    const std::string names = "Ölrika Hârn Łukasz Dvořák";
    sandbox.write("book.md",
                  replace_all("---\ncontents: no\n---\nX\n\n# X\n\n## X\n\n### X\n\n*X*\n\n**X**\n\n***X***\n\n`X`\n\n"
                              "> X\n\n- X\n\n|X|\n|-|\n|X|\n\n::: read-aloud\nX\n:::\n::: sidebar\n*X*\n:::\n",
                              "X", names));
    sandbox.ok("print book.md");
    const Pdf pdf("output/book-booklet.pdf");
    for (const auto name : split(names, " ")) CHECK(pdf.find(name).size() == 14);
    sandbox.write("book.md", "Fine\n\nNot \U0010FFFD fine\n");
    CHECK_HAS(sandbox.run("check book.md").err, "book.md:3:1: warning: no font has the character U+10FFFD");
}

TEST_CASE("booklet: six pages pad to eight, on sides 8|1, 2|7, 6|3 and 4|5") {
    const Sandbox sandbox;
    const auto [paper, sheet, leaf] = GENERATE(table<std::string, Size, Points>(
        {{"a4", {millimetres(297), millimetres(210)}, millimetres(148)}, {"letter", {792, 612}, 396}}));
    write_pages(sandbox, 6);
    sandbox.ok("print book.md --paper " + paper);
    sandbox.ok("print book.md --flip long-edge -o turned --paper " + paper);
    const Pdf reading("output/book-booklet.pdf"), imposed("output/book-booklet-imposed.pdf"),
        turned("turned/book-booklet-imposed.pdf");
    CHECK(reading.pages() == 6);
    CHECK(reading.size().width == Approx(leaf).margin(0.01));
    REQUIRE(imposed.pages() == 4);
    CHECK(imposed.size().width == Approx(sheet.width).margin(0.01));
    for (const auto& [page, side, is_left] : std::vector<std::tuple<int, int, bool>>{
             {1, 1, false}, {2, 2, true}, {6, 3, true}, {3, 3, false}, {4, 4, true}, {5, 4, false}}) {
        CAPTURE(page);
        const auto upright = imposed.word(numbered("P", page)), other = turned.word(numbered("P", page));
        CHECK(upright.page == side);
        CHECK((upright.box.x < sheet.width / 2) == is_left);
        const bool is_back = side % 2 == 0;
        CHECK(other.box.x == Approx(is_back ? sheet.width - upright.box.right() : upright.box.x).margin(0.05));
        CHECK(other.box.y == Approx(is_back ? sheet.height - upright.box.bottom() : upright.box.y).margin(0.05));
    }
    CHECK_HAS(imposed.source(), "/DuplexFlipShortEdge");
    CHECK_HAS(turned.source(), "/DuplexFlipLongEdge");
}

TEST_CASE("booklet: a break starts a page at its top, two leave a blank one, and a last one adds none") {
    const Sandbox sandbox;
    sandbox.write("book.md", "## One\n:: page-break\n## Two\n:: page-break\n:: page-break\nThree\n:: page-break\n");
    sandbox.ok("print book.md --only booklet");
    const Pdf pdf("output/book-booklet.pdf");
    CHECK(pdf.word("Two").box.y == Approx(pdf.word("One").box.y));
    CHECK(pdf.word("Three").page == 4);
    CHECK(pdf.pages() == 4);
}

TEST_CASE("booklet: of 32 pages with 0.1 mm of creep, the innermost shift 0.7 mm towards the spine") {
    const Sandbox sandbox;
    write_pages(sandbox, 32);
    sandbox.ok("print book.md");
    sandbox.ok("print book.md --creep 0.1mm -o crept");
    const Pdf plain("output/book-booklet-imposed.pdf"), crept("crept/book-booklet-imposed.pdf");
    for (const auto& [page, shift] :
         std::map<int, double>{{1, 0}, {2, 0}, {32, 0}, {3, -0.1}, {15, -0.7}, {16, 0.7}, {17, -0.7}, {18, 0.7}}) {
        const auto word = numbered("P", page);
        CHECK((crept.word(word).box.x - plain.word(word).box.x) / millimetres(1) == Approx(shift).margin(0.005));
    }
    CHECK_HAS(sandbox.fails("print book.md --creep 5mm"), "creep is from 0mm to 2mm a sheet");
    CHECK_HAS(sandbox.fails("print book.md --creep 0.1"), "0.1mm suits ordinary paper");
    CHECK_HAS(sandbox.fails("print book.md --flip over"), "unknown way to flip");
}

TEST_CASE("booklet: contents, bookmarks and running heads agree, and no heading is stranded") {
    const Sandbox sandbox;
    std::string markdown = "# The Book\n\n";
    constexpr int chapters = 45;
    for (int i = 1; i <= chapters; ++i)
        markdown += numbered("## Part", i) + "\n\n" + words(numbered("c", i) + "w", 1, 30 + 7 * (i % 9)) + "\n\n";
    sandbox.write("book.md", markdown);
    sandbox.ok("print book.md --only booklet");
    const Pdf pdf("output/the-book-booklet.pdf");
    const auto contents = pdf.text(2) + " " + pdf.text(3) + " ", source = pdf.source();
    REQUIRE(pdf.word(numbered("Part", chapters)).page == 3);
    for (int i = 1; i <= chapters; ++i) {
        const auto title = numbered("Part", i), start = numbered("c", i) + "w";
        const int page = pdf.find(title).back().page;
        CHECK_HAS(contents, numbered(title + " ", page) + " ");
        CHECK_HAS(source, "(" + title + ")");
        // Two lines stay with the heading, and two end the paragraph.
        std::map<int, std::set<long>> lines;
        for (const auto& word : pdf.words()) {
            if (word.text.starts_with(start)) lines[word.page].insert(std::lround(word.box.y));
        }
        CHECK(lines.begin()->first == page);
        CHECK(std::min(lines.begin()->second.size(), lines.rbegin()->second.size()) >= 2);
    }
    CHECK(pdf.text(4).starts_with("THE BOOK"));
    CHECK(pdf.text(5).starts_with("PART"));
}

TEST_CASE("booklet: text is justified and hyphenated, and the last columns are balanced") {
    const Sandbox sandbox;
    std::string markdown = "---\ncolumns: 2\n---\n";
    for (int i = 0; i < 12; ++i) markdown += "Extraordinary circumstances necessitate the reconnaissance. ";
    sandbox.write("book.md", markdown);
    sandbox.ok("print book.md --only booklet");
    const Pdf pdf("output/book-booklet.pdf");
    std::map<long, Points> left, right;
    bool hyphenated = false;
    for (const auto& word : pdf.words()) {
        if (word.box.y < millimetres(16) || word.box.y > millimetres(190)) continue;
        auto& end = (word.box.x < pdf.size().width / 2 ? left : right)[std::lround(word.box.y)];
        end = std::max(end, word.box.right());
        hyphenated = hyphenated || word.text.ends_with('-');
    }
    CHECK(hyphenated);
    CHECK(left.size() - right.size() <= 1);
    for (const auto& line : left) CHECK(line.second == Approx(millimetres(71.5)).margin(0.5));
}

TEST_CASE("booklet: a document with its own template prints only the papers that it names") {
    const Sandbox sandbox;
    sandbox.write("own.yaml", R"(
        kind: scenario
        name: Own
        papers: [booklet]
        template: {page: {size: a4}, body: {markdown: $(prose), columns: [50, 200]}}
        )");
    sandbox.write("text.md", "a|b\n-|-\nOne|Two\n");
    sandbox.ok("print own.yaml --data text.md");
    CHECK(sandbox.files_in("output") == Strings{"own-booklet.pdf"});
    const Pdf pdf("output/own-booklet.pdf");
    CHECK(pdf.word("Two").box.x - pdf.word("One").box.x == Approx(50).margin(0.01));
    sandbox.replace("own.yaml", "[booklet]", "[booklet-imposed]");
    CHECK_HAS(sandbox.fails("print own.yaml --data text.md"), "a page of 210 × 297 mm does not fit on half a sheet");
    sandbox.replace("own.yaml", "[booklet-imposed]", "[boklet]");
    CHECK_HAS(sandbox.fails("print own.yaml --data text.md"), "own.yaml:3:10: error: unknown paper \"boklet\"");
}

TEST_CASE("booklet: a picture has its caption, and a tall one shrinks to the page") {
    const Sandbox sandbox;
    sandbox.write("art.yaml",
                  "kind: sheet\ntemplate: {page: {size: 100 2000, margin: 0}, body: {height: 2000, fill: red}}\n");
    sandbox.ok("print art.yaml --png -o text");
    sandbox.write("scenario.yaml", "kind: scenario\nprose: text/a.md\n");
    sandbox.write("text/a.md", "![The tower](" + sandbox.files_in("text").at(0) + ")\n");
    sandbox.ok("print scenario.yaml");
    const Pdf pdf("output/scenario-booklet.pdf");
    CHECK(pdf.pages() == 1);
    CHECK(pdf.raster().at({pdf.size().width / 2, 200}).lightness() < 0.6);
    CHECK(pdf.word("tower").box.y > 400);
}

}  // namespace muster
