#include "model/exchange/crawl/crawl_script.h"

#include "model/collections.h"
#include "model/disk/text_decoding.h"
#include "model/files/json/limit_checks.h"
#include "model/text.h"

namespace mattock {

namespace {

class Parser {
public:
    explicit Parser(const MapSource& source)
        : m_source{source}, m_text{decodeText(source.bytes)}, m_lines{split(m_text, '\n')}
    {
    }

    std::vector<CrawlVault> parse() &&
    {
        while (m_next < countOf(m_lines)) {
            checkPieceCount(m_vaults.size() - 1, m_source.file);
            const std::string line = joinedLine();
            if (line == "MAP") {
                readRows();
            } else if (line.starts_with(':')) {
                followCondition(words(std::string_view{line}.substr(1)));
            } else if (opensLua(line)) {
                skipLua(line);
            } else if (const std::size_t colon = line.find(':');
                       colon != std::string::npos && !line.starts_with('#')) {
                readHeader(line.substr(0, colon), trimmed(std::string_view{line}.substr(colon + 1)));
            }
        }
        return std::move(m_vaults);
    }

private:
    static bool opensLua(const std::string& line)
    {
        const std::size_t braces = line.find("{{");
        return braces != std::string::npos && !line.starts_with('#') && line.find(':') > braces;
    }

    /// A backslash carries a line on to the next.
    std::string joinedLine()
    {
        std::string line{trimmed(m_lines[m_next++])};
        while (line.ends_with('\\') && !line.starts_with('#') && m_next < countOf(m_lines)) {
            line.pop_back();
            line += trimmed(m_lines[m_next++]);
        }
        return line;
    }

    void skipLua(std::string_view line)
    {
        m_vaults.back().skip("Lua");
        while (line.find("}}") == std::string_view::npos && m_next < countOf(m_lines)) {
            line = m_lines[m_next++];
        }
    }

    /// Lua is not run, so of `if … else … end` the first branch counts.
    void followCondition(const std::vector<std::string_view>& code)
    {
        m_vaults.back().skip("Lua");
        const std::string_view first = code.empty() ? "" : code.front();
        if ((first == "if" || first == "for" || first == "while") && code.back() != "end") {
            m_isInOtherBranch.push_back(false);
        } else if (!m_isInOtherBranch.empty() && first.starts_with("else")) {
            m_isInOtherBranch.back() = true;
        } else if (!m_isInOtherBranch.empty() && first == "end") {
            m_isInOtherBranch.pop_back();
        }
    }

    void readHeader(const std::string& key, std::string_view value)
    {
        CrawlVault& vault = m_vaults.back();
        if (key == "NAME") {
            m_vaults.push_back(
                {.name = std::string{value}, .line = m_next, .defaultDepths = m_defaultDepths});
            m_isInOtherBranch.clear();
        } else if (key == "default-depth") {
            m_defaultDepths = value;
        } else if (contains(m_isInOtherBranch, true)) {
            vault.skip("the later branches of Lua conditions");
        } else if (key == "TAGS") {
            for (const std::string_view tag : words(value)) {
                if (!contains(vault.tags, tag)) {
                    vault.tags.emplace_back(tag);
                }
            }
        } else if (key == "DEPTH" || key == "WEIGHT") {
            (key == "DEPTH" ? vault.depths : vault.weights).append(value) += ',';
        } else if (key == "SUBST" || key == "SHUFFLE") {
            vault.draws.push_back({key == "SHUFFLE", std::string{value}});
        } else {
            vault.skip(key);
        }
    }

    void readRows()
    {
        const int first = m_next + 1;
        std::vector<std::string> rows;
        for (; m_next < countOf(m_lines) && trimmed(m_lines[m_next]) != "ENDMAP"; ++m_next) {
            rows.emplace_back(m_lines[m_next]);
            if (m_lines[m_next].starts_with("NAME:")) {
                break;
            }
        }
        if (m_next == countOf(m_lines) || trimmed(m_lines[m_next++]) != "ENDMAP") {
            m_source.fail("this MAP has no ENDMAP; add one after its last row", first - 1);
        }
        if (m_vaults.size() == 1 || (m_vaults.back().name.empty() && !m_vaults.back().rows.empty())) {
            m_vaults.push_back({.line = first - 1});
        }
        if (m_vaults.back().rows.empty()) {
            m_vaults.back().rows = std::move(rows);
            m_vaults.back().firstRowLine = first;
        } else {
            m_vaults.back().skip("a second MAP");
        }
    }

    const MapSource& m_source;
    std::string m_text;
    std::vector<std::string_view> m_lines;
    int m_next = 0;
    /// The first stands for what comes before any name.
    std::vector<CrawlVault> m_vaults{1};
    std::string m_defaultDepths;
    std::vector<bool> m_isInOtherBranch;
};

} // namespace

void CrawlVault::skip(const std::string& what)
{
    constexpr std::size_t mostListed = 20;
    if (skipped.size() < mostListed && !contains(skipped, what)) {
        skipped.push_back(what);
    }
}

std::vector<CrawlVault> parseCrawlScript(const MapSource& source)
{
    return Parser{source}.parse();
}

} // namespace mattock
