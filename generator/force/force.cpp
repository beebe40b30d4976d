#include "force/force.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "base/format.hpp"
#include "force/force_record.hpp"

namespace muster {
namespace {

std::string with_article(Symbol noun) {
    return (std::string_view("aeio").find(noun.text().front()) == std::string_view::npos ? "a " : "an ") + noun.text();
}

/// "bread, cheese" is a list that was typed without its brackets.
Node as_list(const Node& written) {
    if (!written.is_scalar() || written.quoted()) return written;
    std::vector<Node> items;
    for (const auto part : split(written.text(), ","))
        items.push_back(Node::scalar(std::string(part), written.where()));
    return Node::list(std::move(items), written.where());
}

class ForceReader {
public:
    ForceReader(const ForceRules& rules, const Scope& scope, Diagnostics& diagnostics)
        : rules_(rules), tables_(*scope.values), fields_({scope}, {}, diagnostics), diagnostics_(diagnostics) {}

    /// Every record is made before any field is read, so that a field may name one that comes later.
    std::deque<ForceRecord>& read(const Node& root, Keys& keys) {
        add_lists(records_.emplace_back(rules_, rules_.types.front(), root, nullptr, nullptr));
        read_fields(records_.front(), keys);
        for (auto record = records_.begin() + 1; record != records_.end(); ++record) {
            const auto read = diagnostics_.attempt([&] {
                Keys own(record->node, with_article(record->type.name), diagnostics_);
                read_fields(*record, own);
            });
            for (std::size_t i = 0; !read && i < record->type.members.size(); ++i) record->spoil(i);
        }
        return records_;
    }

private:
    struct Named {
        const ForceRecord* record;
        Node name;
    };

    void add_lists(ForceRecord& owner) {
        for (std::size_t i = 0; i < owner.type.members.size(); ++i) {
            const auto& member = owner.type.members[i];
            if (member.kind != Member::Kind::list) continue;
            const auto& type = *rules_.type(member.record_type.name());
            List items;
            const ForceRecord* previous = nullptr;
            for (const auto& item : owner.node[member.field.name].items()) {
                auto& record = add_record(type, item, owner, previous);
                items.emplace_back(previous = &record);
                record.given.add(symbol<"place">(), items.size());
            }
            owner.set(i, std::move(items));
        }
    }

    ForceRecord& add_record(const RecordType& type, Node node, const ForceRecord& owner, const ForceRecord* previous) {
        if (records_.size() > limits::records_in_a_force)
            node.fail(fmt::format("this force has more than the limit of {} records", limits::records_in_a_force));
        const auto name = symbol<"name">();
        const bool is_named = type.member(name).has_value();
        if (is_named && node.is_scalar()) node = node.under(name);
        auto& record = records_.emplace_back(rules_, type, node, &owner, previous);
        if (is_named && node[name]) diagnostics_.attempt([&] { claim(node[name], record); });
        add_lists(record);
        return record;
    }

    void claim(const Node& name, const ForceRecord& record) {
        const auto [known, is_new] = named_[record.type.name].try_emplace(name.name(), Named{&record, name});
        if (is_new) return;
        diagnostics_.add({name.where(),
                          fmt::format("there is {} named \"{}\" already", with_article(record.type.name), name.text()),
                          "give each a name of its own",
                          {{known->second.name.where(), "this is the other"}}});
    }

    const Named& look_up(Symbol type, const Node& name) {
        const auto& named = named_[type];
        if (const auto found = named.find(name.name()); found != named.end()) return found->second;
        Strings known;
        for (const auto& record : records_) {
            const auto& other = record.node[symbol<"name">()];
            if (record.type.name == type && other.is_scalar()) known.push_back(other.text());
        }
        name.fail(fmt::format("this force has no {} named \"{}\"", type.text(), name.text()),
                  suggest(name.text(), known));
    }

    void read_fields(ForceRecord& record, Keys& keys) {
        const auto& members = record.type.members;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const auto& member = members[i];
            const auto& field = member.field;
            if (member.kind == Member::Kind::list) keys[field.name];
            if (member.kind != Member::Kind::field) continue;
            if (!field.start) record.set(i, member.per ? Value(Map()) : field.blank());
            if (field.kept) continue;
            if (field.required || record.node[field.name]) record.spoil(i);
            const auto take = [&](const Node& written) {
                const auto errors = diagnostics_.error_count();
                auto value = member.per ? read_map(member, written) : read_value(member, written);
                diagnostics_.stop_if_errors(errors);
                record.set(i, std::move(value));
            };
            if (field.required)
                keys.required(field.name.text(), take);
            else
                keys.optional(field.name.text(), take);
        }
        const auto errors = diagnostics_.error_count();
        keys.finish();
        // A key that was not understood may have been meant for any of those that are not written.
        for (std::size_t i = 0; diagnostics_.error_count() > errors && i < members.size(); ++i) {
            if (!record.node[members[i].field.name]) record.spoil(i);
        }
    }

    Value read_value(const Member& member, const Node& written) {
        const bool is_list = member.field.type == Field::Type::texts;
        if (!member.record_type) return fields_.read(member.field, is_list ? as_list(written) : written);
        const auto type = member.record_type.name();
        if (!is_list) return look_up(type, written).record;
        const auto names = written.is_scalar() && named_[type].contains(written.name()) ? written : as_list(written);
        List records;
        for (const auto& name : names.items()) {
            diagnostics_.attempt([&] {
                const Value record = look_up(type, name).record;
                if (std::find(records.begin(), records.end(), record) != records.end())
                    name.fail(fmt::format("\"{}\" is given twice", name.text()));
                records.push_back(record);
            });
        }
        return records;
    }

    Value read_map(const Member& member, const Node& written) {
        const auto per = member.per.name();
        const auto rows = rules_.type(per) ? Symbols() : tables_.find(per)->map().keys();
        Map values;
        for (const auto& entry : written.entries()) {
            diagnostics_.attempt([&] {
                const auto key = rules_.type(per) ? look_up(per, entry.key).name.name()
                                                  : rows[entry.key.one_of(spellings(rows), "item")];
                if (!entry.value) entry.key.fail(fmt::format("\"{}\" is given no value here", entry.name.text()));
                values.add(key, read_value(member, entry.value));
            });
        }
        return values;
    }

    const ForceRules& rules_;
    const Map& tables_;
    FieldReader fields_;
    Diagnostics& diagnostics_;
    std::deque<ForceRecord> records_;
    /// By type, and then by name.
    std::unordered_map<Symbol, std::unordered_map<Symbol, Named>> named_;
};

/// The records of each type, in the order in which they are written.
Map by_type(const std::deque<ForceRecord>& records, const ForceRules& rules) {
    Map lists;
    for (const auto& type : rules.types) {
        List list;
        for (const auto& record : records) {
            if (&record.type == &type) list.emplace_back(&record);
        }
        lists.add(type.name, std::move(list));
    }
    return lists;
}

}  // namespace

Map read_force(const Node& root, Keys& keys, Map given, const Pack& pack, const Rulebook& in_force,
               Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    const auto& rules = pack.force.value();  // NOLINT(bugprone-unchecked-optional-access): the caller's contract.
    auto scope = pack.scope(in_force);
    ForceReader reader(rules, scope, diagnostics);
    auto& records = reader.read(root, keys);
    auto& force = records.front();
    force.given = std::move(given);

    auto values = in_force.values();
    values.set("document", &force);
    values.set("every", by_type(records, rules));
    scope.values = &values;
    for (const auto& record : records) record.run_checks(scope, diagnostics);
    diagnostics.stop_if_errors(errors);
    return force.view(scope).map();
}

}  // namespace muster
