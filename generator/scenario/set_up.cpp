#include "scenario/set_up.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "rules/table_roll.hpp"
#include "scenario/parts.hpp"

namespace muster {
namespace {

/// One line of the set-up: so many rolls on a table, or so many of one creature.
struct Draw {
    Location where;
    const Table* table = nullptr;
    Value creature;
    Dice times = Dice::parse("1");
    /// Where on the map; anywhere, if null.
    const Terrain* within = nullptr;
};

class SetUp {
public:
    SetUp(const SetUpSources& sources, Diagnostics& diagnostics)
        : sources_(sources), diagnostics_(diagnostics), seed_(sources.name) {}

    void read(const Node& node, const Request& request) {
        Keys keys(node, "a set-up", diagnostics_);
        read_setting(keys, request, "players",
                     [&](const Node& count) { players_ = static_cast<int>(count.whole(1, most_players)); });
        read_setting(keys, request, "seed", [&](const Node& seed) { seed_ = seed.name().text(); });
        keys.optional("within", [&](const Node& name) { within_ = &terrain(name); });
        keys.optional("facing", [&](const Node& name) { read_facing(name); });
        keys.optional("arc", [&](const Node& angle) { arc_ = figure(angle).whole(1, 360); });
        keys.optional("sight", [&](const Node& length) { sight_ = figure(length).length(); });
        keys.each_item("once", [&](const Node& draw) { once_.push_back(read_draw(draw)); });
        keys.each_item("each-player", [&](const Node& draw) { each_player_.push_back(read_draw(draw)); });
        keys.finish_or_stop();
    }

    Map roll() {
        for (int player = 0; player <= players_; ++player) {
            const auto& draws = player == 0 ? once_ : each_player_;
            for (std::size_t i = 0; i < draws.size(); ++i) {
                const auto purpose = fmt::format("set-up {} {}", player, i);
                Turn turn{draws[i], player, {seed_, purpose}, {seed_, purpose + " places"}};
                blame(draws[i].where, [&] { roll(turn); });
            }
        }
        return {{"players", players_}, {"seed", seed_},
                {"arc", arc_},         {"sight", Number::approximately(sight_)},
                {"rolls", rolls_},     {"creatures", creatures_}};
    }

private:
    /// A draw as it is rolled for one player. Places have dice of their own, so moving terrain changes no creature.
    struct Turn {
        const Draw& draw;
        int player;
        Random dice, places;
    };

    /// A figure, or the name of the setting that holds it.
    Node figure(const Node& written) const {
        const auto* setting = sources_.rules.values().find(written.name());
        return setting ? Node::scalar(setting->text(), written.where()) : written;
    }

    const Terrain& terrain(const Node& name) const {
        if (!sources_.map) name.fail("this needs the scenario to have a map");
        return sources_.map->terrain[place_of(name, sources_.map->views, "piece of terrain")];
    }

    Value creature(const Node& name) const {
        return sources_.creatures[place_of(name, sources_.creatures, "creature")]["name"];
    }

    void read_facing(const Node& name) {
        facing_ = &sources_.rules.roll_table(name.name(), name.where());
        for (const auto& row : facing_->rows) {
            if (const auto* cell = facing_->cell(row, symbol<"bearing">()); !cell || !cell->value.is_number())
                fail(row.where, "a row of a facing table needs a \"bearing\"",
                     "it is in degrees, clockwise from north");
        }
    }

    /// Every creature that the table can lead to is checked now, so that a slip does not wait for its seed.
    void check_creatures(const Table& table) {
        if (std::find(checked_.begin(), checked_.end(), &table) != checked_.end()) return;
        checked_.push_back(&table);
        for (const auto& row : table.rows) {
            diagnostics_.attempt([&] {
                if (const auto* then = table.cell(row, symbol<"then">()))
                    check_creatures(sources_.rules.roll_table(then->value.name(), then->where()));
                creature_in(table, row);
            });
        }
    }

    /// A row that leads to another table only describes what is to come.
    Value creature_in(const Table& table, const Row& row) const {
        const auto* cell = table.cell(row, symbol<"then">()) ? nullptr : table.cell(row, symbol<"creature">());
        return cell && cell->value.name() != symbol<"none">()
                   ? creature(Node::scalar(cell->value.text(), cell->where()))
                   : Value();
    }

    Draw read_draw(const Node& node) {
        Keys keys(node, "a line of a set-up", diagnostics_);
        Draw draw{.where = node.where(), .within = within_};
        keys.optional("table", [&](const Node& name) {
            draw.table = &sources_.rules.roll_table(name.name(), name.where());
            check_creatures(*draw.table);
        });
        keys.optional("creature", [&](const Node& name) { draw.creature = creature(name); });
        keys.optional("times",
                      [&](const Node& dice) { draw.times = dice.blame([&] { return Dice::parse(dice.text()); }); });
        keys.optional("within", [&](const Node& name) { draw.within = &terrain(name); });
        if (keys.finish() && !node["table"] == !node["creature"])
            node.fail("a line of a set-up names either a table or a creature");
        return draw;
    }

    void roll(Turn& turn) {
        const auto& draw = turn.draw;
        const auto times = draw.times.roll(turn.dice);
        if (!draw.times.is_fixed())
            note(turn, 0, draw.table ? draw.table->title : draw.creature.text(), draw.times, times, {});
        for (std::int64_t i = 0; i < times; ++i) {
            if (!draw.table) {
                add(draw.creature, turn);
                continue;
            }
            for (const auto& result : roll_on(*draw.table, sources_.rules, turn.dice)) {
                note(turn, result.depth + 1, result.table.title, *result.table.roll, result.roll,
                     result.row.cells.front().value, result.amount);
                const auto name = creature_in(result.table, result.row);
                for (auto left = result.amount.value_or(1); left > 0 && !name.is_nothing(); --left) add(name, turn);
            }
        }
    }

    void note(const Turn& turn, int depth, const std::string& title, const Dice& dice, std::int64_t roll,
              const Value& result, std::optional<std::int64_t> amount = {}) {
        if (rolls_.size() == most_set_up_rolls)
            fail({}, fmt::format("this set-up takes more than the limit of {} rolls", most_set_up_rolls));
        rolls_.emplace_back(Map{{"player", turn.player},
                                {"depth", depth},
                                {"title", title},
                                {"dice", dice.notation()},
                                {"roll", roll},
                                {"result", result},
                                {"amount", amount ? Value(*amount) : Value()}});
    }

    void add(const Value& name, Turn& turn) {
        if (creatures_.size() == most_placed)
            fail({}, fmt::format("this set-up has more than the limit of {} creatures", most_placed));
        Map view{{"number", creatures_.size() + 1},
                 {"name", name},
                 {"player", turn.player},
                 {"facing", {}},
                 {"bearing", {}}};
        if (facing_) {
            const auto& row = *facing_->row_for(facing_->roll->roll(turn.dice));
            view.set_all(
                {{"facing", row.cells.front().value}, {"bearing", facing_->cell(row, symbol<"bearing">())->value}});
        }
        if (sources_.map) {
            const auto at = taken_.emplace_back(free_place(*sources_.map, turn));
            view.set_all({{"x", Number::approximately(at.x)}, {"y", Number::approximately(at.y)}});
        }
        creatures_.emplace_back(std::move(view));
    }

    /// At whole units, off lines and spots, and clear of the others unless the ground is too crowded for that.
    Point free_place(const ScenarioMap& map, Turn& turn) const {
        constexpr int most_throws = 20'000, enough_choices = 50;
        const double elbow_room = std::max(map.size.width, map.size.height) / 20;
        const auto* within = turn.draw.within;
        const auto whole = [&](double side) { return std::round(side * (0.02 + 0.96 * turn.places.fraction())); };
        std::optional<Point> best;
        double most_room = -1;
        for (int throws = 0, choices = 0; throws < most_throws && choices < enough_choices && most_room < elbow_room;
             ++throws) {
            const Point at{whole(map.size.width), whole(map.size.height)};
            const auto blocks = [&](const Terrain& piece) {
                return &piece != within && piece.form != Terrain::Form::area && piece.covers(at, elbow_room / 3);
            };
            if ((within && !within->covers(at)) || std::any_of(map.terrain.begin(), map.terrain.end(), blocks))
                continue;
            ++choices;
            double room = elbow_room;
            for (const auto other : taken_) room = std::min(room, distance(at, other));
            if (room > most_room) std::tie(most_room, best) = std::pair(room, at);
        }
        if (!best)
            fail({}, "there is no open ground to put this on", "give it a larger area, clear of lines and spots");
        return *best;
    }

    const SetUpSources& sources_;
    Diagnostics& diagnostics_;
    std::string seed_;
    int players_ = 1;
    std::int64_t arc_ = 0;
    Points sight_ = 0;
    const Terrain* within_ = nullptr;
    const Table* facing_ = nullptr;
    std::vector<Draw> once_, each_player_;
    std::vector<const Table*> checked_;
    std::vector<Point> taken_;
    List rolls_, creatures_;
};

}  // namespace

Map roll_set_up(const Node& set_up, const SetUpSources& sources, const Request& request, Diagnostics& diagnostics) {
    SetUp read(sources, diagnostics);
    read.read(set_up, request);
    return read.roll();
}

}  // namespace muster
