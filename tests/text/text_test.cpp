// Shaping and line breaking.
#include <cairo.h>

#include <deque>

#include "base/format.hpp"
#include "base/library.hpp"
#include "support/pdf.hpp"
#include "text/paragraph.hpp"

using namespace muster;

namespace {

struct Typesetter {
    Fonts fonts{Library(".").font_folders()};

    Face& face(const char* family = "Source Sans 3") { return fonts.face({Symbol(family)}); }

    /// Each line's words from left to right, with a bar between lines.
    std::string lines(const std::string& text, Points width) {
        std::vector<Line> filled;
        const Paragraph paragraph({{text, {&face(), 10}}});
        paragraph.fill({width}, filled);
        Strings texts;
        for (const auto& line : filled) {
            texts.emplace_back();
            for (const auto& placed : line.words) texts.back() += placed.word->text;
        }
        return join(texts, "|");
    }
};

Result print_text(const Sandbox& box, const std::string& text, const std::string& more = "") {
    box.write("sheet.yaml", fmt::format("kind: sheet\ntemplate: {{body: {{text: \"{}\", {}}}}}", text, more));
    return box.run("print sheet.yaml");
}

}  // namespace

TEST_CASE("Lines break where Unicode allows") {
    Typesetter setter;
    CHECK(setter.lines("one two three", 40) == "one two|three");
    CHECK(setter.lines("hand-and-a-half", 50) == "hand-and-|a-half");
    CHECK(setter.lines("aaaa bb\u00A0cccc", 40) == "aaaa|bb\u00A0cccc");
    CHECK(setter.lines("aaaa bbb !", 40) == "aaaa|bbb !");
    CHECK(setter.lines("one\n\ntwo  three", 400) == "one||two three");
    CHECK(setter.lines("mmmmmmmmmm", 35) == "mmmm|mmmm|mm");
    CHECK(setter.lines("山田太郎。山田", 1000).find('|') == std::string::npos);
}

TEST_CASE("Right-to-left words are ordered from the right, around numbers and Latin") {
    Typesetter setter;
    CHECK(setter.lines("Ned אחד שניים end", 400) == "Ned שניים אחד end");
    CHECK(setter.lines("אחד 12 Ned Ted שניים", 400) == "שניים Ned Ted 12 אחד");
}

TEST_CASE("The cache of words keeps the kerning that shaping a whole line gives") {
    Typesetter setter;
    for (const char* family : {"Vollkorn", "Source Sans 3"}) {
        auto& face = setter.face(family);
        for (const std::string text : {"A Tale of Yew, AVAST. Wolf office", "L 'V' f T, Y A"}) {
            float whole = 0;
            for (const auto& word : face.shape(text)) whole += word.width;
            CHECK(Paragraph({{text, {&face, 1}}}).widths(1).first == Approx(whole).margin(1e-4));
        }
    }
}

TEST_CASE("Accented names, ligatures and other scripts print in every style and copy out intact") {
    const Sandbox box;
    const std::string text = "Ölrika Hârn Łukasz Dvořák office fjord Ωμέγα Борис";
    const auto style = fmt::format("font: {}, weight: {}, italic: {}", GENERATE("Vollkorn", "source-sans-3"),
                                   GENERATE("regular", "bold"), GENERATE("yes", "no"));
    CHECK(print_text(box, text, style).err.empty());
    CHECK(Pdf("output/sheet.pdf").text() == text);
}

TEST_CASE("What the bundled fonts lack comes from the system, and what no font has is reported") {
    const Sandbox box;
    CHECK(print_text(box, "Ned ⚔ שלום").err.empty());
    const Pdf pdf("output/sheet.pdf");
    CHECK_HAS(pdf.source(), "NotoSansSymbols");
    CHECK_HAS(shell("pdftotext output/sheet.pdf -").out, "שלום");
    CHECK_HAS(print_text(box, "a\\U0010FFF0b").err, "warning: no font has the character U+10FFF0");
    CHECK_HAS(print_text(box, "⚔", "font: Noto Sans Symbols, italic: yes").err, "has no italic style");
    box.write("fonts/broken.ttf", "not a font");
    CHECK_HAS(print_text(box, "a", "font: Mine").err, "fonts/broken.ttf: error: this is not a font");
}

TEST_CASE("Chinese is set in one font, with its stops, though fonts for other scripts have some of its characters") {
    Typesetter setter;
    const auto words = setter.face().shape("抽一张牌。");
    for (const auto& word : words) {
        CHECK(word.missing == 0);
        CHECK(word.font == words.front().font);
    }
}

TEST_CASE("A font in use stays open however many there are, since closing one is not safe beside another thread") {
    const Sandbox box;
    std::deque<Fonts> sets;
    std::vector<Word> words;
    for (int i = 0; i < 16; ++i) {
        const auto folder = std::filesystem::absolute(std::to_string(i));
        std::filesystem::copy(source_folder() / "fonts/source-code-pro", folder);
        words.push_back(sets.emplace_back(std::vector{folder}).face({Symbol("Source Code Pro")}).shape("a").front());
        // So that it could not be opened again.
        std::filesystem::remove_all(folder);
    }
    auto* surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    auto* cairo = cairo_create(surface);
    for (const auto& word : words) {
        cairo_set_font_face(cairo, word.font);
        cairo_text_extents_t extents{};
        cairo_text_extents(cairo, "a", &extents);
        CHECK(extents.x_advance == Approx(6));
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}
