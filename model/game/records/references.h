#pragma once

#include "model/game/records/records.h"

namespace mattock {

/// A place where one record names another.
struct Reference {
    ContentList userList;
    std::string user;
    /// The property that holds the name.
    std::string key;
    ContentList list;
    std::string name;
};

std::vector<Reference> referencesIn(const Content& content);
/// Makes everything in the content that named `from` of `list` name `to` instead.
void renameReferences(Content& content, ContentList list, const std::string& from, const std::string& to);

} // namespace mattock
