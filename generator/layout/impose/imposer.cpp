#include "layout/impose/imposer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/format.hpp"
#include "layout/impose/cut_marks.hpp"

namespace muster {
namespace {

Rect whole(Size size) { return {0, 0, size.width, size.height}; }

/// Gathers cards until there are enough for a sheet.
class Batches : public Imposer {
public:
    void add(const PrintedCard& card, int copies) final {
        for (int copy = 0; copy < copies; ++copy) {
            waiting_.push_back(card);
            if (std::ssize(waiting_) == capacity()) finish();
        }
    }
    void finish() final {
        if (!waiting_.empty()) send(waiting_, ++sheets_);
        waiting_.clear();
    }

private:
    virtual int capacity() const = 0;
    virtual void send(const std::vector<PrintedCard>& cards, int sheet) = 0;

    std::vector<PrintedCard> waiting_;
    int sheets_ = 0;
};

class Sheets final : public Batches {
public:
    Sheets(const SheetRules& rules, Size paper, bool two_sided, MarginNote note, const PageSink& sink)
        : rules_(rules),
          grid_(rules, paper),
          two_sided_(two_sided && !rules.fold),
          note_(std::move(note)),
          sink_(sink),
          printable_(whole(grid_.page()).inset(printer_margin)) {
        if (note_) find_room_for_note();
    }

private:
    static constexpr Points note_height = 11, note_clearance = 1;

    /// Under the cards or else beside them. The marks in that margin give way to it.
    void find_room_for_note() {
        constexpr Points needed = note_height + note_clearance, shortest = millimetres(100);
        const auto covered = grid_.covered();
        if (printable_.bottom() - covered.bottom() >= needed && printable_.width >= shortest) {
            note_place_ = {printable_.x, printable_.bottom() - note_height, printable_.width, note_height};
            printable_.height -= needed;
        } else if (printable_.right() - covered.right() >= needed && printable_.height >= shortest) {
            note_place_ = {printable_.right() - note_height, printable_.y, note_height, printable_.height};
            printable_.width -= needed;
        } else {
            note_ = nullptr;
        }
    }

    Item note_for(int sheet) const {
        const bool upright = note_place_.width > note_place_.height;
        const auto size = upright ? note_place_.size() : note_place_.size().turned();
        return turned_about_middle(std::make_shared<Frame>(note_(size, sheet)),
                                   note_place_.origin() + Point{note_place_.width / 2, note_place_.height / 2},
                                   upright ? 0 : -90);
    }

    int capacity() const override { return grid_.capacity(); }

    void send(const std::vector<PrintedCard>& cards, int sheet) override {
        Frame fronts{grid_.page()}, backs{grid_.page()};
        int slot = 0;
        for (const auto& card : cards) {
            fronts.items.push_back(card.front.at(grid_.front(slot)));
            if (card.back)
                (rules_.fold ? fronts : backs).items.push_back(card.back.at(grid_.back(slot), !grid_.turns_sideways()));
            ++slot;
        }
        if (std::exchange(marked_cards_, slot) != slot) marks_ = cut_marks(grid_, rules_, slot, printable_);
        fronts.items.insert(fronts.items.end(), marks_.begin(), marks_.end());
        if (note_) fronts.items.push_back(note_for(sheet));
        sink_({std::move(fronts)});
        if (two_sided_) sink_({std::move(backs)});
    }

    SheetRules rules_;
    CardGrid grid_;
    bool two_sided_;
    MarginNote note_;
    const PageSink& sink_;
    Rect printable_, note_place_;
    Items marks_;
    int marked_cards_ = 0;
};

class SinglePages final : public Imposer {
public:
    SinglePages(const SheetRules& rules, bool two_sided, const PageSink& sink) : two_sided_(two_sided), sink_(sink) {
        const Points around = rules.bleed + (rules.marks == SheetRules::Marks::none ? 0 : inches(0.25));
        const Rect cut{around, around, rules.card.width, rules.card.height};
        blank_ = {{cut.inset(-around).size()}, cut, cut.inset(-rules.bleed)};
        if (around > rules.bleed) blank_.frame.items.push_back(margin_ticks({cut}, *blank_.bleed, cut.inset(-around)));
    }

    void add(const PrintedCard& card, int copies) override {
        for (int copy = 0; copy < copies; ++copy) {
            send(card.front);
            if (two_sided_) send(card.back);
        }
    }

private:
    void send(const CardFace& face) const {
        auto page = blank_;
        if (face) page.frame.items.push_back(face.at(*page.trim));
        sink_(std::move(page));
    }

    bool two_sided_;
    const PageSink& sink_;
    Page blank_;
};

class NamedPages final : public Imposer {
public:
    explicit NamedPages(const PageSink& sink) : sink_(sink) {}

    void add(const PrintedCard& card, int /*copies*/) override {
        sink_({.frame = *card.front.frame, .name = card.name});
        if (!card.back) return;
        const auto [place, is_new] = places_.emplace(card.back.frame.get(), backs_.size());
        if (is_new)
            backs_.push_back({card.back.frame, card.name + " back"});
        else
            backs_[place->second].name = "back";
    }

    /// A back is named for its card, unless several share it.
    void finish() override {
        for (const auto& back : backs_) sink_({.frame = *back.frame, .name = back.name});
    }

private:
    struct Back {
        std::shared_ptr<const Frame> frame;
        std::string name;
    };
    const PageSink& sink_;
    std::vector<Back> backs_;
    std::map<const Frame*, std::size_t> places_;
};

class TabletopSheets final : public Batches {
public:
    TabletopSheets(Size card, bool two_sided, const PageSink& sink) : card_(card), two_sided_(two_sided), sink_(sink) {
        // The program divides the picture evenly, so each slot is a whole number of pixels.
        constexpr int widest = tabletop_pixels / tabletop_columns, tallest = tabletop_pixels / tabletop_rows;
        const double scale = std::min(widest / card.width, tallest / card.height);
        slot_ = {std::max(std::round(card.width * scale), 1.0), std::max(std::round(card.height * scale), 1.0)};
    }

private:
    int capacity() const override { return tabletop_columns * tabletop_rows - 1; }

    void send(const std::vector<PrintedCard>& cards, int sheet) override {
        send_side(cards, &PrintedCard::front, fmt::format("{}", sheet));
        if (two_sided_) send_side(cards, &PrintedCard::back, fmt::format("{} backs", sheet));
    }

    void send_side(const std::vector<PrintedCard>& cards, CardFace PrintedCard::*side, std::string name) const {
        const double scale = std::max(slot_.width / card_.width, slot_.height / card_.height);
        Frame sheet{{slot_.width * tabletop_columns, slot_.height * tabletop_rows}};
        for (int i = 0; i < std::ssize(cards); ++i) {
            const auto& face = cards[static_cast<std::size_t>(i)].*side;
            if (!face) continue;
            const int column = i % tabletop_columns, row = i / tabletop_columns;
            auto cut =
                std::make_shared<Frame>(Frame{{slot_.width / scale, slot_.height / scale}, {face.at(whole(card_))}});
            sheet.items.push_back({{column * slot_.width, row * slot_.height}, Group{std::move(cut), 0, scale, 0}});
        }
        sink_({.frame = std::move(sheet), .name = std::move(name)});
    }

    Size card_, slot_;
    bool two_sided_;
    const PageSink& sink_;
};

}  // namespace

std::unique_ptr<Imposer> onto_sheets(const SheetRules& rules, Size paper, bool two_sided, MarginNote note,
                                     const PageSink& sink) {
    return std::make_unique<Sheets>(rules, paper, two_sided, std::move(note), sink);
}
std::unique_ptr<Imposer> onto_single_pages(const SheetRules& rules, bool two_sided, const PageSink& sink) {
    return std::make_unique<SinglePages>(rules, two_sided, sink);
}
std::unique_ptr<Imposer> onto_named_pages(const PageSink& sink) { return std::make_unique<NamedPages>(sink); }
std::unique_ptr<Imposer> onto_tabletop_sheets(Size card, bool two_sided, const PageSink& sink) {
    return std::make_unique<TabletopSheets>(card, two_sided, sink);
}

}  // namespace muster
