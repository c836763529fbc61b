#include "tests/fuzz/parsers/parsers.h"

#include "model/disk/files.h"
#include "tests/fuzz/parsers/samples.h"

#include <QTemporaryDir>

#include <algorithm>

namespace mattock::fuzz {

std::string Parser::file() const
{
    static const QTemporaryDir folder;
    static const std::string stem = [] {
        writeFile(folder.filePath("sheet.png"), sampleSheet());
        return folder.filePath("input.").toStdString();
    }();
    return stem + extension;
}

std::optional<Problem> Parser::refusalOf(const std::string& bytes) const
{
    try {
        read(bytes, file());
        return std::nullopt;
    } catch (const Failure& failure) {
        require(syntax == Syntax::Typed || !failure.problem().file.empty(),
                std::string{"this names its file: "} + failure.what());
        return failure.problem();
    }
}

const std::vector<Parser>& allParsers()
{
    static const std::vector<Parser> all = [] {
        std::vector<Parser> parsers;
        for (const auto group : {projectParsers, playParsers, mapParsers, runtimeParsers, typedParsers}) {
            std::ranges::move(group(), std::back_inserter(parsers));
        }
        return parsers;
    }();
    return all;
}

void require(bool holds, const std::string& promise)
{
    if (!holds) {
        throw std::logic_error{"broken promise: " + promise};
    }
}

} // namespace mattock::fuzz
