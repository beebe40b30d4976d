// A battle's file.
#include <algorithm>

#include "base/format.hpp"
#include "campaign/facts/readers.hpp"

namespace muster {
namespace {

Mention mention(const Node& name) { return {name.name(), name.where()}; }

bool is_blank(const Node& node) {
    return !node || (node.is_map() && std::all_of(node.entries().begin(), node.entries().end(),
                                                  [](const NodeEntry& entry) { return is_blank(entry.value); }));
}

class ReportReader {
public:
    explicit ReportReader(const FactsReader& reader) : reader_(reader), rules_(reader.campaign.rules()) {}

    Report read(const NodeEntry& entry, Node& answers) const {
        Report report{reader_.campaign.unit_called(entry.key), entry.key.where()};
        const auto reported = rules_.unit.reported();
        const auto first = reported.empty() ? symbol<"result">() : reported.front().name;
        auto node = entry.value.is_scalar() ? entry.value.under(first) : entry.value;
        Keys keys(node, fmt::format("the report for {}", entry.name.text()), reader_.diagnostics);
        report.blank = is_blank(node);
        report.absent = report.blank || (node[first].is_scalar() && node[first].name() == symbol<"absent">());
        if (report.blank) {
            reader_.diagnostics.warn(
                report.where,
                fmt::format("{} has no {} yet, so this battle is left out for it", entry.name.text(), first.text()),
                fmt::format("fill it in, or write \"{}: absent\"", first.text()));
            return report;
        }
        if (report.absent) {
            keys[first];
            const auto refuse = [](const Node& value) {
                if (!is_blank(value))
                    value.fail("the unit was absent, so this cannot have happened to it",
                               "\"adjust\" changes an absent unit's money or fighters");
            };
            for (const auto& field : reported.subspan(std::min<std::size_t>(reported.size(), 1)))
                keys.optional(field.name.text(), refuse);
            keys.optional("fighters", refuse);
            for (const auto& field : reported) report.values.push_back(field.blank());
        } else {
            report.values = reader_.fields.read_all(reported, keys);
            keys.each_entry("fighters", [&](const NodeEntry& line) { report.fighters.push_back(read_fighter(line)); });
        }
        keys.each_item("orders", [&](const Node& order) { report.orders.push_back(reader_.order(order)); });
        keys.each_item("adjust", [&](const Node& change) { report.adjustments.push_back(read_adjustment(change)); });
        keys.optional("balance", [&](const Node& sum) {
            sum.whole();
            report.balance = sum;
        });
        if (!index_of(rules_.unit.fields, symbol<"side">()))
            keys.optional("side", [&](const Node& side) { report.side = side.name(); });
        answers = keys["dice"];
        keys.finish();
        return report;
    }

private:
    FighterReport read_fighter(const NodeEntry& line) const {
        FighterReport report{mention(line.key)};
        for (const auto& item : line.value.items()) {
            for (const auto& entry : item.is_map() ? item.entries() : std::span<const NodeEntry>()) {
                const auto field = field_called(entry.key, entry.name);
                add(report, {field, reader_.fields.read(rules_.fighter.fields[field], entry.value)}, entry.key);
            }
            for (const auto word : item.is_map() ? std::vector<std::string_view>() : split(item.text(), ","))
                add(report, read_mark(word, item), item);
        }
        return report;
    }

    void add(FighterReport& report, FieldValue value, const Node& at) const {
        if (std::any_of(report.values.begin(), report.values.end(),
                        [&](const FieldValue& other) { return other.field == value.field; }))
            at.fail(fmt::format("{} is given twice for {}",
                                replace_all(rules_.fighter.fields[value.field].name.text(), "_", " "),
                                report.fighter.name.text()),
                    "write it once, with the total");
        report.values.push_back(std::move(value));
    }

    /// A word for a flag, or for a number with the count before it.
    FieldValue read_mark(std::string_view mark, const Node& at) const {
        const auto digits = std::min(mark.find_first_not_of("0123456789"), mark.size());
        const auto index = field_called(Node::scalar(std::string(mark), at.where()), Symbol(trim(mark.substr(digits))));
        const auto& field = rules_.fighter.fields[index];
        if (field.type == Field::Type::flag && digits == 0) return {index, true};
        if (field.type != Field::Type::number)
            at.fail(fmt::format("\"{}\" cannot be written like that", mark),
                    fmt::format("write {{{}: ...}}", field.name.text()));
        return {index, reader_.fields.read(
                           field, Node::scalar(digits > 0 ? std::string(mark.substr(0, digits)) : "1", at.where()))};
    }

    std::size_t field_called(const Node& written, Symbol word) const {
        const auto& fields = rules_.fighter.fields;
        for (auto i = rules_.fighter.first_reported; i < fields.size(); ++i) {
            if (!fields[i].kept && (fields[i].name == word || contains(fields[i].also, word))) return i;
        }
        Strings known;
        for (const auto& field : rules_.fighter.reported()) {
            if (!field.kept)
                known.push_back(field.type == Field::Type::number && !field.also.empty()
                                    ? "2" + field.also.front().text()
                                    : field.name.text());
        }
        written.fail(fmt::format("\"{}\" is not something that can happen to a fighter", written.text()),
                     suggest(written.text(), known));
    }

    Adjustment read_adjustment(const Node& node) const {
        Adjustment change{node.where()};
        Keys keys(node, "an adjustment", reader_.diagnostics);
        keys.required("reason", [&](const Node& reason) { change.reason = reason.name().text(); });
        keys.optional("money", [&](const Node& sum) { change.money = Money(sum.whole()); });
        keys.optional("fighter", [&](const Node& name) { change.fighter = mention(name); });
        keys.optional("gains", [&](const Node& items) { change.gains = reader_.fields.read_items(items); });
        keys.optional("loses", [&](const Node& items) { change.loses = reader_.fields.read_items(items); });
        const auto fields = (change.fighter ? rules_.fighter : rules_.unit).lasting();
        for (std::size_t i = 0; i < fields.size(); ++i)
            keys.optional(fields[i].name.text(), [&](const Node& value) {
                change.values.push_back({i, reader_.fields.read(fields[i], value)});
            });
        keys.finish();
        return change;
    }

    const FactsReader& reader_;
    const CampaignRules& rules_;
};

Strings order_names(const CampaignRules& rules) {
    Strings names;
    for (const auto& kind : rules.orders) names.push_back(kind.name.text());
    return names;
}

[[noreturn]] void refuse_order(const Node& written, const CampaignRules& rules) {
    const auto words = split(written.text(), " ");
    const auto* meant = words.empty() ? nullptr : rules.order(Symbol(words.front()));
    written.fail(
        fmt::format("unknown order \"{}\"", written.text()),
        meant ? fmt::format("in a file it is written as in \"- {}\"",
                            meant->example.empty() ? meant->name.text() + ": ..." : split(meant->example, "#").front())
              : suggest(written.text(), order_names(rules)));
}

/// Two who both have the first of the results, which is the win, are surely not each other's opponents.
void warn_of_missing_sides(const Battle& battle, const FactsReader& reader) {
    const auto& rules = reader.campaign.rules();
    const auto reported = rules.unit.reported();
    if (battle.reports.size() < 3 || rules.known_to_opponents.empty() || reported.empty() ||
        reported.front().type != Field::Type::word || index_of(rules.unit.fields, symbol<"side">()))
        return;
    const auto& results = reader.fields.allowed(reported.front().choices);
    const Report* first = nullptr;
    for (const auto& report : battle.reports) {
        if (report.absent || !report.side.empty() || results.empty() || report.values.empty() ||
            !(report.values.front() == Value(results.front())))
            continue;
        if (!first) {
            first = &report;
            continue;
        }
        const auto name = [&](const Report& of) { return reader.campaign.units[of.unit].identity.name.text(); };
        return reader.diagnostics.warn(report.where,
                                       fmt::format("{} and {} both have \"{}\", but count as each other's opponents",
                                                   name(*first), name(report), results.front().text()),
                                       "give allies the same side, as in \"side: attackers\"");
    }
}

Trade read_trade(const Node& node, const FactsReader& reader) {
    Trade trade{node.where()};
    Keys keys(node, "a trade", reader.diagnostics);
    keys.required("from", [&](const Node& name) { trade.seller = reader.campaign.unit_called(name); });
    keys.required("to", [&](const Node& name) { trade.buyer = reader.campaign.unit_called(name); });
    keys.required("item", [&](const Node& items) { trade.items = reader.fields.read_items(items); });
    keys.optional("price", [&](const Node& sum) { trade.price = Money(sum.whole(0)); });
    keys.optional("carried-by", [&](const Node& name) { trade.giver = mention(name); });
    keys.optional("for", [&](const Node& name) { trade.taker = mention(name); });
    keys.finish_or_stop();
    if (trade.seller == trade.buyer) node.fail("a unit cannot trade with itself");
    return trade;
}

}  // namespace

Order FactsReader::order(const Node& node) const {
    auto written = node;
    if (node.is_scalar()) written = Node::map({{node.name(), node, Node::nothing(node.where())}}, node.where());
    Order order;
    Node arguments;
    for (const auto& entry : written.entries()) {
        if (entry.name == symbol<"permit">()) {
            order.permit = entry.value.name().text();
            continue;
        }
        if (order.kind)
            entry.key.fail("each order needs a dash of its own",
                           "what belongs to one order goes inside it, as in \"- sell: {item: spear, from: Ned}\"");
        order.kind = campaign.rules().order(entry.name);
        if (!order.kind) refuse_order(entry.key, campaign.rules());
        order.where = entry.key.where();
        arguments = entry.value;
    }
    if (!order.kind) node.fail("this gives no order", suggest("", order_names(campaign.rules())));
    const auto& takes = order.kind->takes;
    if (arguments && !arguments.is_map()) {
        // "disband: yes" is a natural way to write an order that takes nothing.
        if (takes.empty() && !order.kind->recruits && !arguments.flag())
            arguments.fail("to give no order, delete the line");
        arguments = order.kind->recruits ? named_alone(arguments)
                    : takes.empty()      ? Node()
                                         : arguments.under(takes.front().name);
    }
    Keys keys(arguments, fmt::format("the order \"{}\"", order.kind->name.text()), diagnostics);
    if (order.kind->recruits) order.recruit = fighter(keys);
    // An order's fighters are the unit's own, and are looked up as such.
    const auto named = fields.fighters_named.size();
    order.values = fields.read_all(takes, keys);
    fields.fighters_named.resize(named);
    order.permit = keys.text("permit", order.permit);
    for (const auto& field : takes)
        order.places.push_back(arguments[field.name] ? arguments[field.name].where() : order.where);
    keys.finish();
    return order;
}

Order read_order(const Campaign& campaign, const Node& written) {
    Diagnostics found;
    auto fields = campaign.field_reader(found);
    auto order = FactsReader{campaign, fields, found}.order(written);
    if (found.error_count() > 0) throw Fault(found.all().front());
    return order;
}

Battle FactsReader::battle(const Node& root, std::vector<Node>& answers) const {
    Keys keys(root, "a battle", diagnostics);
    keys.accept_header();
    Battle battle{identity(keys)};
    keys.required("round", [&](const Node& round) { battle.round = round.number(); });
    battle.date = keys.text("date");
    battle.notes = keys.text("notes");
    if (!keys["trades"]) keys.required("units", [](const Node&) {});
    keys.each_entry("units", [&](const NodeEntry& entry) {
        Node dice;
        auto report = ReportReader(*this).read(entry, dice);
        for (const auto& other : battle.reports) {
            if (other.unit == report.unit)
                throw Fault(
                    {report.where, "this unit is in the battle twice", "", {{other.where, "it is first given here"}}});
        }
        battle.reports.push_back(std::move(report));
        answers.push_back(dice);
    });
    keys.each_item("trades", [&](const Node& trade) { battle.trades.push_back(read_trade(trade, *this)); });
    keys.finish();
    warn_of_missing_sides(battle, *this);
    return battle;
}

}  // namespace muster
