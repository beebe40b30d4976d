// Pieces into lines: greedy filling, hyphenation, alignment and the reordering of right-to-left text.
#include <algorithm>

#include "text/hyphenator.hpp"
#include "text/paragraph.hpp"

namespace muster {
namespace {

using Kind = Piece::Kind;

/// Rule L2 of the Unicode bidirectional algorithm.
void reorder(std::vector<Piece>& line) {
    int highest = 0;
    for (const auto& piece : line) highest = std::max<int>(highest, piece.level);
    for (int level = highest; level > 0; --level) {
        const auto inside = [&](const Piece& piece) { return piece.level >= level; };
        for (auto start = line.begin(); (start = std::find_if(start, line.end(), inside)) != line.end();) {
            const auto end = std::find_if_not(start, line.end(), inside);
            std::reverse(start, end);
            start = end;
        }
    }
}

class LineFiller {
public:
    LineFiller(const std::vector<Span>& spans, std::span<const Piece> pieces, const LineOptions& options)
        : spans_(spans), ahead_(pieces), options_(options) {}

    bool done() const { return ahead_.empty() && returned_.empty(); }

    /// Fills `line` with what fits in `room`. Returns whether more of the same paragraph follows it.
    bool fill(Points room, std::vector<Piece>& line, bool& cut) {
        line.clear();
        Points used = 0;
        std::size_t last_break = 0;
        while (!done()) {
            const auto piece = take();
            if (piece.kind == Kind::line_end) return false;
            if (piece.kind == Kind::word && used + width_of(piece) > room + length_tolerance) {
                if (hyphenate(piece, room, used, line)) return true;
                hyphens_in_a_row_ = 0;
                if (last_break == 0) {
                    cut = true;
                    cut_word(piece, room - used, line);
                    return true;
                }
                returned_.push_back(piece);
                for (; line.size() > last_break; line.pop_back()) returned_.push_back(line.back());
                return true;
            }
            if (piece.kind == Kind::space && line.empty()) continue;
            line.push_back(piece);
            used += width_of(piece);
            if (piece.may_break_after) last_break = line.size();
        }
        return false;
    }

    Points width_of(const Piece& piece) const { return piece.width * spans_[piece.span].style.scaled(options_.scale); }

private:
    Piece take() {
        if (returned_.empty()) {
            const auto piece = ahead_.front();
            ahead_ = ahead_.subspan(1);
            return piece;
        }
        const auto piece = returned_.back();
        returned_.pop_back();
        return piece;
    }

    std::vector<Piece> reshaped(const Piece& like, std::string_view text) const {
        std::vector<Piece> pieces;
        for (const auto& word : spans_[like.span].style.face->shape(text, like.level % 2 == 1))
            pieces.push_back({&word, word.width, like.span, Kind::word, false, like.level});
        pieces.back().may_break_after = like.may_break_after;
        return pieces;
    }

    void divide(const Piece& piece, const std::vector<Piece>& head, std::size_t at, std::vector<Piece>& line) {
        line.insert(line.end(), head.begin(), head.end());
        const auto tail = reshaped(piece, piece.word->text.substr(at));
        returned_.insert(returned_.end(), tail.rbegin(), tail.rend());
    }

    bool hyphenate(const Piece& piece, Points room, Points used, std::vector<Piece>& line) {
        // A gap that the spaces can absorb unseen reads better than a hyphen, and so does a third hyphen in a row.
        // A paragraph should not end on half a word, which is worth a wider gap.
        const double tolerable_gap = done() ? 0.16 : 0.04;
        if (!options_.hyphenator || !piece.word || piece.level % 2 == 1 || hyphens_in_a_row_ >= 2 ||
            room - used < tolerable_gap * room)
            return false;
        const auto points = options_.hyphenator->points(piece.word->text);
        for (auto point = points.rbegin(); point != points.rend(); ++point) {
            const auto head = reshaped(piece, std::string(piece.word->text.substr(0, *point)) + "-");
            Points width = 0;
            for (const auto& part : head) width += width_of(part);
            if (used + width > room) continue;
            divide(piece, head, *point, line);
            ++hyphens_in_a_row_;
            return true;
        }
        return false;
    }

    /// Puts as much of the word on the line as fits, and at least one letter on an empty line.
    void cut_word(const Piece& piece, Points room, std::vector<Piece>& line) {
        std::size_t at = 0, second_letter = 0;
        const Points size = spans_[piece.span].style.scaled(options_.scale);
        for (const auto& glyph : piece.word ? piece.word->glyphs : std::span<const Glyph>()) {
            if (glyph.text_size == 0) continue;
            const bool backwards = piece.level % 2 == 1;
            const std::size_t start = glyph.text_start + (backwards ? glyph.text_size : 0U);
            if (start == 0 || start == piece.word->text.size()) continue;
            if ((backwards ? piece.width - glyph.x : glyph.x) * size <= room) at = std::max(at, start);
            if (second_letter == 0 || start < second_letter) second_letter = start;
        }
        if (at == 0 && line.empty()) at = second_letter;
        if (at > 0)
            divide(piece, reshaped(piece, piece.word->text.substr(0, at)), at, line);
        else
            (line.empty() ? line : returned_).push_back(piece);
    }

    const std::vector<Span>& spans_;
    std::span<const Piece> ahead_;
    /// Pieces taken and given back, the next one last.
    std::vector<Piece> returned_;
    const LineOptions& options_;
    int hyphens_in_a_row_ = 0;
};

}  // namespace

void Paragraph::fill(const LineOptions& options, std::vector<Line>& lines) const {
    lines.clear();
    LineFiller filler(spans_, pieces_, options);
    thread_local std::vector<Piece> pieces;
    while (!filler.done()) {
        const Points indent = lines.empty() ? options.indent : 0;
        auto& line = lines.emplace_back();
        const bool continues = filler.fill(options.width - indent, pieces, line.cuts_a_word);
        while (!pieces.empty() && pieces.back().kind == Kind::space) pieces.pop_back();
        if (mixed_directions_) reorder(pieces);

        int spaces = 0;
        for (const auto& piece : pieces) {
            line.width += filler.width_of(piece);
            line.size = std::max(line.size, spans_[piece.span].style.scaled(options.scale));
            spaces += piece.kind == Kind::space ? 1 : 0;
        }
        if (pieces.empty()) line.size = spans_.front().style.scaled(options.scale);

        const Points slack = options.width - indent - line.width;
        const bool stretched = options.align == Align::justify && continues && spaces > 0;
        const bool follows_direction = options.align == Align::start || (options.align == Align::justify && !stretched);
        Points x = right_to_left_ ? 0 : indent;
        if (options.align == Align::right || (follows_direction && right_to_left_)) x += slack;
        if (options.align == Align::centre) x += slack / 2;
        line.words.reserve(pieces.size());
        for (const auto& piece : pieces) {
            line.words.push_back({piece.word, static_cast<float>(x), piece.span});
            x += filler.width_of(piece) + (stretched && piece.kind == Kind::space ? slack / spaces : 0);
        }
    }
}

}  // namespace muster
