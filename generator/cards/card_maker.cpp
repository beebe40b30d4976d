#include "cards/card_maker.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/format.hpp"
#include "cards/card_columns.hpp"
#include "expr/name_check.hpp"
#include "expr/scope.hpp"
#include "layout/fingerprint.hpp"
#include "templating/template.hpp"

namespace muster {

CardMaker::Side::Side(const Node& written)
    : written(written), name(written.is_map() ? Expression() : Expression::interpolated(written)) {}

CardMaker::CardMaker(const Deck& deck, Press& press)
    : deck_(deck), press_(press), front_(deck.settings.front), back_(deck.settings.back) {
    const auto& sheet = deck.settings.sheet;
    about_deck_ = Map{{"name", deck.name},
                      {"count", deck.total_copies},
                      {"width", Number::approximately(sheet.card.width)},
                      {"height", Number::approximately(sheet.card.height)},
                      {"bleed", Number::approximately(sheet.bleed)},
                      {"columns", deck.columns}};
    // A fault in a template that every card uses is no card's fault.
    for (const auto* side : {&front_, &back_}) {
        if (side->name && !side->name.is_constant()) continue;
        if (const auto design = chosen(*side); design && (design.is_map() || !is_picture_name(design.text())))
            press.load(design);
    }
}

void CardMaker::look_at(const DeckCard& card) {
    // Of two entries with one name, the first is found.
    view_ = {};
    view_.reserve(card.record.map().size() + deck_.view.size() + 4);
    view_.add(symbol<"card">(), card.record);
    view_.add(symbol<"deck">(), about_deck_);
    for (const auto* names : {&card.record.map(), &deck_.view}) {
        for (const auto& [name, value] : *names) view_.add(name, value);
    }
    view_.add(symbol<"serial">(), card.serial);
}

Node CardMaker::chosen(const Side& side) const {
    if (!side.name) return side.written;
    Scope scope;
    scope.values = &view_;
    const std::string name(trim(side.name.text(scope)));
    return name.empty() || Symbol(name) == symbol<"none">() ? Node() : Node::scalar(name, side.written.where());
}

void CardMaker::check_names(const Value& record) {
    look_at({record});
    auto view = view_;
    view.set("deck", specimen_of(about_deck_.map()));
    const Formulas none;
    for (const auto* side : {&front_, &back_}) {
        NameCheck(view, none, press_.diagnostics, NameCheck::Fallbacks::forgiven).check(side->name);
        std::map<std::string, Node> designs;
        if (side->name.is_constant()) designs[""] = chosen(*side);
        for (const auto& card : side->name.is_constant() ? std::span<const DeckCard>() : deck_.cards) {
            look_at(card);
            if (const auto design = chosen(*side)) designs[design.text()] = design;
        }
        for (const auto& [name, design] : designs) {
            if (design && (design.is_map() || !is_picture_name(design.text()))) press_.load(design).check_names(view);
        }
    }
}

bool CardMaker::any_backs() {
    return back_.written && std::any_of(deck_.cards.begin(), deck_.cards.end(), [&](const DeckCard& card) {
               look_at(card);
               return card.copies > 0 && chosen(back_);
           });
}

Frame CardMaker::lay_out(const Node& design, const std::string& label) {
    const auto size = deck_.settings.sheet.card;
    const auto shipped = [&](const char* name) { return Node::scalar(name, press_.diagnostics.file_in_hand); };
    if (design.is_scalar() && is_picture_name(design.text()))
        return press_.load(shipped("cards/picture")).fit({{"picture", design.text()}}, size, label);
    return press_.load(design ? design : shipped("cards/default")).fit(view_, size, label);
}

CardMaker::Made CardMaker::lay_out(const DeckCard& card, const std::string& label) {
    const Points bleed = deck_.settings.sheet.bleed;
    look_at(card);
    Made made;
    made.card.front = CardFace::from(lay_out(chosen(front_), label), bleed);
    if (const auto design = chosen(back_)) {
        auto frame = lay_out(design, label);
        made.fingerprint = fingerprint(frame);
        constexpr std::size_t most_kept = 64;
        if (backs_.size() > most_kept) backs_.clear();
        auto& known = backs_[made.fingerprint];
        if (known)
            known.repeated = true;
        else
            known = CardFace::from(std::move(frame), bleed);
        made.card.back = known;
    }
    if (deck_.tallies) made.fingerprint = fingerprint(*made.card.front.frame, made.fingerprint);
    return made;
}

std::optional<CardMaker::Made> CardMaker::make(const DeckCard& card) {
    const auto name = deck_.name_of(card);
    const auto label = name.empty() ? fmt::format("card {}", card.serial) : fmt::format("card \"{}\"", name);
    // The card's faults are gathered apart, so that each can be given the card's row.
    auto& diagnostics = press_.diagnostics;
    auto others = std::exchange(diagnostics, {});
    diagnostics.file_in_hand = others.file_in_hand;
    std::optional<Made> made;
    diagnostics.attempt_all([&] { made = lay_out(card, label); });
    report(std::exchange(diagnostics, std::move(others)), card, label);
    if (made) made->card.name = name.empty() ? fmt::format("{:03}", card.serial) : name;
    return made;
}

void CardMaker::report(const Diagnostics& found, const DeckCard& card, const std::string& label) {
    for (auto diagnostic : found.all()) {
        // A slip in the template would otherwise be reported for every card.
        if (diagnostic.code != Diagnostic::Code::other && !slips_seen_.insert(diagnostic.where.describe()).second)
            continue;
        if (diagnostic.subject == label && card.where.source() && diagnostic.code != Diagnostic::Code::unknown_name) {
            const auto in_template = std::exchange(diagnostic.where, card.where);
            if (in_template.has_line() && !is_shipped(in_template))
                diagnostic.see_also.push_back({in_template, "in this part of the template"});
        }
        press_.diagnostics.add(std::move(diagnostic));
    }
}

}  // namespace muster
