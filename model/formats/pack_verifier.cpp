#include "model/formats/level_file.h"
#include "model/formats/pack.h"
#include "model/formats/pack_checksum.h"
#include "model/formats/storage/zip.h"
#include "model/level/level_check.h"

#include <fmt/core.h>

#include <set>

namespace mattock {

namespace {

bool staysInside(const std::string& path)
{
    return path.find_first_of("\\:") == std::string::npos
           && std::ranges::none_of(split(path, '/'),
                                   [](std::string_view part) { return part.empty() || part == ".."; });
}

class Verifier {
public:
    Verifier(std::string bytes, const std::string& file) : m_archive{std::move(bytes), file}, m_file{file} {}

    PackVerdict run() &&
    {
        const std::string manifestName{manifestPath};
        const JsonNode manifest = JsonNode::parse(m_archive.read(manifestName), entryName(manifestName));
        manifest.expectFormat(packFormat)["name"].text();
        for (const JsonNode& level : manifest["levels"].items()) {
            if (const std::string path = level["file"].name(); !m_levels.emplace(path, level).second) {
                report(fmt::format("the manifest lists the level {} twice", path));
            }
            ++m_verdict.levels;
        }
        std::set<std::string> listed;
        for (const auto& [path, checksum] : manifest["files"].members()) {
            listed.insert(path);
            checkEntry(path, checksum.text());
        }
        m_verdict.files = countOf(listed);
        for (const auto& [path, listing] : m_levels) {
            if (!listed.contains(path)) {
                report(fmt::format("the level {} has no checksum in the manifest", path));
            }
            if (const auto art = listing.find("art"); art && !listed.contains(art->name())) {
                report(fmt::format("the art {} has no checksum in the manifest", art->name()));
            }
        }
        std::set<std::string> met;
        for (const std::string& path : m_archive.paths()) {
            if (!staysInside(path)) {
                report(fmt::format("the entry {} would unpack outside the pack", path));
            } else if (!met.insert(path).second) {
                report(fmt::format("the entry {} is in the pack twice", path));
            } else if (path != manifestName && !listed.contains(path)) {
                report(fmt::format("the entry {} is not listed in the manifest", path));
            }
        }
        return std::move(m_verdict);
    }

private:
    std::string entryName(const std::string& path) const { return fmt::format("{}: {}", m_file, path); }
    void report(std::string message)
    {
        m_verdict.problems.push_back(Failure::inFile(m_file, std::move(message)).problem());
    }

    void checkEntry(const std::string& path, const std::string& checksum)
    {
        try {
            const std::string bytes = m_archive.read(path);
            if (checksumOf(bytes) != lowered(checksum)) {
                report(fmt::format("the entry {} has changed since it was exported", path));
            } else if (const auto listing = m_levels.find(path); listing != m_levels.end()) {
                checkLevelEntry(path, bytes, listing->second);
            }
        } catch (const Failure& failure) {
            m_verdict.problems.push_back(failure.problem());
        }
    }

    void checkLevelEntry(const std::string& path, const std::string& bytes, const JsonNode& listing)
    {
        const Level level = readLevel(JsonNode::parse(bytes, entryName(path)), Content{});
        for (Problem& problem : checkLevel(level)) {
            problem.file = entryName(path);
            m_verdict.problems.push_back(std::move(problem));
        }
        if (listing["depth"].number(1, limits::depth) != level.depth
            || (level.origin && listing["seed"].seedText() != level.origin->seed.text())) {
            report(fmt::format("the manifest gives {} another depth or seed than it has", path));
        }
    }

    ZipReader m_archive;
    std::string m_file;
    std::map<std::string, JsonNode> m_levels;
    PackVerdict m_verdict;
};

} // namespace

PackVerdict verifyPack(std::string bytes, const std::string& file)
{
    return Verifier{std::move(bytes), file}.run();
}

} // namespace mattock
