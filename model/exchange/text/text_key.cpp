#include "model/exchange/text/text_key.h"

#include "model/text.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace mattock {

namespace {

/// Nothing unless the whole line is made of entries. Within a key, those need no sign between glyph and
/// words.
TextKey entriesIn(const QString& line, bool isWithinKey)
{
    static const QRegularExpression entry{
        R"(\G(?:^|[,;]\s|\s\s)\s*+['"`]?(\S)['"`]?(?:\s*(=)\s*|\s+(is|are|means)\s+|\s*([:–-])\s+|\s+))"
        R"((?:(?:an?|the)\s)?(\p{L}{3,}+(?:[ -]\p{L}{2,}+)*+)\.?)"};
    TextKey key;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : entry.globalMatch(line)) {
        const QChar glyph = match.captured(1).front();
        // `B: Cellar` is a title, and `x=xxx` a row.
        const bool isStated = match.capturedStart(3) >= 0
                              || (match.capturedStart(2) >= 0 && (line.contains(' ') || !line.contains("xx")))
                              || (match.capturedStart(4) >= 0 && !glyph.isLetterOrNumber());
        if (!isStated && !isWithinKey) {
            return {};
        }
        key[glyph] = match.captured(5).toStdString();
        end = match.capturedEnd();
    }
    return end == line.size() ? key : TextKey{};
}

/// Those among other words, as in `Here ^ marks a trap`.
TextKey mentionsIn(const QString& line)
{
    static const QRegularExpression mention{
        R"((?:^|[\s(])['"`]?([^\w\s'"`(])['"`]?\s(?:=|is|are|means|marks|for|stands for)\s(?:(?:an?|the)\s)?(\p{L}{3,}+))"};
    TextKey key;
    for (const QRegularExpressionMatch& match : mention.globalMatch(line)) {
        key[match.captured(1).front()] = match.captured(2).toStdString();
    }
    return key;
}

} // namespace

TextKey takeKey(QString& text)
{
    static const QRegularExpression heading{R"(^(?:#+\s|//|;)?\s*(?:key|legend)\s*(?::\s*|$))",
                                            QRegularExpression::CaseInsensitiveOption};
    static const QRegularExpression lead{R"(^(?:[#*;-]|//)\s+)"};
    constexpr qsizetype longestLine = 500;
    TextKey key;
    bool isWithinKey = false;
    QString rest;
    for (const QStringView view : qTokenize(text, u'\n')) {
        QString line = view.size() > longestLine ? QString{} : view.trimmed().toString();
        const bool isHeading = line.contains(heading);
        line.remove(heading);
        TextKey entries = entriesIn(line, isWithinKey || isHeading);
        entries = entries.empty() ? entriesIn(line.remove(lead), isWithinKey || isHeading) : entries;
        isWithinKey = isHeading || !entries.empty();
        entries = entries.empty() ? mentionsIn(line) : entries;
        rest.append(entries.empty() ? view : QStringView{}) += '\n';
        key.merge(entries);
    }
    text = std::move(rest);
    return key;
}

std::optional<Meaning> meaningOfPhrase(const std::string& phrase, const Content& content)
{
    const std::vector<std::string_view> parts = words(phrase);
    for (const std::string_view word : {std::string_view{phrase}, parts.front(), parts.back()}) {
        if (auto meaning = meaningOfWord(word, content)) {
            return meaning;
        }
    }
    return std::nullopt;
}

} // namespace mattock
