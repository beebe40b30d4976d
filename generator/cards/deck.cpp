#include "cards/deck.hpp"

#include "base/format.hpp"
#include "cards/card_maker.hpp"
#include "layout/impose/imposer.hpp"
#include "templating/template.hpp"

namespace muster {
namespace {

using Layout = DeckSettings::Layout;

/// Nothing if it is not a count. Spreadsheets may write 2 as "2.0" or "2,00", but "1,000" could be one or a thousand.
std::optional<std::int64_t> parse_copies(std::string_view text) {
    if (text.empty()) return 1;
    if (const auto mark = text.find_first_of(".,"); mark != std::string_view::npos) {
        const auto decimals = text.substr(mark + 1);
        if (decimals.size() == 3 || decimals.find_first_not_of('0') != std::string_view::npos) return std::nullopt;
        text = text.substr(0, mark);
    }
    const auto number = Number::parse(text);
    return number && number->is_whole() && *number >= 0 ? std::optional(number->floor()) : std::nullopt;
}

const Template& shipped(Press& press, const char* name) {
    return press.load(Node::scalar(name, press.diagnostics.file_in_hand));
}

Size paper_for(const Deck& deck, const Press& press) { return deck.paper.value_or(press.settings.paper); }

Duplex duplex_of(const SheetRules& sheet) { return sheet.flip_on_short_edge ? Duplex::short_edge : Duplex::long_edge; }

std::unique_ptr<Imposer> imposer_for(const Deck& deck, bool two_sided, Press& press, const PageSink& sink) {
    const auto& settings = deck.settings;
    if (settings.layout == Layout::single) return onto_single_pages(settings.sheet, two_sided, sink);
    if (settings.layout == Layout::png) return onto_named_pages(sink);
    if (settings.layout == Layout::tabletop) return onto_tabletop_sheets(settings.sheet.card, two_sided, sink);
    MarginNote note;
    if (settings.ruler)
        note = [&](Size size, int sheet) {
            return shipped(press, "cards/margin").fit({{"name", deck.name}, {"sheet", sheet}}, size, "");
        };
    return blame(settings.size_where,
                 [&] { return onto_sheets(settings.sheet, paper_for(deck, press), two_sided, note, sink); });
}

void print_deck(const Deck& deck, Press& press, const PageSink& sink) {
    CardMaker maker(deck, press);
    int pages = 0;
    const PageSink counted = [&](Page page) {
        if (++pages > limits::pages)
            fail({}, fmt::format("this deck is longer than the limit of {} pages", limits::pages));
        sink(std::move(page));
    };
    const auto imposer = imposer_for(deck, maker.any_backs(), press, counted);
    CardTally tally;
    for (const auto& card : deck.cards) {
        if (card.copies == 0) continue;
        auto made = maker.make(card);
        if (!made) continue;
        int copies = card.copies;
        if (deck.tallies) {
            const auto before = deck.tallies->already_printed.find(made->fingerprint);
            const int wanted = tally[made->fingerprint] += copies;
            if (before != deck.tallies->already_printed.end()) copies = std::min(copies, wanted - before->second);
        }
        made->card.front.repeated = copies > 1;
        if (copies > 0) imposer->add(made->card, copies);
    }
    imposer->finish();
    if (deck.tallies) deck.tallies->laid_out = std::move(tally);
}

}  // namespace

void Deck::add(Value record, const Node& row, Symbol quantity, Diagnostics& diagnostics) {
    const auto* cell = quantity.empty() ? nullptr : record.map().find(quantity);
    const auto typed = cell ? cell->text() : "";
    const auto where = row[quantity] ? row[quantity].where() : row.where();
    const auto copies = parse_copies(trim(typed));
    if (!copies)
        diagnostics.error(where, fmt::format("\"{}\" is not a number of copies", typed),
                          fmt::format("write a whole number with no separators; if \"{}\" is not a count of copies, "
                                      "a deck document can say \"quantity: none\"",
                                      quantity.text()));
    if (copies.value_or(0) + total_copies > limits::cards_in_a_deck || std::ssize(cards) >= limits::cards_in_a_deck)
        fail(where, fmt::format("this deck has more than the limit of {} cards", limits::cards_in_a_deck));
    cards.push_back(
        {std::move(record), row.where(), static_cast<int>(copies.value_or(0)), static_cast<int>(cards.size() + 1)});
    total_copies += cards.back().copies;
}

std::string Deck::name_of(const DeckCard& card) const {
    const auto* title = columns.find(symbol<"title">());
    const auto* cell = title && title->truthy() ? card.record.map().find(title->name()) : nullptr;
    return cell && !cell->is_map() ? cell->text() : "";
}

Printout deck_printout(std::shared_ptr<const Deck> deck, std::string owner, std::string what) {
    const auto& settings = deck->settings;
    Printout printout{.owner = std::move(owner), .what = std::move(what), .title = deck->name};
    if (settings.back && settings.layout == Layout::sheets) printout.duplex = duplex_of(settings.sheet);
    printout.tallies = deck->tallies;
    if (settings.layout == Layout::png) printout.extension = "png";
    if (settings.layout == Layout::tabletop) printout.png_dots = inches(1);
    printout.pages = [deck = std::move(deck)](Press& press, const PageSink& sink) { print_deck(*deck, press, sink); };
    return printout;
}

Printout calibration_printout(std::shared_ptr<const Deck> deck) {
    Printout printout{.owner = deck->name,
                      .what = "calibration",
                      .title = deck->name + ": calibration",
                      .duplex = duplex_of(deck->settings.sheet),
                      .on_request = true};
    printout.pages = [deck = std::move(deck)](Press& press, const PageSink& sink) {
        const auto& sheet = deck->settings.sheet;
        const auto page =
            blame(deck->settings.size_where, [&] { return CardGrid(sheet, paper_for(*deck, press)).page(); });
        shipped(press, "cards/calibration")
            .print({{"name", deck->name},
                    {"flip", sheet.flip_on_short_edge ? "short" : "long"},
                    {"across", Number::approximately(sheet.back_offset.x / millimetres(1))},
                    {"down", Number::approximately(sheet.back_offset.y / millimetres(1))}},
                   sink, page);
    };
    return printout;
}

}  // namespace muster
