#include "data/node.hpp"

#include <algorithm>
#include <variant>

#include "base/format.hpp"

namespace muster {

struct Node::Content {
    /// In the order of Kind.
    std::variant<std::monostate, std::string, std::vector<Node>, std::vector<NodeEntry>> held;
    Location where;
    bool quoted = false;
};

namespace {

/// An unquoted # starts a comment, which leaves "fill: #a00" with no value.
std::string hint_for_missing_value(const Location& key) {
    if (!key.has_line()) return "";
    const auto rest = key.line_text().substr(key.line_before().size());
    const auto hash = rest.find('#');
    if (hash == std::string_view::npos || hash + 1 == rest.size() || rest[hash + 1] == ' ') return "";
    return fmt::format("# starts a comment; put the value in quotes: \"{}\"", split(rest.substr(hash), " ,}").front());
}

}  // namespace

Node::Node(Content content) : content_(std::make_shared<const Content>(std::move(content))) {}

Node Node::nothing(Location where) { return Node({{}, std::move(where)}); }
Node Node::scalar(std::string text, Location where, bool quoted) {
    return Node({std::move(text), std::move(where), quoted});
}
Node Node::list(std::vector<Node> items, Location where) { return Node({std::move(items), std::move(where)}); }
Node Node::map(std::vector<NodeEntry> entries, Location where) { return Node({std::move(entries), std::move(where)}); }

Node Node::under(Symbol key) const { return map({{key, *this, *this}}, where()); }

Node::Kind Node::kind() const { return content_ ? static_cast<Kind>(content_->held.index()) : Kind::empty; }

const Location& Node::where() const {
    static const Location nowhere;
    return content_ ? content_->where : nowhere;
}

bool Node::quoted() const { return content_ && content_->quoted; }

void Node::fail(std::string message, std::string hint) const {
    muster::fail(where(), std::move(message), std::move(hint));
}

void Node::expected(std::string_view what) const {
    if (!*this) fail(fmt::format("{} is missing here", what), hint_for_missing_value(where()));
    if (is_scalar()) fail(fmt::format("expected {}, not \"{}\"", what, text()));
    fail(fmt::format("expected {}, not {}", what, is_list() ? "a list" : "\"key: value\" pairs"),
         "text that has a colon in it, or starts with a bracket, needs quotes around it");
}

const std::string& Node::text() const {
    if (!is_scalar()) expected("some text");
    return std::get<std::string>(content_->held);
}

Symbol Node::name() const {
    if (!is_scalar() || trim(text()).empty()) expected("a name");
    return Symbol(trim(text()));
}

Number Node::number() const {
    if (!is_scalar()) expected("a number");
    if (const auto parsed = Number::parse(text())) return *parsed;
    if (const auto digits = replace_all(text(), ",", ""); Number::parse(digits))
        fail(fmt::format("the comma in \"{}\" could mark thousands or decimals", text()),
             fmt::format("write {} or {}", digits, replace_all(text(), ",", ".")));
    expected("a number");
}

std::int64_t Node::whole(std::int64_t least, std::int64_t most) const {
    const auto value = number();
    if (!value.is_whole()) expected("a whole number");
    if (const auto point = text().find('.'); point != std::string::npos && text().size() - point == 4)
        fail(fmt::format("the point in \"{}\" could mark thousands or decimals", text()),
             fmt::format("write {} or {}", replace_all(text(), ".", ""), value.floor()));
    return number(least, most).floor();
}

Number Node::number(std::int64_t least, std::int64_t most) const {
    const auto value = number();
    if (value < least) expected(fmt::format("at least {}", least));
    if (value > most) expected(fmt::format("at most {}", most));
    return value;
}

bool Node::flag() const {
    const auto parsed = is_scalar() ? parse_flag(text()) : std::nullopt;
    if (!parsed) expected("yes or no");
    return *parsed;
}

Points Node::length() const {
    if (!is_scalar()) expected("a length");
    return blame([&] { return require_length(text()); });
}

std::size_t Node::one_of(const Strings& words, std::string_view what) const {
    const auto word = name();
    const auto found =
        std::find_if(words.begin(), words.end(), [&](const auto& known) { return Symbol(known) == word; });
    if (found == words.end()) fail(fmt::format("unknown {} \"{}\"", what, text()), suggest(text(), words));
    return static_cast<std::size_t>(found - words.begin());
}

std::span<const Node> Node::items() const {
    if (is_list()) return std::get<std::vector<Node>>(content_->held);
    return {this, *this ? 1U : 0U};
}

std::span<const NodeEntry> Node::entries() const {
    if (!*this) return {};
    if (!is_map()) expected("\"key: value\" pairs");
    return std::get<std::vector<NodeEntry>>(content_->held);
}

const Node& Node::operator[](Symbol key) const {
    static const Node absent;
    if (!is_map()) return absent;
    for (const auto& entry : entries()) {
        if (entry.name == key) return entry.value;
    }
    return absent;
}

std::optional<bool> parse_flag(std::string_view text) {
    const auto word = fold(text);
    if (word == "yes" || word == "true" || word == "on") return true;
    if (word == "no" || word == "false" || word == "off") return false;
    return std::nullopt;
}

}  // namespace muster
