#pragma once

#include "model/problems/problem.h"
#include "model/sheets/theme_draft.h"

#include <QString>

class QWidget;

// What is said of a theme's users and problems, and asked before a sheet or a theme goes.
namespace mattock {

/// "the pieces hall and crypt, and the preset bsp". Long lists are cut short.
QString describeDocuments(const std::vector<DocumentName>& documents);

/// A problem's message as a sentence. One that starts with a file's name keeps its spelling.
QString sentenceAbout(const Problem& problem);

/// These are true at once if nothing draws on it. `painted` are the documents that were painted from it.
bool agreesToRemoveSheet(const ThemeDraft& draft, const std::string& sheet,
                         const std::vector<DocumentName>& painted, QWidget& parent);
bool agreesToDeleteTheme(const Project& project, const std::string& theme, QWidget& parent);

} // namespace mattock
