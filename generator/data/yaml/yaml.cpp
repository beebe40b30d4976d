#include "data/yaml/yaml.hpp"

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

#include "base/format.hpp"
#include "data/yaml/merge_conflict.hpp"

namespace muster {
namespace {

/// Builds nodes straight from the parser's events, which is faster than its own tree and keeps repeated keys in sight.
class NodeBuilder final : public YAML::EventHandler {
public:
    NodeBuilder(SourcePtr source, Diagnostics& diagnostics)
        : source_(std::move(source)), diagnostics_(diagnostics), root_(Node::nothing({source_, 0, 0})) {}
    Node root() const { return root_; }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // On a stray comma the parser starts empty documents for ever.
        if (mark.pos == document_start_) fail(at(mark), "this is not valid YAML");
        document_start_ = mark.pos;
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // The mark of an empty value is that of the next token, so the key is the better place.
        const bool has_key = !open_.empty() && open_.back().is_map && open_.back().items.size() % 2 == 1;
        const auto where = has_key ? open_.back().items.back().where() : at(mark);
        if (has_key) require_colon(open_.back().items.back());
        const auto word = text_at(mark).substr(0, 4);
        if ((word == "Null" || word == "NULL") && (!has_key || where.line() == at(mark).line()))
            return add(Node::scalar(std::string(word), at(mark, word.size())), anchor);
        if (const auto rest = has_key ? text_at(where.offset() + where.length()) : ""; rest.starts_with(':'))
            warn_of_comment(where, "", rest.substr(1));
        add(Node::nothing(where), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) fail(at(mark), "this alias refers to something that contains it");
        const auto [node, extent] = found->second;
        add(node, YAML::NullAnchor, extent);
        count(extent.values, at(mark));
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const auto written = text_at(mark);
        refuse_tag(mark, tag);
        const bool quoted = written.starts_with('"') || written.starts_with('\'');
        const auto length = quoted ? quoted_length(mark) : value.size();
        if (!quoted && written.starts_with(value)) warn_of_comment(at(mark, length), value, written.substr(length));
        const std::size_t weight = 1 + value.size() / bytes_counted_as_a_value;
        count(weight, at(mark));
        add(Node::scalar(quoted ? as_utf8(value) : value, at(mark, length), tag == "!"), anchor, {weight, 0});
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(mark, tag, anchor, false);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(mark, tag, anchor, true);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    static constexpr std::size_t bytes_counted_as_a_value = 32;
    /// How much a node holds once its aliases are expanded.
    struct Extent {
        std::size_t values;
        int depth;
    };
    struct Collection {
        Location where;
        YAML::anchor_t anchor;
        bool is_map;
        Extent extent{1, 1};
        std::vector<Node> items;
    };

    Location at(const YAML::Mark& mark, std::size_t length = 1) const {
        return {source_, static_cast<std::size_t>(std::max(mark.pos, 0)), length};
    }
    std::string_view text_at(std::size_t offset) const {
        return std::string_view(source_->text).substr(std::min(offset, source_->text.size()));
    }
    std::string_view text_at(const YAML::Mark& mark) const { return text_at(static_cast<std::size_t>(mark.pos)); }

    /// In "name: Grunt #1", YAML takes the end of the name for a comment. Real comments have a space after the #.
    void warn_of_comment(const Location& where, const std::string& value, std::string_view after) const {
        const auto hash = after.find_first_not_of(' ');
        if (hash == 0 || hash == npos || after[hash] != '#') return;
        const auto rest = after.substr(0, after.find('\n'));
        if (hash + 1 == rest.size() || rest[hash + 1] == ' ' || rest[hash + 1] == '#' || Number::parse(value)) return;
        static const Strings keys_of_text{"name",   "title", "notes",  "note",  "about",
                                          "reason", "text",  "player", "permit"};
        const bool has_key = !open_.empty() && open_.back().is_map && !open_.back().items.empty() &&
                             open_.back().items.back().is_scalar();
        const auto key = has_key ? fold(open_.back().items.back().text()) : "";
        const bool is_text =
            std::find(keys_of_text.begin(), keys_of_text.end(), key) != keys_of_text.end() ||
            (!value.empty() && (is_digit(rest[hash + 1]) || (!is_digit(value[0]) && lower_case(value) != value)));
        if (is_text)
            diagnostics_.warn(
                where, fmt::format("# starts a comment, so \"{}\" is left out", trim(rest)),
                fmt::format("if it is part of the text, write {}", yaml_scalar(trim(value + std::string(rest)))));
    }

    /// In {a: 1, b}, YAML takes b for a key with no value, and whatever was meant by it would be dropped.
    void require_colon(const Node& key) const {
        const auto next = source_->text.find_first_not_of(" \n", key.where().offset() + key.where().length());
        if (!key.is_scalar() || next == std::string::npos || (source_->text[next] != ',' && source_->text[next] != '}'))
            return;
        diagnostics_.error(key.where(), fmt::format("\"{}\" is not of the form \"key: value\"", key.text()),
                           key.text().find(':') != std::string::npos
                               ? "a colon needs a space after it"
                               : "inside { }, a value with a comma in it needs [ ] or quotes around it");
    }

    void refuse_tag(const YAML::Mark& mark, const std::string& tag) const {
        if (tag.size() > 1 && !tag.starts_with("tag:yaml.org"))
            fail(at(mark, tag.size()), "text that starts with ! needs quotes around it");
    }

    /// The parser lets an unclosed quote swallow the lines below it. Real continuation lines are indented further.
    std::size_t quoted_length(const YAML::Mark& mark) const {
        const auto written = text_at(mark);
        const char quote = written.front();
        for (std::size_t i = 1; i < written.size(); ++i) {
            if (written[i] == (quote == '"' ? '\\' : '\'') && (quote == '"' || written.substr(i).starts_with("''"))) {
                ++i;
            } else if (written[i] == quote) {
                return i + 1;
            } else if (written[i] == '\n') {
                const auto next = written.find_first_not_of(' ', i + 1);
                if (next == std::string_view::npos) break;
                if (written[next] != '\n' && next - i - 1 <= at(mark).line_text().find_first_not_of(" -")) break;
            }
        }
        fail(at(mark), "this quote is never closed",
             "close it; text that runs over several lines must be indented under its key");
    }

    void count(std::size_t values, const Location& where) {
        values_ += values;
        if (values_ > limits::values_in_a_file)
            fail(where, fmt::format("this file holds more than {} values, counting what its aliases repeat",
                                    limits::values_in_a_file));
    }

    void check_depth(int depth, const Location& where) const {
        if (depth + static_cast<int>(open_.size()) > limits::nesting)
            fail(where, fmt::format("this is nested more than {} deep", limits::nesting));
    }

    void open(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor, bool is_map) {
        refuse_tag(mark, tag);
        check_depth(1, at(mark));
        count(1, at(mark));
        open_.push_back({at(mark), anchor, is_map});
    }

    void close() {
        auto done = std::move(open_.back());
        open_.pop_back();
        add(done.is_map ? Node::map(pair_up(done.items), done.where) : Node::list(std::move(done.items), done.where),
            done.anchor, done.extent);
    }

    std::vector<NodeEntry> pair_up(std::vector<Node>& items) {
        std::vector<NodeEntry> entries;
        entries.reserve(items.size() / 2);
        std::unordered_map<Symbol, std::size_t> index;
        // Nearly all maps are small, and for those a scan beats a hash table.
        const bool indexed = items.size() > 64;
        const auto find_or_add = [&](const NodeEntry& entry) -> const NodeEntry* {
            const auto same = [&](const NodeEntry& other) { return other.name == entry.name; };
            const auto place =
                indexed
                    ? index.try_emplace(entry.name, entries.size()).first->second
                    : static_cast<std::size_t>(std::find_if(entries.begin(), entries.end(), same) - entries.begin());
            if (place < entries.size()) return &entries[place];
            entries.push_back(entry);
            return nullptr;
        };
        std::vector<Node> merged;
        for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
            const Node& key = items[i];
            if (!key.is_scalar())
                key.fail("a key must be plain text",
                         "close any [ or { here, and put text with brackets or colons in quotes");
            if (key.text() == "<<" && !key.quoted()) {
                merged.push_back(items[i + 1]);
            } else if (const auto* first = find_or_add({Symbol(trim(key.text())), key, std::move(items[i + 1])})) {
                diagnostics_.add({key.where(),
                                  fmt::format("\"{}\" is given twice", key.text()),
                                  "keep one of them, or join them",
                                  {{first->key.where(), "it is first given here"}}});
            }
        }
        for (const auto& bases : merged) {
            for (const auto& base : bases.items())
                std::for_each(base.entries().begin(), base.entries().end(), find_or_add);
        }
        return entries;
    }

    void add(Node node, YAML::anchor_t anchor, Extent extent = {1, 0}) {
        check_depth(extent.depth, node.where());
        if (anchor != YAML::NullAnchor) anchors_.insert_or_assign(anchor, std::pair(node, extent));
        if (!open_.empty()) {
            auto& parent = open_.back();
            parent.extent = {parent.extent.values + extent.values, std::max(parent.extent.depth, extent.depth + 1)};
            parent.items.push_back(std::move(node));
        } else if (node) {
            if (root_)
                node.fail("a second YAML document starts here",
                          "a file holds one; remove the \"---\" line or move the rest to a file of its own");
            root_ = std::move(node);
        }
    }

    SourcePtr source_;
    Diagnostics& diagnostics_;
    Node root_;
    std::vector<Collection> open_;
    std::unordered_map<YAML::anchor_t, std::pair<Node, Extent>> anchors_;
    std::size_t values_ = 0;
    int document_start_ = -2;
};

/// Turns the parser's complaint into the slip that usually causes it.
[[noreturn]] void fail_to_parse(const SourcePtr& source, const YAML::Exception& error) {
    const auto last = source->text.find_last_not_of(" \n");
    const Location where(source, std::min(static_cast<std::size_t>(std::max(error.mark.pos, 0)), last), 1);
    const auto says = [&](std::string_view words) { return error.msg.find(words) != std::string::npos; };
    const auto line = where.line_text();
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos)
        fail(where, "this line is indented with a tab", "YAML needs spaces for indentation");
    for (const std::string_view slip : {":\u00A0", "-\u00A0", "\n\u00A0"}) {
        if (const auto at = source->text.find(slip); at <= where.offset())
            fail({source, at + 1, slip.size() - 1}, "this is a no-break space, as pasted from a web page",
                 "YAML needs an ordinary space here");
    }
    if (says("illegal map value"))
        fail(where, "this colon is out of place",
             "text with \": \" in it needs quotes; or this line is indented differently from its neighbours");
    if (says("flow"))
        fail(where, "a [ or { on this line or above it is not closed, or lacks a comma",
             "inside brackets, text with a comma, colon or bracket in it needs quotes");
    if (says("end of map") || says("end of sequence"))
        fail(where, "this does not line up with the lines above it",
             "check its indentation, and that quotes and brackets above it are closed");
    if (says("escape"))
        fail(where, "a backslash has a special meaning inside double quotes",
             "use single quotes, or forward slashes in a path");
    if (says("anchor") || says("alias"))
        fail(where, "this refers to an anchor that is not defined",
             "text that starts with * or & needs quotes around it");
    fail(where, "this is not valid YAML: " + error.msg);
}

/// The parser takes a tab at the start of a line for part of the text above, or ignores it, and so misreads the
/// nesting.
void refuse_tab_indents(const SourcePtr& source) {
    const auto& text = source->text;
    for (auto tab = text.find("\n\t"); tab != std::string::npos; tab = text.find("\n\t", tab + 1)) {
        const auto next = text.find_first_not_of(" \t", tab + 1);
        if (next != std::string::npos && text[next] != '\n' && text[next] != '#')
            fail({source, tab + 1, 1}, "this line is indented with a tab", "YAML needs spaces for indentation");
    }
}

}  // namespace

Node parse_yaml(const SourcePtr& source, Diagnostics& diagnostics) {
    refuse_merge_conflict(source);
    refuse_tab_indents(source);
    std::istringstream stream(source->text);
    NodeBuilder builder(source, diagnostics);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        fail_to_parse(source, error);
    }
    return builder.root();
}

Node read_yaml(const Path& file, Diagnostics& diagnostics, const Location& named_at) {
    return parse_yaml(read_source(file, named_at), diagnostics);
}

bool is_yaml(const Path& file) {
    const auto extension = extension_of(file);
    return extension == "yaml" || extension == "yml";
}

std::string yaml_scalar(std::string_view text) {
    YAML::Emitter emitter;
    // Inside brackets more characters are special, so what is safe there is safe anywhere.
    emitter << YAML::Flow << YAML::BeginSeq;
    if (text.find_first_of("?:") != std::string_view::npos) emitter << YAML::DoubleQuoted;
    emitter << std::string(text) << YAML::EndSeq;
    return {emitter.c_str() + 1, emitter.size() - 2};
}

std::string yaml_flow(const Value& value) {
    if (value.kind() == Value::Kind::flag) return value.truthy() ? "true" : "false";
    if (!value.is_list() && !value.is_map()) return yaml_scalar(value.text());
    Strings parts;
    if (value.is_list()) {
        for (const auto& item : value.list()) parts.push_back(yaml_flow(item));
        return "[" + join(parts, ", ") + "]";
    }
    for (const auto& [key, item] : value.map()) parts.push_back(yaml_scalar(key.text()) + ": " + yaml_flow(item));
    return "{" + join(parts, ", ") + "}";
}

}  // namespace muster
