#include "app/answers.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {
namespace {

/// "sell spear from Ned": the order, what it takes first, and then each other thing after its key.
Node order_in_words(const CampaignRules& rules, const Pending& pending, std::string_view typed) {
    const auto words = split(typed, " ");
    const auto name = Node::scalar(std::string(words.front()), {});
    const auto& kind =
        *rules.order(pending.order_kinds[name.one_of(spellings(pending.order_kinds), "way to raise money")]);
    std::vector<std::pair<Symbol, Strings>> parts;
    for (const auto word : std::span(words).subspan(1)) {
        if (index_of(kind.takes, Symbol(word)))
            parts.emplace_back(Symbol(word), Strings());
        else if (parts.empty())
            parts.emplace_back(kind.takes.empty() ? Symbol(word) : kind.takes.front().name, Strings{std::string(word)});
        else
            parts.back().second.emplace_back(word);
    }
    std::vector<NodeEntry> entries;
    entries.reserve(parts.size());
    for (const auto& [key, value] : parts)
        entries.push_back({key, Node::scalar(key.text(), {}), Node::scalar(join(value, " "), {})});
    return Node::map({{kind.name, name, Node::map(std::move(entries), {})}}, {});
}

Node order_typed(const Campaign& campaign, const Pending& pending, std::string_view typed) {
    Node order;
    if (const auto first = split(typed, " ").front(); first.starts_with('{') || first.ends_with(':')) {
        Diagnostics found;
        order = parse_yaml(make_source("the answer", std::string(typed)), found);
        if (found.error_count() > 0) throw Fault(found.all().front());
    } else {
        order = order_in_words(campaign.rules(), pending, typed);
    }
    read_order(campaign, order);
    return order;
}

}  // namespace

std::vector<JournalLine> answer_lines(const Campaign& campaign, const Pending& pending, std::string_view typed) {
    const auto text = decode_source("the answer", trim(typed));
    if (trim(text->text).empty()) fail({}, "the answer is empty");
    const auto node = Node::scalar(text->text, {});
    JournalLine line{JournalLine::Kind::by_person, pending.id, yaml_scalar(text->text), pending.line.after,
                     pending.line.dice};
    const auto option = std::find_if(pending.options.begin(), pending.options.end(), [&](const Option& known) {
        const auto is_it = [&](const std::string& word) { return Symbol(word) == node.name(); };
        return is_it(known.label) || std::any_of(known.also.begin(), known.also.end(), is_it);
    });
    if (option != pending.options.end() && !option->lines.empty()) return option->lines;
    if (pending.dice) {
        line.value = std::to_string(read_roll(*pending.dice, node));
    } else if (option != pending.options.end()) {
        line.value = yaml_flow(option->value);
    } else if (pending.shortfall && !pending.conflict) {
        line.value = yaml_flow(order_typed(campaign, pending, text->text));
    } else if (pending.kind == Question::Kind::choice) {
        Strings labels;
        for (const auto& known : pending.options) labels.push_back(known.label);
        node.one_of(labels, "option");
    }
    return {line};
}

}  // namespace muster
